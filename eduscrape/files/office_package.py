"""An office file that is a ZIP archive: its limits, its parts and the relations between them."""

import posixpath
import re
from typing import IO, NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

_MAX_UNPACKED = 500 * 1024 * 1024
# Text packs some twenty times, so only a large file that packs far better is taken for a bomb.
_MAX_RATIO, _HARMLESS_SIZE = 100, 20 * 1024 * 1024
# The format has a strict form, which differs from the usual one in its namespaces.
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/(main|relationships)\b")


class Relation(NamedTuple):
    #: The last word of its type.
    kind: str
    #: A part's name, or an address.
    target: str


class OfficePackage:
    """The names of parts ignore case, and some programs write them with backslashes."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._members = {_key(member.filename): member for member in archive.infolist()}

    def has(self, part: str) -> bool:
        return _key(part) in self._members

    def parts(self, names: re.Pattern[str]) -> list[str]:
        """Return the parts whose names, in lower case, match."""
        return list(filter(names.fullmatch, self._members))

    def size_of(self, part: str) -> int:
        return self._members[_key(part)].file_size

    def open(self, part: str) -> IO[bytes]:
        return self._archive.open(self._members[_key(part)])

    def read(self, part: str) -> bytes:
        return self._archive.read(self._members[_key(part)])

    def parse(self, part: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        return etree.fromstring(in_usual_namespaces(self.read(part)), parser)

    def main_part(self) -> str:
        """Return the name of the document. Raise ``ValueError`` if there is none."""
        parts = self.related("", "officeDocument")
        if not parts:
            raise ValueError("it has no main part")
        return parts[0]

    def relations(self, part: str) -> dict[str, Relation]:
        """Return a part's relations by their ids."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if not self.has(listing):
            return {}
        relations = {}
        for element in self.parse(listing).iter("{*}Relationship"):
            target = element.get("Target", "")
            if element.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, target.replace("\\", "/")))
            relations[element.get("Id", "")] = Relation(element.get("Type", "").rpartition("/")[2], target)
        return relations

    def related(self, part: str, kind: str) -> list[str]:
        """Return the names of the parts of one kind that a part refers to."""
        targets = (relation.target for relation in self.relations(part).values() if relation.kind == kind)
        return list(filter(self.has, targets))


def is_zip_bomb(archive: ZipFile, size: int) -> bool:
    """Return whether an archive of this size unpacks to too many bytes."""
    unpacked = sum(member.file_size for member in archive.infolist())  # ZipFile never unpacks more than is stated.
    return unpacked > min(_MAX_UNPACKED, max(_HARMLESS_SIZE, size * _MAX_RATIO))


def in_usual_namespaces(xml: bytes) -> bytes:
    return _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/\2", xml)


def _key(part: str) -> str:
    return unquote(part).replace("\\", "/").lstrip("/").lower()
