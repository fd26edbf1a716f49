"""What other versions of the rules say of a tag, to tell an obsolete name from an unknown one."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from eduscrape.catalogue.loading import built_in_versions, load_catalogue, version_order
from eduscrape.catalogue.model import Catalogue, Pair
from eduscrape.files.packaged import packaged_yaml


@dataclass(frozen=True)
class VersionChanges:
    #: The version that dropped each name which the catalogue no longer has.
    dropped: dict[str, str]
    #: The version that took each ``(section, pair)`` away.
    removed: dict[tuple[str, Pair], str]
    #: The version that introduces each name which the catalogue does not have yet.
    upcoming: dict[str, str]
    #: Every (row, field) of any version.
    pairs: frozenset[Pair]
    #: Every row tag of any version.
    rows: frozenset[str]


@cache
def version_changes(catalogue: Catalogue) -> VersionChanges:
    versions = [load_catalogue(version) for version in built_in_versions()]
    past: list[Catalogue] = []
    future: list[Catalogue] = []
    if catalogue.base_version:
        after_base = built_in_versions().index(catalogue.base_version) + 1
        past, future = versions[:after_base], versions[after_base:]

    dropped = _retired_names(catalogue.base_version)
    removed: dict[tuple[str, Pair], str] = {}
    for before, after in pairwise([*past, catalogue]):
        dropped |= dict.fromkeys(before.entries_by_name.keys() - after.entries_by_name.keys(), after.version)
        removed |= dict.fromkeys(_places(before) - _places(after), after.version)

    upcoming: dict[str, str] = {}
    for later in reversed(future):  # So that the earliest version with a name is the one that stays.
        upcoming |= dict.fromkeys(later.entries_by_name, later.version)

    pairs: set[Pair] = set()
    rows: set[str] = set()
    for version in (*versions, catalogue):
        pairs.update((parent, tag) for _, (parent, tag) in _places(version) if parent)
        rows.update(version.row_names)

    return VersionChanges(
        dropped=_not_in(catalogue, dropped),
        removed=removed,
        upcoming=_not_in(catalogue, upcoming),
        pairs=frozenset(pairs),
        rows=frozenset(rows),
    )


def _retired_names(base_version: str | None) -> dict[str, str]:
    """Return the version that dropped each name in the glossary's list of retired ones, up to the base version."""
    retired: dict[str, str] = {}
    if base_version is None:
        return retired
    for version, names in packaged_yaml("glossary", "retired.yaml").items():
        if version_order(version) <= version_order(base_version):
            retired |= dict.fromkeys(names, version)
    return retired


def _not_in(catalogue: Catalogue, versions_by_name: dict[str, str]) -> dict[str, str]:
    return {name: version for name, version in versions_by_name.items() if name not in catalogue.entries_by_name}


def _places(catalogue: Catalogue) -> set[tuple[str, Pair]]:
    """Return each ``(section, pair)`` of the catalogue."""
    places: set[tuple[str, Pair]] = set()
    for section in catalogue.sections.values():
        places.update((section.id, pair) for pair in section.entries)
    return places
