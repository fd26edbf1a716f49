"""A workbook whose sheets and columns are named in the reader's language."""

from collections.abc import Sequence
from typing import IO

from eduscrape.audit.wording import messages
from eduscrape.report.sheets import Book, Sheet
from eduscrape.results.run import Shortfall


class WordedBook:
    def __init__(self, lang: str) -> None:
        self.texts = messages(lang)
        self._book = Book()
        self._warnings: Sheet | None = None

    def headings(self, *columns: str) -> list[str]:
        return [self.texts["columns"][column] for column in columns]

    def sheet(self, name: str, columns: Sequence[str], *more_headings: str) -> Sheet:
        return self._book.sheet(self.texts["sheets"].get(name, name), [*self.headings(*columns), *more_headings])

    def group_sheet(self, column: str | None, columns: Sequence[str]) -> Sheet:
        """Return a sheet whose first column holds the groups that a column of the list makes."""
        if column is None:
            return self.sheet("groups", columns)
        return self._book.sheet(f"{self.texts['sheets']['groups']} {column}", [column, *self.headings(*columns[1:])])

    def warn_of(self, shortfall: Shortfall | None, message: str = "shortfall") -> None:
        """Add a warning if the run lacks sites. The workbook then opens at it, and no other sheet moves."""
        if shortfall:
            self._warnings = self._warnings or self.sheet("warning", ("warning",))
            self._warnings.add([self.texts["history"][message].format_map(shortfall._asdict())])
            self._warnings.worksheet.set_tab_color("red")
            self._warnings.worksheet.activate()

    def put_first(self, sheets: Sequence[Sheet]) -> None:
        self._book.put_first(sheets)

    def save(self, stream: IO[bytes]) -> None:
        self._book.save(stream)
