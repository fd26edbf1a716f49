"""Text and signatures in the formats that are ZIP archives: Office Open XML and OpenDocument."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from lxml import etree

from eduscrape.documents.formats import START_SIZE, format_of
from eduscrape.documents.inspection import FileOutcome, Inspection
from eduscrape.documents.office.inserted_pages import read_inserted_page
from eduscrape.documents.office.rtf_files import rtf_text
from eduscrape.documents.own_text import inspect_text
from eduscrape.files.office_package import OfficePackage
from eduscrape.files.sheet_reader import unescaped
from eduscrape.files.urls import SIGNATURE_SUFFIXES

_MAX_UNPACKED = 500 * 1024 * 1024
# Text packs some twenty times, so only a large file that packs far better is taken for a bomb.
_MAX_RATIO, _HARMLESS_SIZE = 100, 20 * 1024 * 1024
_ENCRYPTED_FLAG = 1
_SMALLEST_SCAN = 10 * 1024

_BY_FOLDER = {"word": "docx", "xl": "xlsx", "ppt": "pptx"}
_BY_MIME_TYPE = {b"text": "odt", b"spreadsheet": "ods", b"presentation": "odp"}
_BODY = re.compile(r"(word/document|xl/sharedstrings|xl/drawings/drawing|ppt/slides/slide|content)\d*\.xml")
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_MARGINS = re.compile(r"(word/header|word/footer|styles)\d*\.xml")
_PICTURE = re.compile(r"(\w+/media|pictures)/.+")
_SIGNATURE = re.compile(r"_xmlsignatures/[^/]+\.xml|meta-inf/documentsignatures\.xml")
_PARAGRAPHS = ("{*}p", "{*}h", "{*}si")
# The codes that place and format the parts of a sheet's header.
_MARGIN_CODE = re.compile(r'&(?:"[^"]*"|K\w{6}|\d+|[A-Z])')
_SHEET_MARGINS = tuple(f"{{*}}{pages}{edge}" for pages in ("odd", "even", "first") for edge in ("Header", "Footer"))
_BREAKS = ("{*}br", "{*}line-break", "{*}tab", "{*}s")
# Text that no reader sees: a picture's position and description, a field's code, what has been deleted.
_UNSEEN = ("{*}positionH", "{*}positionV", "{*}desc", "{*}title", "{*}instrText", "{*}delText", "{*}binary-data")


def inspect_zip(path: Path) -> Inspection:
    with ZipFile(path) as archive:
        members = {member.filename.lower().replace("\\", "/"): member for member in archive.infolist()}
        is_locked = any(member.flag_bits & _ENCRYPTED_FLAG for member in members.values())
        format_name = "zip" if is_locked else _format_of(archive, set(members))
        if _is_bomb(archive, path.stat().st_size):
            return Inspection(FileOutcome.ZIP_BOMB, format_name)
        manifest = members.get("meta-inf/manifest.xml")
        if is_locked or (manifest and b"encryption-data" in archive.read(manifest)):
            return Inspection(FileOutcome.ENCRYPTED, format_name)
        if format_name == "zip":
            is_signed = any(name.endswith(SIGNATURE_SUFFIXES) for name in members)
            return Inspection(FileOutcome.OK, "zip", None, "detached" if is_signed else None)

        try:
            body, margins = _body_and_margins(archive, format_name)
        except etree.XMLSyntaxError:
            return Inspection(FileOutcome.DAMAGED, format_name)
        pictures = _named(archive, _PICTURE)
        return inspect_text(
            format_name,
            body,
            margins,
            has_pictures=any(archive.getinfo(name).file_size >= _SMALLEST_SCAN for name in pictures),
            is_signed=any(b"SignatureValue" in archive.read(name) for name in _named(archive, _SIGNATURE)),
        )


def _named(archive: ZipFile, parts: re.Pattern[str]) -> list[str]:
    return [name for name in archive.namelist() if parts.fullmatch(name.lower().replace("\\", "/"))]


def _body_and_margins(archive: ZipFile, format_name: str) -> tuple[str, str]:
    body = list(_paragraphs(archive, _named(archive, _BODY)))
    margins = list(_paragraphs(archive, _named(archive, _MARGINS)))
    if format_name == "xlsx":
        for name in _named(archive, _SHEET):
            _read_sheet(archive, name, body, margins)
        return unescaped("\n".join(body)), unescaped("\n".join(margins))
    if format_name == "docx":
        package = OfficePackage(archive)
        for name in _named(archive, _BODY):
            body += [_inserted_text(package.read(part)) for part in package.related(name, "aFChunk")]
    return "\n".join(body), "\n".join(margins)


def _read_sheet(archive: ZipFile, name: str, body: list[str], margins: list[str]) -> None:
    """Add the texts that a sheet holds itself, and not among the workbook's shared ones."""
    with archive.open(name) as part:
        for _, element in etree.iterparse(part, tag=("{*}row", *_SHEET_MARGINS), resolve_entities=False):
            if etree.QName(element).localname != "row":
                margins.append(_MARGIN_CODE.sub("\n", element.text or ""))
            for cell in element:
                if cell.get("t") in ("str", "inlineStr"):
                    body.append("".join(cell.itertext("{*}v", "{*}t", with_tail=False)))
            element.clear()


def _inserted_text(content: bytes) -> str:
    """Return the text of a file that Word turns into a part of the document when it opens it."""
    format_name = format_of(content[:START_SIZE])
    if format_name == "rtf":
        return rtf_text(content)
    if format_name != "zip":
        return read_inserted_page(content).text
    with ZipFile(BytesIO(content)) as archive:
        if _is_bomb(archive, len(content)):
            raise ValueError("an inserted file unpacks to too many bytes")
        return _body_and_margins(archive, "docx")[0]


def _is_bomb(archive: ZipFile, size: int) -> bool:
    unpacked = sum(member.file_size for member in archive.infolist())  # ZipFile never unpacks more than is stated.
    return unpacked > min(_MAX_UNPACKED, max(_HARMLESS_SIZE, size * _MAX_RATIO))


def _format_of(archive: ZipFile, names: set[str]) -> str:
    if "mimetype" in archive.namelist():
        with archive.open("mimetype") as member:
            return _BY_MIME_TYPE.get(member.read(100).strip().rpartition(b"opendocument.")[2], "zip")
    folders = {name.partition("/")[0] for name in names} if "[content_types].xml" in names else set()
    return next((format_name for folder, format_name in _BY_FOLDER.items() if folder in folders), "zip")


def _paragraphs(archive: ZipFile, names: list[str]) -> Iterator[str]:
    for name in names:
        with archive.open(name) as part:
            for _, paragraph in etree.iterparse(part, tag=_PARAGRAPHS, resolve_entities=False):
                etree.strip_elements(paragraph, *_UNSEEN, with_tail=False)
                for gap in paragraph.iter(*_BREAKS):
                    gap.text = "\n" if etree.QName(gap).localname in ("br", "line-break") else " "
                if text := "".join(paragraph.itertext()).strip():
                    yield text
                paragraph.clear(keep_tail=True)
