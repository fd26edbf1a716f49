"""Which of the columns that hold known values are the fields, and (the paper's step 6) which are in conflict."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from eduscrape.learn.columns import Column
from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import heading_over
from eduscrape.learn.grid import DomGrid
from eduscrape.learn.signatures import Nodes


@dataclass(eq=False)
class Listing:
    """A list of records and the column of each of its fields."""

    columns: dict[str, Column]
    #: Fields whose values do not tell them apart, the one that holds the disputed column first.
    conflicts: list[list[str]] = field(default_factory=list)
    #: For a field, another column that matches it just as well.
    ties: dict[str, str] = field(default_factory=dict)

    @property
    def evidence(self) -> float:
        return sum(column.evidence for column in self.columns.values())


def select_listings(columns: Sequence[Column], nodes: Nodes) -> list[Listing]:
    by_listing: dict[Hashable, list[Column]] = defaultdict(list)
    for column in columns:
        by_listing[column.listing].append(column)
    listings = [_assign(candidates) for candidates in by_listing.values()]
    for listing, candidates in zip(listings, by_listing.values(), strict=True):
        _widen(listing, candidates, nodes)
    # Of equals, a list goes before a lone mention in a title or a footer.
    listings.sort(
        key=lambda listing: (-listing.evidence, all(c.record.parent is None for c in listing.columns.values()))
    )

    best = {name: max(c.evidence for c in columns if c.field == name) for name in {c.field for c in columns}}
    kept: list[Listing] = []
    for listing in listings:
        # One convincing column vouches for the weaker ones in the same records.
        if any(_convinces(column, best[column.field], kept) for column in listing.columns.values()):
            kept.append(listing)
    return kept


def _convinces(column: Column, best: float, kept: Sequence[Listing]) -> bool:
    earlier = [listing.columns[column.field] for listing in kept if column.field in listing.columns]
    if not earlier:
        return column.evidence * 2 >= best
    adds_values = bool(column.values.difference(*(other.values for other in earlier)))
    is_twin = any((other.record.tags, other.path) == (column.record.tags, column.path) for other in earlier)
    if is_twin and column.record.tag != "tr":  # The paper's two lists, which differ only by position.
        return column.evidence >= 1 and (adds_values or column.evidence * 2 >= best)
    if adds_values:
        return column.evidence >= 2 or (column.evidence >= 1 and column.evidence * 2 >= best)
    return column.evidence >= 2 and column.evidence * 2 >= best


def _assign(columns: list[Column]) -> Listing:
    """Give each field its best column, the surest first, and no column to two fields while one has an alternative."""
    # The records that the most particular field points to should hold the other known values too.
    anchors = max(columns, key=lambda column: (column.evidence / len(column.records), column.evidence)).records
    support = {column: (column.evidence, sum(record in column.records for record in anchors)) for column in columns}
    fields = list(dict.fromkeys(column.field for column in columns))
    ranked = sorted(
        columns,
        key=lambda c: (-support[c][0], -support[c][1], "@" in c.path.rpartition("/")[2][:1], len(c.path), c.path),
    )
    options = {name: [column for column in ranked if column.field == name] for name in fields}

    listing = Listing({})
    owners: dict[str, Column] = {}
    # A field with no second choice goes before one that has an equally good one.
    for name in sorted(fields, key=lambda n: (len(_equals(options[n], support)) > 1, ranked.index(options[n][0]))):
        best = options[name][0]
        free = (c for c in options[name] if c.path not in owners and c.evidence * 2 >= best.evidence)
        column = listing.columns[name] = next(free, best)
        owner = owners.get(best.path)
        is_swappable = (
            owner is not None and support[column] == support[best] and _could_take(owner, column, options, support)
        )
        if owner and (column is best or is_swappable):
            listing.conflicts.append([owner.field, name])
        owners.setdefault(column.path, column)
    for name in listing.columns:
        if others := [c.path for c in _equals(options[name], support) if c.path not in owners and "@" not in c.path]:
            listing.ties[name] = others[0]
    return listing


def _widen(listing: Listing, candidates: list[Column], nodes: Nodes) -> None:
    """A field may fill several columns under one heading, such as a term of study for each form."""
    taken = {column.path for column in listing.columns.values()}
    for name, column in listing.columns.items():
        row = column.record.element
        if (grid := nodes.grids.of_row(row)) is None or not (top := _top_heading(grid, row, column.path)):
            continue
        under = [path for n in range(1, grid.width + 1) if _top_heading(grid, row, path := f"td[{n}]") == top]
        fellows = [other for other in candidates if other.field == name and other.path in under]
        adds_words = any(any(map(str.isalpha, value)) for other in fellows for value in other.values - column.values)
        if adds_words and taken.intersection(under) == {column.path}:
            column.path = " | ".join(under)
            column.values.update(*(other.values for other in fellows))


def _top_heading(grid: DomGrid, row: Element, path: str) -> str | None:
    top, separator, _ = (heading_over(grid, row, path) or "").partition(" / ")
    return top if separator else None


def _equals(options: list[Column], support: dict[Column, tuple[float, int]]) -> list[Column]:
    return [column for column in options if support[column] == support[options[0]]]


def _could_take(
    owner: Column, column: Column, options: dict[str, list[Column]], support: dict[Column, tuple[float, int]]
) -> bool:
    return any(other.path == column.path for other in _equals(options[owner.field], support))
