"""The parts of a DOCX or XLSX file, and the relations between them."""

import posixpath
from typing import IO, NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element


class Relation(NamedTuple):
    #: The last word of its type, which the strict and the usual form of the format share.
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

    def open(self, part: str) -> IO[bytes]:
        return self._archive.open(self._members[_key(part)])

    def read(self, part: str) -> bytes:
        return self._archive.read(self._members[_key(part)])

    def main_part(self) -> str:
        """Return the name of the document or the workbook. Raise ``ValueError`` if there is none."""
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
        for element in parse_xml(self.read(listing)).iter("{*}Relationship"):
            target = element.get("Target", "")
            if element.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, target.replace("\\", "/")))
            relations[element.get("Id", "")] = Relation(element.get("Type", "").rpartition("/")[2], target)
        return relations

    def related(self, part: str, kind: str) -> list[str]:
        """Return the names of the parts of one kind that a part refers to."""
        targets = (relation.target for relation in self.relations(part).values() if relation.kind == kind)
        return list(filter(self.has, targets))


def parse_xml(xml: bytes) -> Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))


def relation_id(element: Element) -> str:
    """Return the id of the relation that an element names, in whichever namespace."""
    return next((str(value) for name, value in element.items() if str(name).endswith("}id")), "")


def _key(part: str) -> str:
    return unquote(part).replace("\\", "/").lstrip("/").lower()
