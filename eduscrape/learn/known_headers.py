"""The header of a table of known values, which may take several rows."""

from collections import Counter

from eduscrape.exceptions import InputError
from eduscrape.files.table_files import TableRow


def split_header(rows: list[TableRow], name: str) -> tuple[list[TableRow], list[TableRow]]:
    """Return the rows of the header and those below it. Raise ``InputError`` for a row that could be either."""
    count = 1
    while count < len(rows) and _continues_header(rows[:count], rows[count], name):
        count += 1
    header, body = rows[:count], rows[count:]
    if body and _numbers_the_columns(body[0]):
        return header, body[1:]
    return header, body


def field_names(header: list[TableRow]) -> list[str]:
    """Return each column's lowest heading, after its group's heading where it would not tell the column alone."""
    lowest = _lowest_headings(header)
    if len(header) == 1:
        return lowest
    counts, names, group = Counter(lowest), [], ""
    for column, heading in enumerate(lowest):
        group = header[0].cell(column) or group
        if heading and heading != group and (counts[heading] > 1 or not _is_worded(heading)):
            names.append(f"{group} {heading}".strip())
        else:
            names.append(heading)
    return names


def _continues_header(header: list[TableRow], row: TableRow, name: str) -> bool:
    above = _lowest_headings(header)
    if any(heading and heading == row.cell(column) for column, heading in enumerate(above)):
        return True  # A cell that is merged down stands in both rows.
    spanned = _spanned_columns(above, row)
    if not spanned:
        return False
    under_plain_headings = [
        row.cell(column) for column, heading in enumerate(above) if heading and column not in spanned
    ]
    if under_plain_headings and not any(under_plain_headings):
        return True
    is_value_with_comma = bool(row.text) and len(row.cells) > len(above)
    if is_value_with_comma or not all(map(_is_worded, row.filled)):
        return False
    if not under_plain_headings:
        return True
    raise InputError(
        f"{name}, {row.place}: {row.cell(max(spanned))!r} has no heading of its own. "
        "If this line is a part of the header, write the header in one row; if not, give the column a heading"
    )


def _spanned_columns(headings: list[str], row: TableRow) -> set[int]:
    """Return the columns that share a heading with a neighbour, and are told apart by their cells in ``row``."""
    spanned: set[int] = set()
    heading = ""
    for column in range(len(row.cells)):
        own = headings[column] if column < len(headings) else ""
        if heading and own in ("", heading) and row.cell(column) and row.cell(column - 1):
            spanned |= {column - 1, column}
        heading = own or heading
    return spanned


def _lowest_headings(header: list[TableRow]) -> list[str]:
    headings = [""] * max(len(row.cells) for row in header)
    for row in header:
        for column, cell in enumerate(row.cells):
            headings[column] = cell or headings[column]
    return headings


def _numbers_the_columns(row: TableRow) -> bool:
    return len(row.filled) > 2 and row.filled == [str(number) for number in range(1, len(row.filled) + 1)]


def _is_worded(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell
