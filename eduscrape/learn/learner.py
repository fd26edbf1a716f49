"""From pages and known values to a wrapper and an account of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from eduscrape.learn.dom import Element, text_of
from eduscrape.learn.extraction import samples_of, select, select_in_record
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


@dataclass(frozen=True)
class LearningResult:
    wrapper: Wrapper
    #: A few of the values that each field selects.
    samples: dict[str, list[str]]
    #: Why a field could not be placed, or what is doubtful about its place.
    notes: dict[str, str]
    records: Records


def learn_wrapper(pages: Iterable[str | bytes], known: Known, aliases: Known | None = None) -> Wrapper:
    """Learn where each field stands on these pages, from ``{field: [values]}`` and ``{value: [other spellings]}``."""
    return learn(pages, known, aliases or {}).wrapper


def learn(pages: Iterable[str | bytes], known: Known, aliases: Known, records: Records | None = None) -> LearningResult:
    values = {name: [listed] if isinstance(listed, str) else list(listed) for name, listed in known.items()}
    trees = [read_trees(page) for page in dict.fromkeys(pages)]
    nodes = Nodes([tree.mended for tree in trees])
    groups = match_groups(nodes, values, aliases)
    flat = None if records == "one" else find_flat_records(groups, nodes)
    if flat:
        records, found = "many", set(flat.lines)
        wrapper, notes = for_plain_trees(flat.wrapper(list(values)), trees)
        notes |= flat.notes(wrapper)
    else:
        lists = PageLists(nodes, list(values), groups)
        found = {column.field for column in lists.columns}
        wrapper, notes, records = _from_lists_or_record(lists, trees, values, aliases, records)
    notes |= {
        name: "none of its known values is there, so this is a guess; check the samples"
        for name, rule in wrapper.fields.items()
        if not rule.matched
    }
    notes |= {name: _why_unmatched(values[name], name in found, nodes.roots) for name in wrapper.unmatched}
    return LearningResult(wrapper, _samples(wrapper, trees, records), notes, records)


def _from_lists_or_record(
    lists: PageLists, trees: Sequence[PageTrees], values: dict[str, list[str]], aliases: Known, records: Records | None
) -> tuple[Wrapper, dict[str, str], Records]:
    """The wrapper, its notes, and how many records a page was taken to hold."""
    if records == "one" or (records is None and not is_plainly_a_list(lists)):
        record = PageRecord([tree.plain_if_any for tree in trees], values, KnownValues(values, aliases))
        if records == "one" or holds_one_record(record, lists):
            return record.wrapper(), {}, "one"
    wrapper, notes = for_plain_trees(lists.wrapper(), trees)
    notes |= {name: f"{path} matches just as well; check the samples" for name, path in lists.ties.items()}
    return wrapper, notes, "many"


def _samples(wrapper: Wrapper, trees: Sequence[PageTrees], records: Records) -> dict[str, list[str]]:
    roots = [tree.mended if records == "many" else tree.plain_if_any for tree in trees]
    found: Mapping[str, list[object]] = {name: [] for name in wrapper.fields}
    for rule in wrapper.records:
        for record in islice((record for root in roots for record in select(root, rule.xpath)), 50):
            for name, path in rule.fields.items():
                found[name].extend(select_in_record(record, path) if not path.startswith(("td[", "th[")) else ())
    return {
        name: samples_of(found[name] or (n for root in roots for xpath in rule.xpaths for n in select(root, xpath)))
        for name, rule in wrapper.fields.items()
    }


def _why_unmatched(values: Iterable[str], was_found: bool, roots: Sequence[Element]) -> str:
    forms = {form: value for value in values if (form := comparison_key(value))}
    if not forms:
        return "no known value has a letter or a digit"
    if was_found:
        return "its known values stand only in scattered places, not in a record with the other fields"
    text = "".join(comparison_key(text_of(root)) for root in roots)
    if inside := next((value for form, value in islice(forms.items(), 200) if len(form) > 3 and form in text), None):
        return f"{inside!r} is there, but only inside a longer text or a heading; give the whole text of an element"
    return f"none of its known values ({len(forms)}) is on the pages; add values, or aliases for those spelt otherwise"
