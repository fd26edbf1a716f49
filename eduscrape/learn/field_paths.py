"""XPaths for a field on its own, which must work in any XPath tool, where nothing knows that cells span."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import CELL_STEP, path_parts, select_in_all
from eduscrape.learn.lists import RecordList, grids_of, joined, record_step, record_xpaths
from eduscrape.learn.signatures import Nodes
from eduscrape.learn.xpaths import xpaths_selecting

#: For each number of cells in a row: the rows, by position, that have the wanted cell at each position or not at all.
_Layouts = dict[int, dict[int | None, list[int]]]


def field_xpaths(found: RecordList, name: str, nodes: Nodes) -> list[str]:
    """Return the XPaths that select the field in all the list's records."""
    has_spans = any(grid.has_spans for grid in grids_of(found, nodes))
    xpaths: list[str] = []
    for path in path_parts(found.paths[name]):
        if has_spans and CELL_STEP.fullmatch(path):
            for record in _row_xpaths(found, path, nodes):
                xpaths += _through_spans(record, path, nodes)
        else:
            xpaths += [joined(record, path) for record in record_xpaths(found, nodes)]
    return list(dict.fromkeys(xpaths))


def _row_xpaths(found: RecordList, path: str, nodes: Nodes) -> list[str]:
    """Return the records' XPaths, with one for each table if rows must be told by positions, which hold for one."""
    records = record_xpaths(found, nodes)
    if not any(_needs_row_positions(record, path, nodes) for record in records):
        return records
    step = record_step(found, nodes)
    per_table = []
    for container in found.containers:
        per_table += [f"{xpath}/{step}" for xpath in xpaths_selecting([container], nodes)]
    return per_table


def _needs_row_positions(record_xpath: str, path: str, nodes: Nodes) -> bool:
    """Return whether rows with equally many cells have the wanted one in different places."""
    return any(len(rows) > 1 for rows in _layouts(record_xpath, path, nodes).values())


def _layouts(record_xpath: str, path: str, nodes: Nodes) -> _Layouts:
    tag, number, _ = _cell_step(path)
    layouts: _Layouts = defaultdict(lambda: defaultdict(list))
    rows_seen: Counter[Element] = Counter()
    for row in select_in_all(nodes.roots, [record_xpath]):
        rows_seen[row.getparent()] += 1
        grid = nodes.grids.of_row(row)
        cell = grid.cell(row, tag, number) if grid else None
        own_cells = row.findall(tag)
        position = own_cells.index(cell) + 1 if cell in own_cells else None
        layouts[len(own_cells)][position].append(rows_seen[row.getparent()])
    return layouts


def _through_spans(record_xpath: str, path: str, nodes: Nodes) -> Iterator[str]:
    """Yield an XPath for each position at which rows have the column's cell."""
    tag, _, rest = _cell_step(path)
    layouts = _layouts(record_xpath, path, nodes)
    positions = {position for rows in layouts.values() for position in rows}
    if len(positions) == 1 and None not in positions:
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
