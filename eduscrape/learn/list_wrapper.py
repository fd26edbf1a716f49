"""The paper's six steps, from pages that hold lists to a wrapper."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from eduscrape.learn.candidate_columns import find_columns
from eduscrape.learn.extraction import heading_over, samples_of, select
from eduscrape.learn.field_paths import field_xpaths
from eduscrape.learn.groups import Match, find_groups
from eduscrape.learn.header_records import header_test
from eduscrape.learn.known import Known, KnownValues
from eduscrape.learn.list_fallbacks import fallback_xpath, reach_deeper
from eduscrape.learn.lists import RecordList, build_record_lists, grids_of, place_by_headings, record_xpaths
from eduscrape.learn.selection import assign_columns
from eduscrape.learn.signatures import Nodes
from eduscrape.learn.text_slots import without_label
from eduscrape.learn.wrapper import Conflict, FieldRule, RecordRule, Wrapper


class PageLists:
    def __init__(self, nodes: Nodes, names: Sequence[str], groups: Sequence[Sequence[Match]]) -> None:
        self.names = names
        self.nodes = nodes
        self.columns = find_columns(groups, nodes)
        self.assignments = assign_columns(self.columns, self.nodes)
        self.lists = build_record_lists(self.assignments, self.nodes)

    def values_found(self, name: str) -> set[str]:
        return set().union(*(found.values.get(name, ()) for found in self.lists))

    def most_records(self) -> int:
        """How many records the fullest page has, about."""
        return max(
            (
                len(select(root, " | ".join(record_xpaths(found, self.nodes))))
                for found in self.lists
                for root in self.nodes.roots
            ),
            default=0,
        )

    @property
    def ties(self) -> dict[str, str]:
        return {name: path for assignment in self.assignments for name, path in assignment.ties.items()}

    def wrapper(self) -> Wrapper:
        lists, nodes = self.lists, self.nodes
        place_by_headings(lists, self.names, nodes)
        records: list[RecordRule] = []
        fallbacks = {}
        for found in lists:
            found.header_test = header_test(found, nodes)
            reach_deeper(found, nodes)
        for found in lists:
            if not _adds_nothing(found, lists):
                paths = {name: without_label(found.paths[name]) for name in self.names if name in found.paths}
                xpaths = record_xpaths(found, nodes)
                records += (RecordRule(xpath=xpath, fields=paths) for xpath in xpaths)
                if fallback := fallback_xpath(found, lists, nodes):
                    fallbacks[xpaths[0]] = fallback
        fields = {
            name: _field_rule(name, holding, nodes)
            for name in self.names
            if (holding := [found for found in lists if name in found.paths])
        }
        return Wrapper(
            fields=fields,
            records=records,
            fallbacks=fallbacks,
            conflicts=[conflict for found in lists for conflict in _conflicts(found, nodes)],
            unmatched=[name for name in self.names if name not in fields],
        )


def match_groups(nodes: Nodes, known: Mapping[str, list[str]], aliases: Known) -> list[list[Match]]:
    """A value of several lines that is found nowhere as a whole may have come from several elements."""
    groups = find_groups(nodes, KnownValues(known, aliases))
    found = {(match.field, match.value) for group in groups for match in group}
    parted = {
        name: [
            part for value in values for part in ([value] if (name, value) in found else value.splitlines() or [value])
        ]
        for name, values in known.items()
    }
    return groups if parted == known else find_groups(nodes, KnownValues(parted, aliases))


def _field_rule(name: str, lists: Sequence[RecordList], nodes: Nodes) -> FieldRule:
    xpaths = list(dict.fromkeys(xpath for found in lists for xpath in field_xpaths(found, name, nodes)))
    headings = (
        heading_over(grid, row, found.paths[name])
        for found in lists
        for grid in grids_of(found, nodes)
        for row in grid.data_rows[:1]
    )
    return FieldRule(
        xpaths=xpaths,
        matched=len(set().union(*(found.values[name] for found in lists))),
        selected=sum(len(select(root, xpath)) for root in nodes.roots for xpath in xpaths),
        evidence=sorted({"known values" if found.values[name] else "label" for found in lists}),
        headings=list(dict.fromkeys(filter(None, headings))),
    )


def _adds_nothing(found: RecordList, lists: Sequence[RecordList]) -> bool:
    """An index of names beside the full table would only add each record again with most of its fields null."""
    return any(
        found.paths.keys() < other.paths.keys()
        and all(found.values[name] <= other.values[name] for name in found.paths)
        for other in lists
    )


def _conflicts(found: RecordList, nodes: Nodes) -> list[Conflict]:
    claims: dict[str, dict[str, None]] = defaultdict(dict)
    for names in found.conflicts:
        claims[names[0]] |= dict.fromkeys(names)
    conflicts = []
    for owner, claimants in claims.items():
        xpath = field_xpaths(found, owner, nodes)[0]
        samples = samples_of(node for root in nodes.roots for node in select(root, xpath))
        conflicts.append(Conflict(fields=sorted(claimants), xpath=xpath, samples=samples))
    return conflicts
