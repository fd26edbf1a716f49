"""The YAML formats of catalogues and profiles, as docs/checking.md describes them."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, StringConstraints, model_validator

from eduscrape.catalogue.model import Kind
from eduscrape.files.yaml_files import Schema

ALWAYS, OPTIONAL, ADVISED = "always", "optional", "advised"


def _known_format(number: int) -> int:
    if number != 1:
        raise ValueError(f"this release reads format 1, not {number}")
    return number


def _unknown_as_none(value: Any) -> Any:
    return None if value == "unknown" else value


#: ``true``, ``false`` or ``unknown``.
Truth = Annotated[bool | None, BeforeValidator(_unknown_as_none)]
FormatNumber = Annotated[int, AfterValidator(_known_format)]
Name = Annotated[str, StringConstraints(pattern=r"^[\w.-]+$")]


class Title(Schema):
    ru: str
    en: str


class Meaning(Title):
    kind: Kind


class Usage(Schema):
    #: When the tag is in use: ``always``, ``optional``, or conditions that must all hold.
    when: str | list[str] = ALWAYS
    #: When the law asks for it, if that is narrower: a condition, or ``advised`` for never.
    due: str = ALWAYS
    clause: str | None = None
    fields: dict[Name, "Usage"] = {}
    #: Fields of which any one is enough for the law.
    any_of: list[Name] = []

    @property
    def when_names(self) -> list[str]:
        return [self.when] if isinstance(self.when, str) else self.when

    @model_validator(mode="before")
    @classmethod
    def _expand_shorthand(cls, value: Any) -> Any:
        return {"when": value} if isinstance(value, str) else value


class SectionChanges(Schema):
    title: Title | None = None
    menu: list[str] = []
    when: str | None = None
    drop: list[str] = []
    tags: dict[Name, Usage] = {}


class CatalogueFile(Schema):
    format: FormatNumber = 1
    version: str
    extends: str | None = None
    conditions: dict[Name, str] = {}
    tags: dict[Name, Meaning] = {}
    every_section: dict[Name, Usage] = {}
    drop: list[str] = []
    drop_sections: list[str] = []
    never_absent: list[str] = []
    unconfirmed: list[str] = []
    needs_signature: list[str] = []
    sections: dict[Name, SectionChanges] = {}


class ProfileFile(Schema):
    format: FormatNumber = 1
    name: str | None = None
    extends: str | None = None
    conditions: dict[str, Truth] = {}
    unused: list[str] = []
    hosts: list[str] = []
