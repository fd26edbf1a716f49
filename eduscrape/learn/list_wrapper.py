"""The paper's six steps, from pages that hold lists to a wrapper."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from eduscrape.learn.candidate_columns import find_columns
from eduscrape.learn.extraction import count_selected, heading_over, samples_of, select, select_in_all
from eduscrape.learn.field_paths import field_xpaths
from eduscrape.learn.groups import Match, find_groups
from eduscrape.learn.header_records import header_test
from eduscrape.learn.known import Known, KnownValues
from eduscrape.learn.list_fallbacks import fallback_xpath, widen_to_descendants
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
        """Return about how many records the fullest page has."""
        most = 0
        for found in self.lists:
            xpath = " | ".join(record_xpaths(found, self.nodes))
            for root in self.nodes.roots:
                most = max(most, len(select(root, xpath)))
        return most

    @property
    def ties(self) -> dict[str, str]:
        return {name: path for assignment in self.assignments for name, path in assignment.ties.items()}

    def wrapper(self) -> Wrapper:
        place_by_headings(self.lists, self.names, self.nodes)
        for found in self.lists:
            found.header_test = header_test(found, self.nodes)
            widen_to_descendants(found, self.nodes)
        records, fallbacks = self._record_rules()
        fields = {}
        for name in self.names:
            holding = [found for found in self.lists if name in found.paths]
            if holding:
                fields[name] = _field_rule(name, holding, self.nodes)
        conflicts = []
        for found in self.lists:
            conflicts += _conflicts(found, self.nodes)
        unmatched = [name for name in self.names if name not in fields]
        return Wrapper(fields=fields, records=records, fallbacks=fallbacks, conflicts=conflicts, unmatched=unmatched)

    def _record_rules(self) -> tuple[list[RecordRule], dict[str, str]]:
        """Return the wrapper's ``records`` and its ``fallbacks``."""
        records = []
        fallbacks = {}
        for found in self.lists:
            if _adds_nothing(found, self.lists):
                continue
            paths = {name: without_label(found.paths[name]) for name in self.names if name in found.paths}
            xpaths = record_xpaths(found, self.nodes)
            records += [RecordRule(xpath=xpath, fields=paths) for xpath in xpaths]
            if fallback := fallback_xpath(found, self.lists, self.nodes):
                fallbacks[xpaths[0]] = fallback
        return records, fallbacks


def match_groups(nodes: Nodes, known: Mapping[str, list[str]], aliases: Known) -> list[list[Match]]:
    """Return the groups of matches. A value of several lines that is found nowhere whole is sought line by line."""
    groups = find_groups(nodes, KnownValues(known, aliases))
    found = {(match.field, match.value) for group in groups for match in group}
    split: dict[str, list[str]] = {name: [] for name in known}
    for name, values in known.items():
        for value in values:
            if (name, value) in found or not value:
                split[name].append(value)
            else:
                split[name] += value.splitlines()
    if split == known:
        return groups
    return find_groups(nodes, KnownValues(split, aliases))


def _field_rule(name: str, lists: Sequence[RecordList], nodes: Nodes) -> FieldRule:
    xpaths: list[str] = []
    headings = []
    matched: set[str] = set()
    evidence = set()
    for found in lists:
        xpaths += field_xpaths(found, name, nodes)
        matched |= found.values[name]
        evidence.add("known values" if found.values[name] else "label")
        for grid in grids_of(found, nodes):
            if grid.data_rows:
                headings.append(heading_over(grid, grid.data_rows[0], found.paths[name]))
    xpaths = list(dict.fromkeys(xpaths))
    return FieldRule(
        xpaths=xpaths,
        matched=len(matched),
        selected=count_selected(nodes.roots, xpaths),
        evidence=sorted(evidence),
        headings=list(dict.fromkeys(filter(None, headings))),
    )


def _adds_nothing(found: RecordList, lists: Sequence[RecordList]) -> bool:
    """Return whether another list has all its values and more fields, as a full table has beside an index of names."""
    for other in lists:
        has_more_fields = found.paths.keys() < other.paths.keys()
        if has_more_fields and all(found.values[name] <= other.values[name] for name in found.paths):
            return True
    return False


def _conflicts(found: RecordList, nodes: Nodes) -> list[Conflict]:
    claims: dict[str, dict[str, None]] = defaultdict(dict)
    for names in found.conflicts:
        claims[names[0]] |= dict.fromkeys(names)
    conflicts = []
    for owner, claimants in claims.items():
        xpath = field_xpaths(found, owner, nodes)[0]
        samples = samples_of(select_in_all(nodes.roots, [xpath]))
        conflicts.append(Conflict(fields=sorted(claimants), xpath=xpath, samples=samples))
    return conflicts
