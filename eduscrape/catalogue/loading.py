"""Building a catalogue from a file and the versions that it extends."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import MappingProxyType

from eduscrape.catalogue.model import Catalogue, Entry, Pair, Section, pair_name
from eduscrape.catalogue.schema import ADVISED, ALWAYS, OPTIONAL, CatalogueFile, SectionChanges, Usage
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.files.input_file import InputFile
from eduscrape.files.packaged import packaged_names, packaged_yaml
from eduscrape.files.yaml_files import DEFAULT_YAML_MAXSIZE, load_yaml

DEFAULT_CATALOGUE = "10.0.0"


def version_order(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


@cache
def built_in_versions() -> tuple[str, ...]:
    return tuple(sorted(packaged_names("catalogues"), key=version_order))


@cache
def built_in_conditions() -> Mapping[str, bool | None]:
    """Return whether each condition holds where a profile does not say: True, or None for unknown."""
    glossary = packaged_yaml("glossary", "conditions.yaml")
    return dict.fromkeys(glossary["holding"], True) | dict.fromkeys(glossary["unknown"])


def names_a_file(choice: str) -> bool:
    """Return whether the text is a path, and not the (possibly misspelt) name of something built in."""
    return choice.lower().endswith((".yaml", ".yml")) or "/" in choice or "\\" in choice or Path(choice).is_file()


def load_catalogue(source: str | Path | InputFile = DEFAULT_CATALOGUE) -> Catalogue:
    """Return the catalogue of a built-in version or a YAML file. Raise ``InputError`` if the file is faulty."""
    if not isinstance(source, InputFile):
        if str(source) in built_in_versions():
            return _built_in(str(source))
        if not names_a_file(str(source)):
            raise InputError(not_one_of("catalogue", str(source), built_in_versions()))
        source = InputFile.from_path(source, DEFAULT_YAML_MAXSIZE)
    return _Draft().apply(source.name, load_yaml(source, CatalogueFile)).finish()


@cache
def _built_in(version: str) -> Catalogue:
    return _Draft().apply(version, _built_in_file(version)).finish()


@cache
def _built_in_file(version: str) -> CatalogueFile:
    return CatalogueFile.model_validate(packaged_yaml("catalogues", f"{version}.yaml"))


@dataclass
class _SectionDraft:
    title: Mapping[str, str]
    menu: list[str]
    when: str = ALWAYS
    tags: dict[str, Usage] = field(default_factory=dict)


class _Draft:
    """A catalogue in the making: the glossary, changed by each file of an ``extends`` chain in turn."""

    def __init__(self) -> None:
        self.file_name = ""
        self.version = ""
        self.base_version: str | None = None
        self.meanings = dict(packaged_yaml("glossary", "tags.yaml"))
        self.conditions = set(built_in_conditions())
        self.sections: dict[str, _SectionDraft] = {}
        self.never_absent: set[str] = set()
        self.unconfirmed: set[str] = set()
        self.needs_signature: set[str] = set()

    def apply(self, file_name: str, file: CatalogueFile) -> "_Draft":
        """Apply the version that the file extends and then the file itself, and return the draft."""
        if file.extends in built_in_versions():
            self.apply(file.extends, _built_in_file(file.extends))
        self.file_name = file_name
        self.version = file.version
        if file.extends is not None:
            self._require("extends", "catalogue", file.extends, built_in_versions())
        if file_name in built_in_versions():
            self.base_version = file_name
        self.meanings |= {tag: meaning.model_dump() for tag, meaning in file.tags.items()}
        self.conditions |= set(file.conditions)

        for section_id in file.drop_sections:
            self._require("drop_sections", "section", section_id, self.sections)
            del self.sections[section_id]
        self._drop("drop", file.drop, list(self.sections.values()))
        for section_id, changes in file.sections.items():
            self._change_section(section_id, changes)
        self._check_usages("every_section", file.every_section)
        for section in self.sections.values():
            section.tags = file.every_section | section.tags
        self._apply_tag_lists(file)
        return self

    def _apply_tag_lists(self, file: CatalogueFile) -> None:
        names = _names(self.sections.values())
        for key in ("never_absent", "unconfirmed", "needs_signature"):
            for name in getattr(file, key):
                self._require(key, "tag", name, names)
        self.never_absent |= set(file.never_absent)
        self.needs_signature |= set(file.needs_signature)
        if self.file_name in built_in_versions():  # Each built-in version lists all of its own.
            self.unconfirmed.clear()
        self.unconfirmed |= set(file.unconfirmed)

    def finish(self) -> Catalogue:
        if not self.sections:
            raise InputError(f"{self.file_name}: sections: there are none; list some, or name a version in `extends`")
        sections = {section_id: self._section(section_id, draft) for section_id, draft in self.sections.items()}
        return Catalogue(self.version, MappingProxyType(sections), frozenset(self.conditions), self.base_version)

    def _section(self, section_id: str, draft: _SectionDraft) -> Section:
        return Section(
            id=section_id,
            title=MappingProxyType(draft.title),
            menu_names=(draft.title["ru"], *draft.menu),
            condition=None if draft.when == ALWAYS else draft.when,
            entries=MappingProxyType({entry.pair: entry for entry in self._entries(draft.tags, None)}),
        )

    def _change_section(self, section_id: str, changes: SectionChanges) -> None:
        where = f"sections.{section_id}"
        if section_id not in self.sections:
            known = packaged_yaml("glossary", "sections.yaml").get(section_id, {})
            title = known.get("title", {"ru": section_id, "en": section_id})
            self.sections[section_id] = _SectionDraft(title, [title["ru"], *known.get("menu", ())])
        section = self.sections[section_id]
        if changes.title:
            section.title = changes.title.model_dump()
        if changes.when:
            self._require(f"{where}.when", "condition", changes.when, [ALWAYS, *sorted(self.conditions)])
            section.when = changes.when
        section.menu += changes.menu
        self._drop(f"{where}.drop", changes.drop, [section])
        self._check_usages(f"{where}.tags", changes.tags)
        section.tags |= changes.tags
        if not section.tags:
            raise InputError(f"{self.file_name}: {where}: the section has no tags")

    def _drop(self, where: str, names: list[str], sections: list[_SectionDraft]) -> None:
        if not names:
            return
        known = _names(sections)
        for name in names:
            self._require(where, "tag", name, known)
            for section in sections:
                section.tags = _without(name, section.tags, None)

    def _check_usages(self, where: str, usages: Mapping[str, Usage]) -> None:
        for tag, usage in usages.items():
            if tag not in self.meanings:
                raise InputError(f"{self.file_name}: {where}.{tag}: a new tag needs its kind and labels under `tags`")
            for name in usage.when_names:
                self._require(f"{where}.{tag}", "condition", name, [ALWAYS, OPTIONAL, *sorted(self.conditions)])
            self._require(f"{where}.{tag}.due", "condition", usage.due, [ALWAYS, ADVISED, *sorted(self.conditions)])
            for name in usage.any_of:
                self._require(f"{where}.{tag}.any_of", "field", name, usage.fields)
            self._check_usages(f"{where}.{tag}.fields", usage.fields)

    def _require(self, where: str, what: str, given: str, choices: Collection[str]) -> None:
        """Raise ``InputError``, naming the place in the file, unless ``given`` is one of the choices."""
        if given not in choices:
            raise InputError(f"{self.file_name}: {where}: {not_one_of(what, given, choices)}")

    def _entries(
        self, usages: Mapping[str, Usage], parent: Entry | None, any_of: Collection[str] = ()
    ) -> Iterator[Entry]:
        for tag, usage in usages.items():
            entry = self._entry(tag, usage, parent, any_of)
            yield entry
            yield from self._entries(usage.fields, entry, usage.any_of)

    def _entry(self, tag: str, usage: Usage, parent: Entry | None, any_of: Collection[str]) -> Entry:
        meaning = self.meanings[tag]
        kind = meaning["kind"]
        if usage.fields:
            kind = "row"
        elif kind == "row":
            kind = "text"
        pair = (parent.tag if parent else None, tag)
        own_conditions = frozenset(usage.when_names) - {ALWAYS, OPTIONAL}
        conditions = own_conditions
        optional = OPTIONAL in usage.when_names
        unconfirmed = pair_name(pair) in self.unconfirmed
        if parent:
            conditions |= parent.conditions
            optional |= parent.optional
            unconfirmed |= parent.unconfirmed
        return Entry(
            tag=tag,
            parent=pair[0],
            kind=kind,
            label=MappingProxyType({"ru": meaning["ru"], "en": meaning["en"]}),
            conditions=conditions,
            optional=optional,
            never_absent=pair_name(pair) in self.never_absent,
            unconfirmed=unconfirmed,
            needs_signature=not self.needs_signature.isdisjoint((tag, pair_name(pair))),
            clause=usage.clause,
            due_if=(own_conditions | {usage.due}) - {ALWAYS},
            alternatives=frozenset(any_of) - {tag} if tag in any_of else frozenset(),
        )


def _pairs(usages: Mapping[str, Usage], parent: str | None) -> Iterator[Pair]:
    for tag, usage in usages.items():
        yield parent, tag
        yield from _pairs(usage.fields, tag)


def _names(sections: Iterable[_SectionDraft]) -> list[str]:
    """Return every way to name a tag of these sections: ``tag`` and ``parent/tag``."""
    names = []
    for section in sections:
        for parent, tag in _pairs(section.tags, None):
            names += [tag, pair_name((parent, tag))]
    return names


def _without(name: str, usages: Mapping[str, Usage], parent: str | None) -> dict[str, Usage]:
    """Return the usages without the tag of this name, at any depth."""
    kept = {}
    for tag, usage in usages.items():
        if name in (tag, pair_name((parent, tag))):
            continue
        if usage.fields:
            kept[tag] = usage.model_copy(update={"fields": _without(name, usage.fields, tag)})
        else:
            kept[tag] = usage
    return kept
