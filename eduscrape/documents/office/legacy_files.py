"""Text and signatures in the older Office formats: DOC and XLS."""

import io
import re
import struct
from pathlib import Path

import olefile
import xlrd

from eduscrape.documents.inspection import FileOutcome, Inspection
from eduscrape.documents.own_text import inspect_text

_SIGNATURE_STREAMS = {"_signatures", "_xmlsignatures"}

# The layout of a Word file's header, from Microsoft's [MS-DOC].
_VERSION, _FLAGS, _BODY_LENGTH, _PIECE_TABLE = 0x02, 0x0A, 0x4C, 0x1A2
_WORD_97, _IS_ENCRYPTED, _USES_TABLE_1, _IS_NARROW = 0xC0, 0x0100, 0x0200, 0x40000000
_PICTURE_MARKS = "\x01\x08"
_FIELD_CODE = re.compile("\x13[^\x13\x14\x15]*[\x14\x15]")
_CONTROLS = re.compile("[\x00-\x1f]")


def inspect_ole(path: Path) -> Inspection:
    with olefile.OleFileIO(str(path)) as container:
        names = {entry[0].lower() for entry in container.listdir()}
        is_signed = not names.isdisjoint(_SIGNATURE_STREAMS)
        if "encryptedpackage" in names:  # A DOCX, XLSX or PPTX with a password. Which one is a part of the secret.
            return Inspection(FileOutcome.ENCRYPTED, "ole")
        if "worddocument" in names:
            return _inspect_doc(container, is_signed)
    if names & {"workbook", "book"}:
        return _inspect_xls(path, is_signed)
    if "powerpoint document" in names:
        return _unread("ppt", is_signed)
    is_damaged = not names or container.parsing_issues
    return Inspection(FileOutcome.DAMAGED if is_damaged else FileOutcome.UNKNOWN_FORMAT, "ole")


def _unread(format_name: str, is_signed: bool) -> Inspection:
    """Return the verdict on a file whose text we cannot read."""
    return Inspection(FileOutcome.OK, format_name, None, "embedded" if is_signed else None)


def _inspect_xls(path: Path, is_signed: bool) -> Inspection:
    try:
        book = xlrd.open_workbook(str(path), logfile=io.StringIO(), ragged_rows=True, ignore_workbook_corruption=True)
    except xlrd.XLRDError as error:
        return Inspection(FileOutcome.ENCRYPTED if "encrypted" in str(error) else FileOutcome.DAMAGED, "xls")
    texts: list[str] = []
    with book:
        for sheet in book.sheets():
            for row in range(sheet.nrows):
                texts += map(str, sheet.row_values(row))
    return inspect_text("xls", "\n".join(filter(None, texts)), is_signed=is_signed)


def _inspect_doc(container: olefile.OleFileIO, is_signed: bool) -> Inspection:
    stream = container.openstream("WordDocument").read()
    (version,) = struct.unpack_from("<H", stream, _VERSION)
    (flags,) = struct.unpack_from("<H", stream, _FLAGS)
    if flags & _IS_ENCRYPTED:
        return Inspection(FileOutcome.ENCRYPTED, "doc")
    if version < _WORD_97:
        return _unread("doc", is_signed)
    start, size = struct.unpack_from("<II", stream, _PIECE_TABLE)
    table = container.openstream("1Table" if flags & _USES_TABLE_1 else "0Table").read()[start : start + size]
    text = _doc_text(stream, table)
    (length,) = struct.unpack_from("<I", stream, _BODY_LENGTH)
    body, rest = (_CONTROLS.sub("\n", _FIELD_CODE.sub("", part)) for part in (text[:length], text[length:]))
    has_pictures = any(mark in text[:length] for mark in _PICTURE_MARKS)
    # Text boxes come after the body, with the headers. A converted PDF may have all its text in them.
    return inspect_text("doc", f"{body}\n{rest}", has_pictures=has_pictures, is_signed=is_signed)


def _doc_text(stream: bytes, table: bytes) -> str:
    """Return the pieces of text that the table lists, joined. No maintained library reads this format."""
    position = 0
    while table[position] == 1:  # Formatting comes first.
        position += 3 + struct.unpack_from("<H", table, position + 1)[0]
    count = (struct.unpack_from("<I", table, position + 1)[0] - 4) // 12
    bounds = struct.unpack_from(f"<{count + 1}I", table, position + 5)
    pieces = []
    for index in range(count):
        (offset,) = struct.unpack_from("<I", table, position + 5 + 4 * (count + 1) + 8 * index + 2)
        length = bounds[index + 1] - bounds[index]
        if offset & _IS_NARROW:
            start = (offset ^ _IS_NARROW) // 2
            pieces.append(stream[start : start + length].decode("cp1252", "replace"))
        else:
            pieces.append(stream[offset : offset + 2 * length].decode("utf-16-le", "replace"))
    return "".join(pieces)
