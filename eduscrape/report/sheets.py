"""Worksheets written row by row, with a filter and a frozen header."""

import re
import shutil
from collections.abc import Sequence
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from eduscrape.report.flat_tables import Cell

_MAX_ROWS, _MAX_CELL, _MAX_NAME = 1_048_576, 32_767, 31
_FORBIDDEN_IN_NAME = re.compile(r"[\[\]:*?/\\']")
_MIN_WIDTH, _MAX_WIDTH = 10, 60
_PACKED_IN_MEMORY = 32 * 1024 * 1024


class Book:
    """A workbook that is packed aside and then copied out, so that its stream need not be seekable."""

    def __init__(self) -> None:
        from xlsxwriter import Workbook  # Scrapy imports every exporter on every run, and this is slow.

        self._packed = SpooledTemporaryFile(_PACKED_IN_MEMORY)  # noqa: SIM115
        self._workbook = Workbook(self._packed, {"constant_memory": True, "use_zip64": True})
        self._sheets: list[Sheet] = []

    def sheet(self, name: str, headings: Sequence[str]) -> "Sheet":
        self._sheets.append(Sheet(self._workbook, name, headings))
        return self._sheets[-1]

    def put_first(self, sheets: Sequence["Sheet"]) -> None:
        """Move to the front the sheets that sum up the others, and so are written last."""
        leading = {sheet.worksheet.name for sheet in sheets}
        worksheets = self._workbook.worksheets()
        worksheets.sort(key=lambda worksheet: worksheet.name not in leading)
        for index, worksheet in enumerate(worksheets):
            worksheet.index = index

    def save(self, stream: IO[bytes]) -> None:
        from xlsxwriter.exceptions import FileCreateError

        for sheet in self._sheets:
            sheet.finish()
        try:
            self._workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
        with self._packed:
            self._packed.seek(0)
            shutil.copyfileobj(self._packed, stream)


class Sheet:
    """One table. If it outgrows Excel's limit of rows, it goes on in another worksheet."""

    def __init__(self, workbook: Any, name: str, headings: Sequence[str]) -> None:
        self._workbook = workbook
        self._name = _FORBIDDEN_IN_NAME.sub("", name)
        self._headings = headings
        self._widths = [min(len(heading) + 4, 24) for heading in headings]
        self._header_format = workbook.add_format(
            {"bold": True, "bg_color": "#E8EDF4", "text_wrap": True, "valign": "top"}
        )
        self._begin()

    def add(self, cells: Sequence[Cell]) -> None:
        if self.rows == _MAX_ROWS:
            self.finish()
            self._begin()
        for column, cell in enumerate(cells):
            if isinstance(cell, str):  # Never `write`, which would take a site's text for a formula or a link.
                if cell:
                    self._write_text(column, cell)
            elif isinstance(cell, bool):
                self.worksheet.write_boolean(self.rows, column, cell)
            elif cell is not None:
                self.worksheet.write_number(self.rows, column, cell)
        self.rows += 1

    def finish(self) -> None:
        self.worksheet.autofilter(0, 0, self.rows - 1, len(self._headings) - 1)
        for column, width in enumerate(self._widths):
            self.worksheet.set_column(column, column, min(max(width, _MIN_WIDTH), _MAX_WIDTH))

    def _write_text(self, column: int, text: str) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would copy this into the file as XML.
            text += " "
        self.worksheet.write_string(self.rows, column, text if len(text) <= _MAX_CELL else f"{text[: _MAX_CELL - 1]}…")
        self._widths[column] = max(self._widths[column], len(text) + 2)

    def _begin(self) -> None:
        self.worksheet = self._workbook.add_worksheet(self._free_name())
        self.worksheet.freeze_panes(1, 0)
        for column, heading in enumerate(self._headings):
            self.worksheet.write_string(0, column, heading, self._header_format)
        self.rows = 1

    def _free_name(self) -> str:
        """Return the name within Excel's limit, with a number if another worksheet has it."""
        taken = {worksheet.name.lower() for worksheet in self._workbook.worksheets()}
        name = self._name[:_MAX_NAME].strip()
        number = 1
        while name.lower() in taken:
            number += 1
            suffix = f" {number}"
            name = self._name[: _MAX_NAME - len(suffix)].strip() + suffix
        return name
