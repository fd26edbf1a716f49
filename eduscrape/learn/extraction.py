"""Applying a wrapper to a page, and noticing when it no longer fits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from lxml import etree
from parsel import Selector

from eduscrape.exceptions import EduscrapeError
from eduscrape.files.decoding import decode
from eduscrape.layout.html.parsing import parse_dom
from eduscrape.learn.dom import Element, text_of
from eduscrape.learn.grid import DomGrid, Grids
from eduscrape.learn.known import comparison_key
from eduscrape.learn.page_trees import PageTrees, read_trees
from eduscrape.learn.text_slots import with_label
from eduscrape.learn.wrapper import RecordRule, Wrapper

#: A path that starts at a table column.
CELL_STEP = re.compile(r"(?P<tag>t[dh])\[(?P<number>\d+)\](?P<rest>/[^|]*)?")
#: A path that goes on to the nearest line that passes a test.
_NEXT_LINE = re.compile(
    r"(?P<start>(?:(?:following-sibling::)?node\(\)\[1\]/)?\w+-sibling::node\(\))\[(?P<test>self::.+?)\]\[1\](?=/self::)"
)
_NEAREST_LINES = 100
Row = dict[str, str | None]
_SAMPLES = 3
SAMPLED_NODES = 50


class BrokenWrapperError(EduscrapeError):
    """Raised when a page is no longer built as it was when the wrapper was learned."""


class Selected(NamedTuple):
    """The nodes that a row was read from."""

    #: None if the wrapper has no records.
    record: Element | None
    fields: dict[str, list[Any]]


@dataclass
class Extraction:
    rows: list[Row] = field(default_factory=list)
    #: The fields for which some node was selected, even an empty one.
    located: set[str] = field(default_factory=set)
    #: One for each row.
    selected: list[Selected] = field(default_factory=list)


def extract_rows(wrapper: Wrapper, page: str | bytes) -> list[Row]:
    """Return the page's records in order. Raise ``BrokenWrapperError`` if a field's column has another heading."""
    return extract(wrapper, read_trees(page)).rows


def as_dom(page: str | bytes) -> Selector:
    return parse_dom(decode(page).utf_8 if isinstance(page, bytes) else page)


def extract(wrapper: Wrapper, trees: PageTrees) -> Extraction:
    """Return what the wrapper's records give on the page, or if they give nothing, what their fallbacks do."""
    if not wrapper.records:
        return _zip_fields(wrapper, trees.plain_if_any)
    found = _from_better_tree(wrapper, wrapper.records, trees)
    if found.rows:
        return found
    return _from_better_tree(wrapper, _fallback_rules(wrapper), trees)


def _from_better_tree(wrapper: Wrapper, rules: Sequence[RecordRule], trees: PageTrees) -> Extraction:
    mended = _from_tree(wrapper, rules, trees.mended)
    if trees.plain is None or trees.plain is trees.mended:
        return mended
    plain = _from_tree(wrapper, rules, trees.plain)
    return mended if _is_fuller(mended.rows, plain.rows) else plain


def _fallback_rules(wrapper: Wrapper) -> list[RecordRule]:
    known = (rule for rule in wrapper.records if rule.xpath in wrapper.fallbacks)
    return [RecordRule(xpath=wrapper.fallbacks[rule.xpath], fields=rule.fields) for rule in known]


def _is_fuller(mended: list[Row], plain: list[Row]) -> bool:
    """Return whether the mended tree gives more of the same list."""
    if len(mended) <= len(plain):
        return False
    if not plain:
        return True
    for row in mended:
        for name, text in row.items():
            # In the plain tree, the first value may have swallowed the rest of the list.
            if text and (plain[0][name] or "").startswith(text):
                return True
    return False


def _from_tree(wrapper: Wrapper, rules: Sequence[RecordRule], root: Element) -> Extraction:
    grids = Grids()
    nodes: dict[Element, dict[str, list[Any]]] = {}
    for rule in rules:
        for record, fields in _read_records(wrapper, rule, root, grids):
            nodes.setdefault(record, {}).update(fields)
    records = list(nodes)
    if len(rules) > 1:  # Their records may alternate on the page.
        records = [element for element in root.iter("*") if element in nodes]
    found = Extraction()
    for record in records:
        found.located.update(nodes[record])
        row = {name: joined_values(nodes[record].get(name, ())) or None for name in wrapper.fields}
        if any(row.values()):
            found.rows.append(row)
            found.selected.append(Selected(record, nodes[record]))
    return found


def _read_records(
    wrapper: Wrapper, rule: RecordRule, root: Element, grids: Grids
) -> Iterator[tuple[Element, dict[str, list[Any]]]]:
    """Yield each record of the rule, with the nodes of the fields for which some are selected."""
    paths = {name: path for name, path in rule.fields.items() if name in wrapper.fields}
    parts = {name: path_parts(path) for name, path in paths.items()}
    checked = set()
    for record in filter(etree.iselement, select(root, rule.xpath)):
        grid = grids.of_row(record)
        if grid and grid not in checked:
            checked.add(grid)
            _check_headings(wrapper, paths, grid, record)
        fields = {}
        for name in paths:
            found = []
            for part in parts[name]:
                found += select_in_record(record, part, grid)
            if found:
                fields[name] = found
        yield record, fields


def select(context: Element, xpath: str) -> list[Any]:
    """Return the nodes that the XPath selects, or a list of the one string or number that it computes."""
    try:
        found = _compiled(xpath)(context)
    except etree.XPathError as error:
        raise BrokenWrapperError(f"{xpath}: {error}") from None
    if isinstance(found, list):
        return found
    return [] if found == "" else [found]


def select_in_all(roots: Iterable[Element], xpaths: Sequence[str]) -> Iterator[Any]:
    """Yield what each XPath selects, page by page."""
    for root in roots:
        for xpath in xpaths:
            yield from select(root, xpath)


def count_selected(roots: Iterable[Element], xpaths: Sequence[str]) -> int:
    return sum(1 for _ in select_in_all(roots, xpaths))


def value_of(found: Any) -> str:
    return text_of(found) if etree.iselement(found) else " ".join(str(found).split())


def joined_values(selected: Iterable[object]) -> str:
    """Return the texts that are not empty, one a line."""
    return "\n".join(filter(None, map(value_of, selected)))


def samples_of(selected: Iterable[object]) -> list[str]:
    """Return a few distinct texts from among the first that are selected."""
    texts = filter(None, map(value_of, selected))
    return list(dict.fromkeys(islice(texts, SAMPLED_NODES)))[:_SAMPLES]


def path_parts(path: str) -> list[str]:
    """Return the columns of a field that has several, as in ``td[6] | td[7]``."""
    parts = path.split(" | ")
    return parts if all(map(CELL_STEP.fullmatch, parts)) else [path]


def heading_over(grid: DomGrid, row: Element, path: str) -> str | None:
    """Return the headings of the column at which the path starts, from the top down."""
    step = CELL_STEP.fullmatch(path_parts(with_label(path))[0])
    if not step:
        return None
    cell = grid.cell(row, step["tag"], int(step["number"]))
    if cell is None:
        return None
    return " / ".join(grid.headings[grid.places[row].index(cell)]) or None


@lru_cache(maxsize=1024)
def _compiled(xpath: str) -> etree.XPath:
    return etree.XPath(xpath, smart_strings=False)


def select_in_record(record: Element, path: str, grid: DomGrid | None = None) -> list[Any]:
    """Return what the path selects. Where cells span, ``td[3]`` means the third column, wherever that cell stands."""
    if grid and grid.has_spans and (step := CELL_STEP.fullmatch(with_label(path))):
        cell = grid.cell(record, step["tag"], int(step["number"]))
        if cell is None:
            return []
        return select(cell, path.replace(step[0], f".{step['rest'] or ''}"))
    return select(record, _with_position(record, path))


def _with_position(record: Element, path: str) -> str:
    """Return an equal path that gives the next line by its position, or libxml2 would visit all the lines after."""
    step = _NEXT_LINE.match(with_label(path))
    if not step:
        return path
    for position in range(1, _NEAREST_LINES):
        sibling = f"{step['start']}[{position}]"
        if select(record, f"{sibling}/self::node()[{step['test']}]"):
            return path.replace(step[0], sibling, 1)
    return path


def _check_headings(wrapper: Wrapper, paths: dict[str, str], grid: DomGrid, row: Element) -> None:
    for name, path in paths.items():
        expected, heading = wrapper.fields[name].headings, heading_over(grid, row, path)
        if expected and heading and comparison_key(heading) not in map(comparison_key, expected):
            raise BrokenWrapperError(f"the column of {name} is now headed {heading!r}, not {expected[0]!r}")


def _zip_fields(wrapper: Wrapper, root: Element) -> Extraction:
    """Return the fields' values paired by their order, which is safe only if there are equally many of each."""
    columns = {}
    for name, rule in wrapper.fields.items():
        columns[name] = select(root, " | ".join(rule.xpaths)) if rule.xpaths else []
    if len({len(found) for found in columns.values()}) > 1:
        raise BrokenWrapperError(
            "the fields select different numbers of nodes, and there are no `records` to align them"
        )
    rows: list[Row] = []
    selected = []
    for nodes in zip(*columns.values(), strict=True):
        by_name = dict(zip(columns, nodes, strict=True))
        rows.append({name: value_of(node) or None for name, node in by_name.items()})
        selected.append(Selected(None, {name: [node] for name, node in by_name.items()}))
    return Extraction(rows, set(columns) if rows else set(), selected)
