"""The paper's six steps, from pages and known values to a wrapper and an account of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from eduscrape.layout.html.parsing import collection_paused
from eduscrape.learn.candidate_columns import find_columns
from eduscrape.learn.dom import Element, text_of
from eduscrape.learn.extraction import as_dom, heading_over, select, value_of
from eduscrape.learn.field_paths import field_xpaths
from eduscrape.learn.groups import Match, find_groups
from eduscrape.learn.known import Known, comparison_key, index_known
from eduscrape.learn.lists import RecordList, build_record_lists, grids_of, record_xpaths
from eduscrape.learn.selection import assign_columns
from eduscrape.learn.signatures import Nodes
from eduscrape.learn.wrapper import Conflict, FieldRule, RecordRule, Wrapper

_SAMPLES = 3


@dataclass(frozen=True)
class LearningResult:
    wrapper: Wrapper
    #: A few of the values that each field selects.
    samples: dict[str, list[str]]
    #: Why a field could not be placed, or what is doubtful about its place.
    notes: dict[str, str]


def learn_wrapper(pages: Iterable[str | bytes], known: Known, aliases: Known | None = None) -> Wrapper:
    """Learn where each field stands on these pages, from ``{field: [values]}`` and ``{value: [other spellings]}``."""
    return learn(pages, known, aliases or {}).wrapper


def learn(pages: Iterable[str | bytes], known: Known, aliases: Known) -> LearningResult:
    listed = {name: [values] if isinstance(values, str) else list(values) for name, values in known.items()}
    with collection_paused():
        nodes = Nodes([as_dom(page).root for page in pages])
        columns = find_columns(_match(nodes, listed, aliases), nodes)
        assignments = assign_columns(columns, nodes)
        lists = build_record_lists(assignments, nodes)

        fields, samples = {}, {}
        for name in known:
            if holding := [found for found in lists if name in found.paths]:
                fields[name], samples[name] = _field_rule(name, holding, nodes)
    wrapper = Wrapper(
        fields=fields,
        records=[
            RecordRule(xpath=xpath, fields={name: found.paths[name] for name in known if name in found.paths})
            for found in lists
            if not _adds_nothing(found, lists)
            for xpath in record_xpaths(found, nodes)
        ],
        conflicts=[conflict for found in lists for conflict in _conflicts(found, nodes)],
        unmatched=[name for name in known if name not in fields],
    )
    notes = {
        name: f"{path} matches just as well; check the samples"
        for one in assignments
        for name, path in one.ties.items()
    }
    unplaced = {column.field for column in columns}
    notes |= {name: _why_unmatched(listed[name], name in unplaced, nodes.roots) for name in wrapper.unmatched}
    return LearningResult(wrapper, samples, notes)


def _match(nodes: Nodes, known: Mapping[str, list[str]], aliases: Known) -> list[list[Match]]:
    """A value of several lines that is found nowhere as a whole may have come from several elements."""
    groups = find_groups(nodes, index_known(known, aliases))
    found = {(match.field, match.value) for group in groups for match in group}
    parted = {
        name: [
            part for value in values for part in ([value] if (name, value) in found else value.splitlines() or [value])
        ]
        for name, values in known.items()
    }
    return groups if parted == known else find_groups(nodes, index_known(parted, aliases))


def _field_rule(name: str, lists: Sequence[RecordList], nodes: Nodes) -> tuple[FieldRule, list[str]]:
    xpaths = [xpath for found in lists for xpath in field_xpaths(found, name, nodes)]
    selected = [node for root in nodes.roots for xpath in dict.fromkeys(xpaths) for node in select(root, xpath)]
    headings = (
        heading_over(grid, row, found.paths[name])
        for found in lists
        for grid in grids_of(found, nodes)
        for row in grid.data_rows[:1]
    )
    rule = FieldRule(
        xpaths=list(dict.fromkeys(xpaths)),
        matched=len(set().union(*(found.values[name] for found in lists))),
        selected=len(selected),
        headings=list(dict.fromkeys(filter(None, headings))),
    )
    return rule, _samples(selected)


def _samples(selected: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(islice(filter(None, map(value_of, selected)), 50)))[:_SAMPLES]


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
        samples = _samples(node for root in nodes.roots for node in select(root, xpath))
        conflicts.append(Conflict(fields=sorted(claimants), xpath=xpath, samples=samples))
    return conflicts


def _why_unmatched(values: Iterable[str], was_found: bool, roots: Sequence[Element]) -> str:
    forms = {form: value for value in values if (form := comparison_key(value))}
    if not forms:
        return "no known value has a letter or a digit"
    if was_found:
        return "its known values stand only in scattered places, not in a list with the other fields"
    text = "".join(comparison_key(text_of(root)) for root in roots)
    if inside := next((value for form, value in islice(forms.items(), 200) if len(form) > 3 and form in text), None):
        return f"{inside!r} is there, but only inside a longer text or a heading; give the whole text of an element"
    return f"none of its known values ({len(forms)}) is on the pages; add values, or aliases for those spelt otherwise"
