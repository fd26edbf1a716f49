"""XPaths for a field on its own, which must work in any XPath tool, where nothing knows that cells span."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import CELL_STEP, path_parts, select
from eduscrape.learn.lists import RecordList, grids_of, joined, record_step, record_xpaths
from eduscrape.learn.signatures import Nodes
from eduscrape.learn.xpaths import xpaths_selecting

#: For each number of cells in a row: the rows, by position, that have the wanted cell at each position or not at all.
_Layouts = dict[int, dict[int | None, list[int]]]


def field_xpaths(found: RecordList, name: str, nodes: Nodes) -> list[str]:
    has_spans = any(grid.has_spans for grid in grids_of(found, nodes))
    xpaths: list[str] = []
    for path in path_parts(found.paths[name]):
        if not has_spans or not CELL_STEP.fullmatch(path):
            xpaths += (joined(record, path) for record in record_xpaths(found, nodes))
            continue
        records = record_xpaths(found, nodes)
        if any(len(rows) > 1 for record in records for rows in _layouts(record, path, nodes).values()):
            # Rows will be told by their positions, which hold for one table only.
            step = record_step(found, nodes)
            records = [
                f"{xpath}/{step}" for container in found.containers for xpath in xpaths_selecting([container], nodes)
            ]
        xpaths += (xpath for record in records for xpath in _through_spans(record, path, nodes))
    return list(dict.fromkeys(xpaths))


def _layouts(record_xpath: str, path: str, nodes: Nodes) -> _Layouts:
    tag, number, _ = _cell_step(path)
    layouts: _Layouts = defaultdict(lambda: defaultdict(list))
    rows_seen: Counter[Element] = Counter()
    for row in (row for root in nodes.roots for row in select(root, record_xpath)):
        rows_seen[row.getparent()] += 1
        grid, own = nodes.grids.of_row(row), row.findall(tag)
        cell = grid.cell(row, tag, number) if grid else None
        layouts[len(own)][own.index(cell) + 1 if cell in own else None].append(rows_seen[row.getparent()])
    return layouts


def _through_spans(record_xpath: str, path: str, nodes: Nodes) -> Iterator[str]:
    tag, _, rest = _cell_step(path)
    layouts = _layouts(record_xpath, path, nodes)
    if len(positions := {position for rows in layouts.values() for position in rows}) == 1 and None not in positions:
        yield f"{record_xpath}/{tag}[{positions.pop()}]{rest}"
        return
    for count, rows in sorted(layouts.items(), reverse=True):
        for position in filter(None, rows):
            listed = " ".join(map(str, rows[position]))
            which = f"[contains(' {listed} ', concat(' ', position(), ' '))]" if len(rows) > 1 else ""
            yield f"{record_xpath}{which}[count({tag})={count}]/{tag}[{position}]{rest}"


def _cell_step(path: str) -> tuple[str, int, str]:
    step = CELL_STEP.fullmatch(path)
    assert step
    return step["tag"], int(step["number"]), step["rest"] or ""
