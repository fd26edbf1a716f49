"""CSV that Russian Excel opens by a double click: UTF-8 with a BOM, semicolons and decimal commas."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import IO

from eduscrape.report.flat_tables import Cell

_FORMULA = re.compile(r"\s*[=+@]|\s*-.|[\t\r]", re.DOTALL)
# Where the separator is a comma or a tab, our quotes mean nothing, and a cell starts after each of these.
_BREAKS = re.compile(r'[,\t\r\n][\s"]*')
_FORMULA_SIGNS = ("=", "+", "-", "@")
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


class CsvWriter:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._writer = csv.writer(codecs.getwriter("utf-8")(stream, "replace"), delimiter=";")

    def write_header(self, columns: Iterable[str]) -> None:
        """Write the header, unless we are appending to a file that has one."""
        if not (self._stream.seekable() and self._stream.tell()):
            self._stream.write(codecs.BOM_UTF8)
            self.write_rows([columns])

    def write_rows(self, rows: Iterable[Iterable[Cell]]) -> None:
        self._writer.writerows(map(_text, row) for row in rows)


def _text(cell: Cell) -> str:
    if isinstance(cell, str):
        return _without_formulas(_CONTROLS.sub("\ufffd", cell))
    if isinstance(cell, bool):
        return str(cell).lower()
    return "" if cell is None else str(cell).removesuffix(".0").replace(".", ",")


def _without_formulas(text: str) -> str:
    """Return the text with an apostrophe wherever a spreadsheet could start a cell and run a formula."""

    def guard(found: re.Match[str]) -> str:
        if text.startswith(_FORMULA_SIGNS, found.end()):
            return f"{found[0]}'"
        return found[0]

    guarded = _BREAKS.sub(guard, text)
    return f"'{guarded}" if _FORMULA.match(text) else guarded
