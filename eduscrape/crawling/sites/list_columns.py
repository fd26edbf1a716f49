"""Which column of a site list holds what, by its header or else by its values."""

from collections.abc import Sequence
from typing import NamedTuple

from eduscrape.catalogue.phrases import fold, phrase
from eduscrape.crawling.sites.list_addresses import is_surely_address, mention_in
from eduscrape.crawling.sites.profile_names import is_only_a_profile, may_name_a_profile
from eduscrape.files.table_files import TableRow

_SAMPLE_ROWS = 100
_HEADER_ROWS = 3
Headed = dict[str, list[int]]


class Layout(NamedTuple):
    columns: dict[str, int]
    #: The rows below any title and header.
    body: Sequence[TableRow]
    #: The header's number of cells, or 0 if there is no header.
    width: int = 0
    #: Whether a heading says which column has the sites.
    is_site_headed: bool = False
    #: Each column's heading, which may be empty.
    headings: Sequence[str] = ()


def find_layout(rows: Sequence[TableRow]) -> Layout | None:
    """None if the table has no addresses."""
    start = next((index for index, row in enumerate(rows) if _has_address(row)), None)
    if start is None:
        return None
    # A title may mention an address too, so the header is sought down to the first that stands alone.
    sample = rows[start : start + _SAMPLE_ROWS]
    alone = next((index for index, row in enumerate(sample, start) if _has_address(row, alone=True)), start)
    for index in reversed(range(alone)):
        if not _has_address(rows[index]) and (layout := _headed_layout(rows, index, alone)):
            return layout
    if sum(_has_address(row, alone=True) for row in sample) * 2 <= len(sample):  # Typed lines, whose commas are prose.
        rows = [row if _has_address(row, alone=True) or not _is_prose(row) else _unsplit(row) for row in rows]
    return Layout(_guessed_columns(rows[start : start + _SAMPLE_ROWS]), rows)


def _has_address(row: TableRow, *, alone: bool = False) -> bool:
    mentions = (mention_in(row, column) for column in range(len(row.cells)))
    return any(found.addresses and not (alone and found.rest and not found.is_link) for found in mentions)


def _is_prose(row: TableRow) -> bool:
    return ", ".join(row.cells) == row.text and not any(map(is_only_a_profile, row.cells[1:]))


def _unsplit(row: TableRow) -> TableRow:
    return row._replace(cells=[row.text])


def _address_weights(sample: Sequence[TableRow]) -> list[int]:
    """For each column, how much it looks like the sites. A sure address that fills its cell counts most."""

    def weight(row: TableRow, column: int) -> int:
        found = mention_in(row, column)
        if not found.addresses:
            return 0
        return 1 if found.rest else 3 if is_surely_address(found.addresses[0]) else 2

    return [sum(weight(row, column) for row in sample) for column in range(max(len(row.cells) for row in sample))]


def _headed_layout(rows: Sequence[TableRow], last: int, first_site: int) -> Layout | None:
    """The layout if the header ends at the row ``last``."""
    header, headed = [rows[last]], _headed_columns(rows[last])
    if not any(headed.values()):
        return None
    for above in reversed(rows[max(0, last + 1 - _HEADER_ROWS) : last]):
        below = header[-1]
        spans_down = any(cell and below.cell(column) in ("", cell) for column, cell in enumerate(above.cells))
        if len(above.filled) < 2 or not (spans_down or not headed["site"]):
            break
        taken = {column for columns in headed.values() for column in columns}
        for role, columns in _headed_columns(above).items():
            headed[role] += [column for column in columns if column not in taken]
        header.append(above)

    headed["profile"] = [c for c in headed["profile"] if not _is_of_other_types(c, header, rows[first_site:])]
    weights = _address_weights(rows[first_site : first_site + _SAMPLE_ROWS])
    # «Адрес» may be the postal one: of the columns so headed, take the first that holds web addresses.
    held = {column: weights[column] for column in headed["site"] if column < len(weights) and weights[column]}
    site = next((column for column, weight in held.items() if weight * 2 > max(held.values())), None)
    if site is None and sum(map(bool, headed.values())) < 2:
        return None
    found = {"site": weights.index(max(weights)) if site is None else site}
    for role, columns in headed.items():
        if others := [column for column in columns if column not in found.values()]:
            found.setdefault(role, others[0])
    repeats = [row.cells for row in header]
    body = [row for row in rows[last + 1 :] if row.cells not in repeats and not _numbers_the_columns(row)]
    width = max(len(row.cells) for row in header)
    return Layout(
        found,
        [_unsplit(row) if width == 1 and row.text and row.cells[1:] else row for row in body],
        width,
        site is not None,
        [next((row.cell(column) for row in header if row.cell(column)), "") for column in range(width)],
    )


def _is_of_other_types(column: int, header: Sequence[TableRow], body: Sequence[TableRow]) -> bool:
    """«Тип» may as well hold «бюджетное» and «автономное»."""
    values = {row.cell(column) for row in body} - {""}
    is_sure = any(fold(row.cell(column)) in phrase("site_list.sure_profile_headings") for row in header)
    return bool(values) and not is_sure and not any(map(may_name_a_profile, values))


def _numbers_the_columns(row: TableRow) -> bool:
    return len(row.filled) > 1 and row.filled == [str(number) for number in range(1, len(row.filled) + 1)]


def _headed_columns(row: TableRow) -> Headed:
    """For each role, the columns whose heading names it: exact headings first, then longer ones."""
    roles: dict[str, list[str]] = phrase("site_list.headings")
    headings = [fold(cell.replace("_", " ")) for cell in row.cells]
    headed = {
        role: [column for name in names for column, heading in enumerate(headings) if heading == name]
        for role, names in roles.items()
    }
    exact = {column for columns in headed.values() for column in columns}
    for column, heading in enumerate(headings):
        # «Школа 2» is a row that has no address.
        if column not in exact and not any(word.isdigit() and len(word) < 4 for word in heading.split()):
            starts = [(len(n), role) for role, names in roles.items() for n in names if heading.startswith(f"{n} ")]
            if starts:
                headed[max(starts)[1]].append(column)
    return headed


def _guessed_columns(sample: Sequence[TableRow]) -> dict[str, int]:
    """Without a header: the column of profile names is the profile, and the other texts are the name and the group."""
    sample = [row for row in sample if _has_address(row)] or sample
    weights = _address_weights(sample)
    columns, roles = {"site": weights.index(max(weights))}, ["name", "group"]
    for column in range(len(weights)):
        values = [row.cell(column) for row in sample if row.cell(column)]
        is_text = any(any(map(str.isalpha, v)) and "@" not in v and not is_surely_address(v) for v in values)
        if column == columns["site"] or (values and not is_text):
            continue
        if "profile" not in columns and values and sum(map(is_only_a_profile, values)) * 2 > len(values):
            columns["profile"] = column
        elif roles and (values or (roles[0] == "name" and column > columns["site"])):
            columns[roles.pop(0)] = column
    return columns
