"""Text and signatures in the formats that are ZIP archives: Office Open XML and OpenDocument."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from lxml import etree

from eduscrape.documents.formats import format_of
from eduscrape.documents.inspection import FileOutcome, Inspection
from eduscrape.documents.office.inserted_pages import read_inserted_page
from eduscrape.documents.office.rtf_files import rtf_text
from eduscrape.documents.own_text import inspect_text
from eduscrape.files.office_package import OfficePackage, is_zip_bomb
from eduscrape.files.urls import SIGNATURE_SUFFIXES
from eduscrape.files.workbooks import unescaped

_ENCRYPTED_FLAG = 1
_SMALLEST_SCAN = 10 * 1024
_MANIFEST = "META-INF/manifest.xml"

_BY_FOLDER = {"word": "docx", "xl": "xlsx", "ppt": "pptx"}
_BY_MIME_TYPE = {b"text": "odt", b"spreadsheet": "ods", b"presentation": "odp"}
_BODY = re.compile(r"(word/document|xl/sharedstrings|xl/drawings/drawing|ppt/slides/slide|content)\d*\.xml")
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_MARGINS = re.compile(r"(word/header|word/footer|styles)\d*\.xml")
_PICTURE = re.compile(r"(\w+/media|pictures)/.+")
_SIGNATURE = re.compile(r"_xmlsignatures/[^/]+\.xml|meta-inf/documentsignatures\.xml")
_ANY_PART = re.compile(r".+")
_PARAGRAPHS = ("{*}p", "{*}h", "{*}si")
# The codes that place and format the parts of a sheet's header.
_MARGIN_CODE = re.compile(r'&(?:"[^"]*"|K\w{6}|\d+|[A-Z])')
_SHEET_MARGINS = tuple(f"{{*}}{pages}{edge}" for pages in ("odd", "even", "first") for edge in ("Header", "Footer"))
_BREAKS = ("{*}br", "{*}line-break", "{*}tab", "{*}s")
# Text that no reader sees: a picture's position and description, a field's code, what has been deleted.
_UNSEEN = ("{*}positionH", "{*}positionV", "{*}desc", "{*}title", "{*}instrText", "{*}delText", "{*}binary-data")


def inspect_zip(path: Path) -> Inspection:
    with ZipFile(path) as archive:
        package = OfficePackage(archive)
        is_locked = any(member.flag_bits & _ENCRYPTED_FLAG for member in archive.infolist())
        format_name = "zip" if is_locked else _format_of_package(package)
        if is_zip_bomb(archive, path.stat().st_size):
            return Inspection(FileOutcome.ZIP_BOMB, format_name)
        if is_locked or (package.has(_MANIFEST) and b"encryption-data" in package.read(_MANIFEST)):
            return Inspection(FileOutcome.ENCRYPTED, format_name)
        if format_name == "zip":
            is_signed = any(name.endswith(SIGNATURE_SUFFIXES) for name in package.parts(_ANY_PART))
            return Inspection(FileOutcome.OK, "zip", None, "detached" if is_signed else None)
        return _inspect_document(package, format_name)


def _format_of_package(package: OfficePackage) -> str:
    if package.has("mimetype"):
        with package.open("mimetype") as part:
            kind = part.read(100).strip().rpartition(b"opendocument.")[2]
        return _BY_MIME_TYPE.get(kind, "zip")
    if package.has("[Content_Types].xml"):
        folders = {name.partition("/")[0] for name in package.parts(_ANY_PART)}
        for folder, format_name in _BY_FOLDER.items():
            if folder in folders:
                return format_name
    return "zip"


def _inspect_document(package: OfficePackage, format_name: str) -> Inspection:
    try:
        body, margins = _body_and_margins(package, format_name)
    except etree.XMLSyntaxError:
        return Inspection(FileOutcome.DAMAGED, format_name)
    has_pictures = any(package.size_of(name) >= _SMALLEST_SCAN for name in package.parts(_PICTURE))
    is_signed = any(b"SignatureValue" in package.read(name) for name in package.parts(_SIGNATURE))
    return inspect_text(format_name, body, margins, has_pictures=has_pictures, is_signed=is_signed)


def _body_and_margins(package: OfficePackage, format_name: str) -> tuple[str, str]:
    """Return the document's own text, and that of its headers and footers."""
    body = list(_paragraphs(package, _BODY))
    margins = list(_paragraphs(package, _MARGINS))
    if format_name == "xlsx":
        for name in package.parts(_SHEET):
            _add_sheet_texts(package, name, body, margins)
        return unescaped("\n".join(body)), unescaped("\n".join(margins))
    if format_name == "docx":
        for name in package.parts(_BODY):
            body += [_inserted_text(package.read(part)) for part in package.related(name, "aFChunk")]
    return "\n".join(body), "\n".join(margins)


def _paragraphs(package: OfficePackage, names: re.Pattern[str]) -> Iterator[str]:
    for name in package.parts(names):
        with package.open(name) as part:
            for _, paragraph in etree.iterparse(part, tag=_PARAGRAPHS, resolve_entities=False):
                etree.strip_elements(paragraph, *_UNSEEN, with_tail=False)
                for gap in paragraph.iter(*_BREAKS):
                    gap.text = "\n" if etree.QName(gap).localname in ("br", "line-break") else " "
                text = "".join(paragraph.itertext()).strip()
                if text:
                    yield text
                paragraph.clear(keep_tail=True)


def _add_sheet_texts(package: OfficePackage, name: str, body: list[str], margins: list[str]) -> None:
    """Add the texts that a sheet holds itself, and not among the workbook's shared ones."""
    with package.open(name) as part:
        for _, element in etree.iterparse(part, tag=("{*}row", *_SHEET_MARGINS), resolve_entities=False):
            if etree.QName(element).localname != "row":
                margins.append(_MARGIN_CODE.sub("\n", element.text or ""))
            for cell in element:
                if cell.get("t") in ("str", "inlineStr"):
                    body.append("".join(cell.itertext("{*}v", "{*}t", with_tail=False)))
            element.clear()


def _inserted_text(content: bytes) -> str:
    """Return the text of a file that Word turns into a part of the document when it opens it."""
    format_name = format_of(content)
    if format_name == "rtf":
        return rtf_text(content)
    if format_name != "zip":
        return read_inserted_page(content).text
    with ZipFile(BytesIO(content)) as archive:
        if is_zip_bomb(archive, len(content)):
            raise ValueError("an inserted file unpacks to too many bytes")
        return _body_and_margins(OfficePackage(archive), "docx")[0]
