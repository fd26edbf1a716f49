"""Text and signatures in the formats that are ZIP archives: Office Open XML and OpenDocument."""

import re
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from lxml import etree

from eduscrape.audit.outcomes import Outcome
from eduscrape.documents.own_text import inspect_text
from eduscrape.documents.result import Inspection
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
_PARAGRAPHS = ("{*}p", "{*}h", "{*}si", "{*}is")
_BREAKS = ("{*}br", "{*}line-break", "{*}tab", "{*}s")
# Text that no reader sees: a picture's position and description, a field's code, what has been deleted.
_UNSEEN = ("{*}positionH", "{*}positionV", "{*}desc", "{*}title", "{*}instrText", "{*}delText", "{*}binary-data")


def inspect_zip(path: Path) -> Inspection:
    with ZipFile(path) as archive:
        members = {member.filename.lower().replace("\\", "/"): member for member in archive.infolist()}
        unpacked = sum(member.file_size for member in archive.infolist())  # ZipFile never unpacks more than is stated.
        is_locked = any(member.flag_bits & _ENCRYPTED_FLAG for member in members.values())
        format_name = "zip" if is_locked else _format_of(archive, set(members))
        if unpacked > min(_MAX_UNPACKED, max(_HARMLESS_SIZE, path.stat().st_size * _MAX_RATIO)):
            return Inspection(Outcome.ZIP_BOMB, format_name)
        manifest = members.get("meta-inf/manifest.xml")
        if is_locked or (manifest and b"encryption-data" in archive.read(manifest)):
            return Inspection(Outcome.ENCRYPTED, format_name)
        if format_name == "zip":
            is_signed = any(name.endswith(SIGNATURE_SUFFIXES) for name in members)
            return Inspection(Outcome.OK, "zip", None, "detached" if is_signed else None)

        def named(parts: re.Pattern[str]) -> list[str]:
            return [member.filename for name, member in members.items() if parts.fullmatch(name)]

        try:
            body = "\n".join(_paragraphs(archive, named(_BODY))) or "\n".join(_paragraphs(archive, named(_SHEET)))
            margins = "\n".join(_paragraphs(archive, named(_MARGINS)))
        except etree.XMLSyntaxError:
            return Inspection(Outcome.DAMAGED, format_name)
        return inspect_text(
            format_name,
            body,
            margins,
            has_pictures=any(archive.getinfo(name).file_size >= _SMALLEST_SCAN for name in named(_PICTURE)),
            is_signed=any(b"SignatureValue" in archive.read(name) for name in named(_SIGNATURE)),
        )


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
