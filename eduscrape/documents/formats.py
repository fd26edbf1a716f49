"""A file's format by its first bytes. Names and ``Content-Type`` are too often wrong."""

import re
from base64 import b64decode

#: How much of a file ``format_of`` needs.
START_SIZE = 4096
#: The formats whose tables are read.
TABLE_FORMATS = frozenset({"pdf", "docx", "xlsx"})
PICTURES = frozenset({"jpeg", "png", "gif", "tiff", "bmp", "webp", "djvu"})

_MAGIC = {
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "ole": rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "rtf": rb"(\xef\xbb\xbf)?\s*\{\\rtf",
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG",
    "gif": rb"GIF8[79]a",
    "tiff": rb"II\*\x00|MM\x00\*",
    "bmp": rb"BM.{4}\x00{4}",
    "webp": rb"RIFF.{4}WEBP",
    "djvu": rb"AT&TFORM",
    "rar": rb"Rar!\x1a\x07",
    "7z": rb"7z\xbc\xaf\x27\x1c",
    "gzip": rb"\x1f\x8b",
}
_HTML = re.compile(rb"^<!--|<(!doctype html|html|head|body|h1|meta|title|div|p|script|br|table|center)[\s/>]", re.I)
_PDF = re.compile(rb"^%PDF-|%PDF-\d\.\d *[\r\n]")
_SIGNED_DATA = bytes.fromhex("06092a864886f70d010702")
# In a signature that stands apart from its document, the field for the document ends with its type.
_NO_CONTENT = re.compile(rb"\x30\x0b\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01|\xf7\x0d\x01\x07\x01\x00\x00")
_BASE_64 = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:-+ ?BEGIN[^\n]*\n)?([A-Za-z0-9+/\s]{24,})")


def format_of(content: bytes) -> str | None:
    """Return the format's name, if it is known. ``zip`` and ``ole`` are containers, whose members tell more."""
    start = content[:START_SIZE]
    for name, magic in _MAGIC.items():
        if re.match(magic, start, re.DOTALL):
            return name
    if _SIGNED_DATA in _without_armour(start)[:20]:
        return "pkcs7"
    if _PDF.search(start, 0, 1030):  # Viewers allow 1,024 bytes before it, such as a script's warning.
        return "pdf"
    start = start.lstrip(b"\xef\xbb\xbf \t\r\n")
    return "html" if start.startswith(b"<") and _HTML.search(start) else None


def holds_signed_content(start: bytes) -> bool:
    """Return whether a PKCS#7 container has the document inside it."""
    return not _NO_CONTENT.search(_without_armour(start)[:128])


def _without_armour(start: bytes) -> bytes:
    """Return the bytes that a start in Base64 stands for, and any other start as it is."""
    found = _BASE_64.match(start)
    if not found:
        return start
    letters = b"".join(found[1].split())
    return b64decode(letters[: len(letters) // 4 * 4])
