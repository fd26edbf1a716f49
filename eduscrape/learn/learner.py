"""From pages and known values to a wrapper and an account of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from eduscrape.learn.dom import Element, text_of
from eduscrape.learn.extraction import SAMPLED_NODES, samples_of, select_in_all, select_in_record
from eduscrape.learn.flat_records import find_flat_records
from eduscrape.learn.known import Known, KnownValues, comparison_key
from eduscrape.learn.list_wrapper import PageLists, match_groups
from eduscrape.learn.page_kind import holds_one_record, is_plainly_a_list
from eduscrape.learn.page_trees import PageTrees, read_trees
from eduscrape.learn.plain_xpaths import for_plain_trees
from eduscrape.learn.signatures import Nodes
from eduscrape.learn.single_record.page_record import PageRecord
from eduscrape.learn.wrapper import Wrapper

#: How many records a page holds.
Records = Literal["one", "many"]
_VALUES_SOUGHT_INSIDE = 200


@dataclass(frozen=True)
class LearningResult:
    wrapper: Wrapper
    #: A few of the values that each field selects.
    samples: dict[str, list[str]]
    #: Why a field could not be placed, or what is doubtful about its place.
    notes: dict[str, str]
    records: Records


def learn_wrapper(pages: Iterable[str | bytes], known: Known, aliases: Known | None = None) -> Wrapper:
    """Return where each field stands on these pages, from ``{field: [values]}`` and ``{value: [other spellings]}``."""
    return learn(pages, known, aliases or {}).wrapper


def learn(pages: Iterable[str | bytes], known: Known, aliases: Known, records: Records | None = None) -> LearningResult:
    """Return the wrapper with its samples and notes. If ``records`` is None, it is told from the pages."""
    values = {name: [listed] if isinstance(listed, str) else list(listed) for name, listed in known.items()}
    trees = [read_trees(page) for page in dict.fromkeys(pages)]
    nodes = Nodes([tree.mended for tree in trees])
    groups = match_groups(nodes, values, aliases)
    flat = None if records == "one" else find_flat_records(groups, nodes)
    if flat:
        records = "many"
        found = set(flat.lines)
        wrapper, notes = for_plain_trees(flat.wrapper(list(values)), trees)
        notes |= flat.notes(wrapper)
    else:
        lists = PageLists(nodes, list(values), groups)
        found = {column.field for column in lists.columns}
        wrapper, notes, records = _from_lists_or_record(lists, trees, values, aliases, records)
    for name, rule in wrapper.fields.items():
        if not rule.matched:
            notes[name] = "none of its known values is there, so this is a guess; check the samples"
    for name in wrapper.unmatched:
        notes[name] = _why_unmatched(values[name], name in found, nodes.roots)
    return LearningResult(wrapper, _samples(wrapper, trees, records), notes, records)


def _from_lists_or_record(
    lists: PageLists, trees: Sequence[PageTrees], values: dict[str, list[str]], aliases: Known, records: Records | None
) -> tuple[Wrapper, dict[str, str], Records]:
    """Return the wrapper, its notes, and how many records a page was taken to hold."""
    if records == "one" or (records is None and not is_plainly_a_list(lists)):
        record = PageRecord([tree.plain_if_any for tree in trees], values, KnownValues(values, aliases))
        if records == "one" or holds_one_record(record, lists):
            return record.wrapper(), {}, "one"
    wrapper, notes = for_plain_trees(lists.wrapper(), trees)
    notes |= {name: f"{path} matches just as well; check the samples" for name, path in lists.ties.items()}
    return wrapper, notes, "many"


def _samples(wrapper: Wrapper, trees: Sequence[PageTrees], records: Records) -> dict[str, list[str]]:
    """Return a few of each field's values."""
    roots = [tree.mended if records == "many" else tree.plain_if_any for tree in trees]
    in_records: dict[str, list[object]] = {name: [] for name in wrapper.fields}
    for rule in wrapper.records:
        for record in islice(select_in_all(roots, [rule.xpath]), SAMPLED_NODES):
            for name, path in rule.fields.items():
                if not path.startswith(("td[", "th[")):  # Cells may span, which the field's own XPaths allow for.
                    in_records[name] += select_in_record(record, path)
    samples = {}
    for name, field_rule in wrapper.fields.items():
        samples[name] = samples_of(in_records[name] or select_in_all(roots, field_rule.xpaths))
    return samples


def _why_unmatched(values: Iterable[str], was_found: bool, roots: Sequence[Element]) -> str:
    """Return the note for a field that has no place."""
    by_key = {comparison_key(value): value for value in values}
    by_key.pop("", None)
    if not by_key:
        return "no known value has a letter or a digit"
    if was_found:
        return "its known values stand only in scattered places, not in a record with the other fields"
    text = "".join(comparison_key(text_of(root)) for root in roots)
    for key, value in islice(by_key.items(), _VALUES_SOUGHT_INSIDE):
        if len(key) > 3 and key in text:
            return f"{value!r} is there, but only inside a longer text or a heading; give the whole text of an element"
    return f"none of its known values ({len(by_key)}) is on the pages; add values, or aliases for those spelt otherwise"
