"""Sites grouped by the list's ``group`` and by each of its other columns."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Generic, NamedTuple, Protocol, TypeVar

# A longer column whose values are mostly distinct, such as a tax number, names sites and does not group them.
_MOST_SINGLE_GROUPS = 200


class Listed(Protocol):
    @property
    def group(self) -> str | None: ...

    @property
    def extra(self) -> Mapping[str, str]: ...


Member = TypeVar("Member", bound=Listed)


class Grouping(NamedTuple, Generic[Member]):
    #: None for the list's own ``group``.
    column: str | None
    #: The key None holds the sites whose cell is empty.
    members: dict[str | None, list[Member]]


def cell_of(site: Listed, column: str | None) -> str | None:
    return (site.group if column is None else site.extra.get(column)) or None


def extra_columns(sites: Sequence[Listed]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(site.extra for site in sites)))


def groupings_of(sites: Sequence[Member]) -> list[Grouping[Member]]:
    found = []
    for column in (None, *extra_columns(sites)):
        members: dict[str | None, list[Member]] = defaultdict(list)
        for site in sites:
            members[cell_of(site, column)].append(site)
        names_sites = len(members) > max(_MOST_SINGLE_GROUPS, len(sites) / 2)
        if any(members) and (column is None or not names_sites):
            found.append(Grouping(column, dict(members)))
    return found
