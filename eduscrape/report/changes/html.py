"""The changes as a self-contained HTML page."""

from typing import IO

from eduscrape.report.changes.site_rows import ChangeRows
from eduscrape.report.changes.writer import ChangeWriter, Totals
from eduscrape.results.diff import SiteChange


class HtmlChanges(ChangeWriter):
    def __init__(self, stream: IO[bytes], lang: str) -> None:
        super().__init__(stream, lang)
        self._rows = ChangeRows(lang)

    def add(self, change: SiteChange) -> None:
        self._rows.add(change)

    def finish(self, totals: Totals) -> None:
        from eduscrape.report.html import render_page  # Scrapy imports every command on every run.

        rows, tables = self._rows.in_order, self._rows.group_tables
        render_page("changes.html", self.stream, self.lang, totals=totals, rows=rows, tables=tables)
