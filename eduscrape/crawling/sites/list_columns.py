"""Which column of a site list holds what, by its header or else by its values."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from eduscrape.catalogue.phrases import fold, phrase
from eduscrape.crawling.sites.list_addresses import Mention, is_surely_address, mention_in
from eduscrape.crawling.sites.profile_names import is_only_a_profile, may_name_a_profile
from eduscrape.files.table_files import TableRow

_SAMPLE_ROWS = 100
_HEADER_ROWS = 3
#: The columns whose headings name each role, the likeliest first.
_Headed = dict[str, list[int]]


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
    """Return None if the table has no addresses."""
    start = next((index for index, row in enumerate(rows) if _has_address(row)), None)
    if start is None:
        return None
    # A title may mention an address too, so the header is sought down to the first that stands alone.
    sample = rows[start : start + _SAMPLE_ROWS]
    alone = [index for index, row in enumerate(sample, start) if _has_address_alone(row)]
    layout = _layout_by_header(rows, alone[0] if alone else start)
    if layout:
        return layout
    if len(alone) * 2 <= len(sample):  # Typed lines, whose commas are prose.
        rows = [_unsplit(row) if _is_prose(row) else row for row in rows]
    return Layout(_guessed_columns(rows[start : start + _SAMPLE_ROWS]), rows)


def _has_address(row: TableRow) -> bool:
    return any(mention_in(row, column).addresses for column in range(len(row.cells)))


def _has_address_alone(row: TableRow) -> bool:
    """Return whether a cell is an address or a link, with no words beside it."""
    mentions = (mention_in(row, column) for column in range(len(row.cells)))
    return any(found.addresses and (found.is_link or not found.rest) for found in mentions)


def _is_prose(row: TableRow) -> bool:
    if _has_address_alone(row):
        return False
    return ", ".join(row.cells) == row.text and not any(map(is_only_a_profile, row.cells[1:]))


def _unsplit(row: TableRow) -> TableRow:
    return row._replace(cells=[row.text])


def _address_weights(sample: Sequence[TableRow]) -> list[int]:
    """Return how much each column looks like the sites."""
    weights = [0] * max(len(row.cells) for row in sample)
    for row in sample:
        for column in range(len(weights)):
            weights[column] += _address_weight(mention_in(row, column))
    return weights


def _address_weight(found: Mention) -> int:
    if not found.addresses:
        return 0
    if found.rest:
        return 1
    return 3 if is_surely_address(found.addresses[0]) else 2


def _layout_by_header(rows: Sequence[TableRow], first_site: int) -> Layout | None:
    """Return the layout under the lowest header above the first site, if there is one."""
    for last in reversed(range(first_site)):
        if _has_address(rows[last]):
            continue
        layout = _layout_under(rows, last, rows[first_site:])
        if layout:
            return layout
    return None


def _layout_under(rows: Sequence[TableRow], last: int, sites: Sequence[TableRow]) -> Layout | None:
    """Return the layout if the header ends at the row ``last``."""
    headed = _headed_columns(rows[last])
    if not any(headed.values()):
        return None
    header = _add_upper_rows(rows[max(0, last + 1 - _HEADER_ROWS) : last + 1], headed)
    headed["profile"] = [column for column in headed["profile"] if not _is_of_other_types(column, header, sites)]

    weights = _address_weights(sites[:_SAMPLE_ROWS])
    site = _headed_site_column(headed["site"], weights)
    if site is None and sum(map(bool, headed.values())) < 2:
        return None
    columns = _one_column_each(headed, weights.index(max(weights)) if site is None else site)
    headings = _headings(header)
    body = _body(rows[last + 1 :], header, len(headings))
    return Layout(columns, body, len(headings), site is not None, headings)


def _add_upper_rows(rows: Sequence[TableRow], headed: _Headed) -> list[TableRow]:
    """Return the header that ends with the last row, from the bottom up. Add the roles that its upper rows name."""
    header = [rows[-1]]
    for above in reversed(rows[:-1]):
        if len(above.filled) < 2 or (headed["site"] and not _spans_down(above, header[-1])):
            break
        taken = set(chain.from_iterable(headed.values()))
        for role, columns in _headed_columns(above).items():
            headed[role] += [column for column in columns if column not in taken]
        header.append(above)
    return header


def _spans_down(above: TableRow, below: TableRow) -> bool:
    return any(cell and below.cell(column) in ("", cell) for column, cell in enumerate(above.cells))


def _headed_site_column(candidates: list[int], weights: list[int]) -> int | None:
    """Return the first of the columns that holds web addresses, since «Адрес» may be the postal one."""
    held = {column: weights[column] for column in candidates if column < len(weights)}
    for column, weight in held.items():
        if weight * 2 > max(held.values()):
            return column
    return None


def _one_column_each(headed: _Headed, site: int) -> dict[str, int]:
    chosen = {"site": site}
    for role, columns in headed.items():
        free = [column for column in columns if column not in chosen.values()]
        if free:
            chosen.setdefault(role, free[0])
    return chosen


def _headings(header: Sequence[TableRow]) -> list[str]:
    """Return each column's lowest heading."""
    headings = [""] * max(len(row.cells) for row in header)
    for row in header:
        for column, cell in enumerate(row.cells):
            headings[column] = headings[column] or cell
    return headings


def _body(rows: Sequence[TableRow], header: Sequence[TableRow], width: int) -> list[TableRow]:
    """Return the rows without repeats of the header. Under one heading, a separator is a part of the text."""
    repeats = [row.cells for row in header]
    body = []
    for row in rows:
        if row.cells in repeats or _numbers_the_columns(row):
            continue
        is_split_in_vain = width == 1 and row.text and len(row.cells) > 1
        body.append(_unsplit(row) if is_split_in_vain else row)
    return body


def _is_of_other_types(column: int, header: Sequence[TableRow], body: Sequence[TableRow]) -> bool:
    """Return whether a column such as «Тип» holds no profiles, but «бюджетное» and «автономное» or the like."""
    values = {row.cell(column) for row in body} - {""}
    is_sure = any(fold(row.cell(column)) in phrase("site_list.sure_profile_headings") for row in header)
    return bool(values) and not is_sure and not any(map(may_name_a_profile, values))


def _numbers_the_columns(row: TableRow) -> bool:
    return len(row.filled) > 1 and row.filled == [str(number) for number in range(1, len(row.filled) + 1)]


def _headed_columns(row: TableRow) -> _Headed:
    """Return the columns whose heading names each role: exact headings first, then longer ones."""
    roles: dict[str, list[str]] = phrase("site_list.headings")
    headings = [fold(cell.replace("_", " ")) for cell in row.cells]
    headed: _Headed = {role: [] for role in roles}
    for role, names in roles.items():
        for name in names:
            headed[role] += [column for column, heading in enumerate(headings) if heading == name]
    exact = set(chain.from_iterable(headed.values()))
    for column, heading in enumerate(headings):
        opening_role = _role_that_opens(heading, roles)
        if opening_role and column not in exact:
            headed[opening_role].append(column)
    return headed


def _role_that_opens(heading: str, roles: dict[str, list[str]]) -> str | None:
    """Return the role with the longest name that the heading starts with."""
    if any(word.isdigit() and len(word) < 4 for word in heading.split()):  # «Школа 2» is a row that has no address.
        return None
    starts = []
    for role, names in roles.items():
        starts += [(len(name), role) for name in names if heading.startswith(f"{name} ")]
    return max(starts)[1] if starts else None


def _guessed_columns(sample: Sequence[TableRow]) -> dict[str, int]:
    """Return the columns of a table with no header: the sites, any profiles, and then the name and the group."""
    sample = list(filter(_has_address, sample)) or sample
    weights = _address_weights(sample)
    site = weights.index(max(weights))
    columns = {"site": site}
    roles = ["name", "group"]
    for column in range(len(weights)):
        values = list(filter(None, (row.cell(column) for row in sample)))
        if column == site or (values and not any(map(_is_words, values))):
            continue
        if "profile" not in columns and sum(map(is_only_a_profile, values)) * 2 > len(values):
            columns["profile"] = column
        elif roles and (values or (roles[0] == "name" and column > site)):
            columns[roles.pop(0)] = column
    return columns


def _is_words(value: str) -> bool:
    return any(map(str.isalpha, value)) and "@" not in value and not is_surely_address(value)
