"""Runs of marked cells that hold only text, as many of a real table's cells do.

The parser calls back three times for each cell, which costs more than all the rest of reading it. So it is given one
empty cell in place of a run. That cell nests as the run would, and the reader then takes the run's cells from here.
"""

import re
import secrets
from collections.abc import Iterator

from eduscrape.markup.page import ATTRIBUTE

#: The one attribute of the cell that stands for a run. It is random, so that no page can have it.
PLACEHOLDER = f"run-{secrets.token_hex(8)}"
_PLACEHOLDER_CELL = f"<td {PLACEHOLDER}></td>".encode()
# Only what every parser reads alike: names in lower case, values in double quotes, and no character reference.
_OTHER_ATTRIBUTES = rf'(?: (?!{ATTRIBUTE})[a-z-]++="[^"&<>\r]*+")*+'
_CELL = rf'<td{_OTHER_ATTRIBUTES} {ATTRIBUTE}="\w++"{_OTHER_ATTRIBUTES}>[^<]*+</td>'
_RUN = re.compile(rf"{_CELL}(?:[ \t\r\n]*+{_CELL}){{2,999}}".encode())
_NAME_AND_VALUE = re.compile(r'([a-z-]+)="([^"]*)"')


def without_runs(source: bytes) -> tuple[bytes, Iterator[bytes]]:
    """The source with a placeholder for each run, and the runs."""
    runs = []

    def take(run: re.Match[bytes]) -> bytes:
        if b"&" in (cells := run[0]):  # Twice as quick as leaving it out in the pattern.
            return cells
        runs.append(cells)
        return _PLACEHOLDER_CELL

    return _RUN.sub(take, source), iter(runs)


def cells_of(run: bytes) -> list[str]:
    """Each is the white space before a cell, its start tag and its text."""
    return (run.replace(b"\r\n", b"\n") if b"\r" in run else run).decode().split("</td>")[:-1]


def attributes_of(start_tag: str) -> dict[str, str]:
    attributes: dict[str, str] = {}
    for name, value in _NAME_AND_VALUE.findall(start_tag):
        attributes.setdefault(name, value)
    return attributes
