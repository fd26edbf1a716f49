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
    position = built_in_versions().index(catalogue.base_version) if catalogue.base_version else -1
    past, future = (versions[: position + 1], versions[position + 1 :]) if catalogue.base_version else ([], [])

    dropped: dict[str, str] = {}
    removed: dict[tuple[str, Pair], str] = {}
    for version, names in packaged_yaml("glossary", "retired.yaml").items():
        if past and version_order(version) <= version_order(past[-1].version):
            dropped |= dict.fromkeys(names, version)
    for before, after in pairwise([*past, catalogue]):
        dropped |= dict.fromkeys(before.entries_by_name.keys() - after.entries_by_name.keys(), after.version)
        removed |= dict.fromkeys(_places(before) - _places(after), after.version)
    upcoming = {name: later.version for later in reversed(future) for name in later.entries_by_name}

    current = catalogue.entries_by_name
    return VersionChanges(
        dropped={name: version for name, version in dropped.items() if name not in current},
        removed=removed,
        upcoming={name: version for name, version in upcoming.items() if name not in current},
        pairs=frozenset(pair for version in (*versions, catalogue) for _, pair in _places(version) if pair[0]),
        rows=frozenset(name for version in (*versions, catalogue) for name in version.row_names),
    )


def _places(catalogue: Catalogue) -> set[tuple[str, Pair]]:
    return {(section.id, pair) for section in catalogue.sections.values() for pair in section.entries}
