"""Applying a wrapper to a page, and noticing when it no longer fits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any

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


class BrokenWrapperError(EduscrapeError):
    """Raised when a page is no longer built as it was when the wrapper was learned."""


@dataclass
class Extraction:
    rows: list[Row] = field(default_factory=list)
    #: The fields for which some node was selected, even an empty one.
    located: set[str] = field(default_factory=set)


def extract_rows(wrapper: Wrapper, page: str | bytes) -> list[Row]:
    """The page's records in document order. Raise ``BrokenWrapperError`` if a field's column has another heading."""
    return extract(wrapper, read_trees(page)).rows


def as_dom(page: str | bytes) -> Selector:
    return parse_dom(decode(page).utf_8 if isinstance(page, bytes) else page)


def extract(wrapper: Wrapper, trees: PageTrees) -> Extraction:
    if not wrapper.records:
        return _zip_fields(wrapper, trees.plain_if_any)
    for rules in (wrapper.records, _fallback_rules(wrapper)):
        found = _extract(wrapper, rules, trees.mended)
        if trees.plain is not None and trees.plain is not trees.mended:
            plain = _extract(wrapper, rules, trees.plain)
            found = found if _is_fuller(found.rows, plain.rows) else plain
        if found.rows:
            break
    return found


def _fallback_rules(wrapper: Wrapper) -> list[RecordRule]:
    known = (rule for rule in wrapper.records if rule.xpath in wrapper.fallbacks)
    return [RecordRule(xpath=wrapper.fallbacks[rule.xpath], fields=rule.fields) for rule in known]


def _is_fuller(mended: list[Row], plain: list[Row]) -> bool:
    """Whether the mended tree gives more of the same list. In the plain one, a value may have swallowed the rest."""
    if len(mended) <= len(plain):
        return False
    return not plain or any(
        text and (plain[0][name] or "").startswith(text) for row in mended for name, text in row.items()
    )


def _extract(wrapper: Wrapper, rules: Sequence[RecordRule], root: Element) -> Extraction:
    result, grids = Extraction(), Grids()
    rows: dict[Element, Row] = {}
    for rule in rules:
        paths = {name: path for name, path in rule.fields.items() if name in wrapper.fields}
        parts, checked = {name: path_parts(path) for name, path in paths.items()}, set()
        for record in filter(etree.iselement, select(root, rule.xpath)):
            grid = grids.of_row(record)
            if grid and grid not in checked:
                checked.add(grid)
                _check_headings(wrapper, paths, grid, record)
            row = rows.setdefault(record, dict.fromkeys(wrapper.fields))
            for name in paths:
                if found := [node for part in parts[name] for node in select_in_record(record, part, grid)]:
                    result.located.add(name)
                    row[name] = "\n".join(filter(None, map(value_of, found))) or None
    in_order = [element for element in root.iter("*") if element in rows] if len(rules) > 1 else rows
    result.rows = [rows[record] for record in in_order if any(rows[record].values())]
    return result


def select(context: Element, xpath: str) -> list[Any]:
    try:
        found = _compiled(xpath)(context)
    except etree.XPathError as error:
        raise BrokenWrapperError(f"{xpath}: {error}") from None
    return found if isinstance(found, list) else [] if found == "" else [found]


def value_of(found: Any) -> str:
    return text_of(found) if etree.iselement(found) else " ".join(str(found).split())


def samples_of(selected: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(islice(filter(None, map(value_of, selected)), 50)))[:_SAMPLES]


def path_parts(path: str) -> list[str]:
    """The columns of a field that has several, as in ``td[6] | td[7]``."""
    parts = path.split(" | ")
    return parts if all(map(CELL_STEP.fullmatch, parts)) else [path]


def heading_over(grid: DomGrid, row: Element, path: str) -> str | None:
    step = CELL_STEP.fullmatch(path_parts(with_label(path))[0])
    cell = grid.cell(row, step["tag"], int(step["number"])) if step else None
    return None if cell is None else " / ".join(grid.headings[grid.places[row].index(cell)]) or None


@lru_cache(maxsize=1024)
def _compiled(xpath: str) -> etree.XPath:
    return etree.XPath(xpath, smart_strings=False)


def select_in_record(record: Element, path: str, grid: DomGrid | None = None) -> list[Any]:
    """In a table whose cells span, ``td[3]`` means the third column, wherever that cell stands in the source."""
    if grid and grid.has_spans and (step := CELL_STEP.fullmatch(inner := with_label(path))):
        cell = grid.cell(record, step["tag"], int(step["number"]))
        return [] if cell is None else select(cell, path.replace(inner, f".{step['rest'] or ''}"))
    return select(record, _with_position(record, path))


def _with_position(record: Element, path: str) -> str:
    """An equal path that gives the next line by its position. To find it, libxml2 would visit all the lines after."""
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
    """Without records, values can be paired only by their order, which is safe only if there are equally many."""
    columns = {
        name: select(root, " | ".join(rule.xpaths)) if rule.xpaths else [] for name, rule in wrapper.fields.items()
    }
    if len({len(found) for found in columns.values()}) > 1:
        raise BrokenWrapperError(
            "the fields select different numbers of nodes, and there are no `records` to align them"
        )
    values = zip(*columns.values(), strict=True)
    rows: list[Row] = [
        {name: value_of(found) or None for name, found in zip(columns, row, strict=True)} for row in values
    ]
    return Extraction(rows, set(columns) if rows else set())
