"""The wrapper file, format 1. docs/teaching.md describes it."""

from pathlib import Path
from typing import Annotated

import yaml
from lxml import etree
from pydantic import AfterValidator, Field

from eduscrape.catalogue.schema import FormatNumber
from eduscrape.files.input_file import InputFile
from eduscrape.files.yaml_files import DEFAULT_YAML_MAXSIZE, Schema, load_yaml

_PREAMBLE = """\
# `eduscrape crawl extract` reads `records`, keeping the fields that are listed under `fields`.
# To settle a conflict, delete the field that does not belong, or correct its path under `records`,
# and then delete the entry under `conflicts`. An entry with one field gives another path that it might have.
"""


def _valid_xpath(xpath: str) -> str:
    try:
        etree.Element("html").xpath(xpath)
    except (etree.XPathError, ValueError) as error:
        raise ValueError(f"{xpath!r} is not valid XPath: {error}") from None
    return xpath


XPath = Annotated[str, AfterValidator(_valid_xpath)]


class FieldRule(Schema):
    xpaths: list[XPath] = []
    #: How many known values were found, and how many nodes the XPaths select, on the pages learned from.
    matched: int = 0
    selected: int = 0
    #: What placed it: known values, label, id or class, page heading, shape.
    evidence: list[str] = []
    #: The headings that its column had. Another heading there means that the columns have moved.
    headings: list[str] = []


class RecordRule(Schema):
    xpath: XPath
    fields: dict[str, XPath]


class Conflict(Schema):
    """Several fields that claim the XPath, or one field that might have it instead of its own."""

    fields: list[str]
    xpath: str
    samples: list[str] = []

    @property
    def wording(self) -> str:
        verb = "both match" if len(self.fields) > 1 else "may instead be"
        return f"{' and '.join(self.fields)} {verb} {self.xpath}"


class Wrapper(Schema):
    format: FormatNumber = 1
    fields: dict[str, FieldRule] = Field(default_factory=dict)
    records: list[RecordRule] = []
    #: For an ``xpath`` of the records, the one to use on a page where no records are found.
    fallbacks: dict[str, XPath] = {}
    conflicts: list[Conflict] = []
    unmatched: list[str] = []

    @property
    def open_conflicts(self) -> list[Conflict]:
        """The conflicts that the user has not settled by deleting fields."""
        unsettled = []
        for conflict in self.conflicts:
            remaining = len(self.fields.keys() & conflict.fields)
            if remaining > 1 or remaining == len(conflict.fields) == 1:
                unsettled.append(conflict)
        return unsettled


def load_wrapper(source: str | Path | InputFile) -> Wrapper:
    """Return the wrapper in a file. Raise ``InputError``, naming the entry, if the file is faulty."""
    file = source if isinstance(source, InputFile) else InputFile.from_path(source, DEFAULT_YAML_MAXSIZE)
    return load_yaml(file, Wrapper)


def dump_wrapper(wrapper: Wrapper) -> str:
    data = wrapper.model_dump()
    for part in (data, *data["fields"].values()):
        for key in ("fallbacks", "evidence", "headings"):
            if not part.get(key):
                part.pop(key, None)
    return _PREAMBLE + yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000)
