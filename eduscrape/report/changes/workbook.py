"""The changes as XLSX: every site, the sums by group, and each item, finding and record that came or went."""

from typing import IO

from eduscrape.audit.wording import word_finding
from eduscrape.report.changes.notes import word_item, word_note
from eduscrape.report.changes.site_rows import ChangeRow, ChangeRows, GroupChange
from eduscrape.report.changes.writer import ChangeWriter, Totals
from eduscrape.report.flat_tables import Cell
from eduscrape.report.grouping import extra_columns
from eduscrape.report.movement import NO_MOVEMENT
from eduscrape.report.worded_book import WordedBook
from eduscrape.results.diff import SiteChange

_SITE = ("site_id", "name", "group")
_FIGURES = (
    "regression", "old_disclosure", "new_disclosure", "disclosure_change", "old_score", "new_score", "score_change",
    "provisional", "old_checked_at", "checked_at", "what_changed", "old_disclosure_max", "new_disclosure_max",
    "improvement",
)  # fmt: skip


class XlsxChanges(ChangeWriter):
    def __init__(self, stream: IO[bytes], lang: str) -> None:
        super().__init__(stream, lang)
        self._rows = ChangeRows(lang)
        self._book = book = WordedBook(lang)
        self._items = book.sheet("items", (*_SITE, "change", "section", "parent", "tag", "item"))
        self._findings = book.sheet("findings", (*_SITE, "change", "section", "code", "parent", "tag", "message"))
        self._records = book.sheet("records", (*_SITE, "change", "section", "parent", "values"))

    def add(self, change: SiteChange) -> None:
        self._rows.add(change)
        site = change["site_id"], change["name"], change["group"]
        texts = self._book.texts
        for item in change["items"]:
            subject = item["section"], item["parent"], item["tag"]
            self._items.add([*site, texts["diff"][item["change"]], *subject, word_item(item, self.lang)])
        for word, findings in (("new", change["new_findings"]), ("fixed", change["fixed_findings"])):
            for finding in findings:
                about = finding["section"], finding["code"], finding["parent"], finding["tag"]
                self._findings.add([*site, texts["diff"][word], *about, word_finding(finding, self.lang)[0]])
        for word, rows in (("added_record", change["added_records"]), ("removed_record", change["removed_records"])):
            for row in rows:
                values = "\n".join(f"{field}: {value}" for field, value in row["fields"].items() if value)
                self._records.add([*site, texts["trends"][word], row["section"], row["type"], values])

    def finish(self, totals: Totals) -> None:
        book = self._book
        rows = self._rows.in_order
        extra = extra_columns(rows)
        changes = book.sheet("changes", (*_SITE, *_FIGURES), *extra)
        for row in rows:
            changes.add([row.site_id, row.name, row.group, *self._figures(row), *map(row.extra.get, extra)])
        leading = [changes]
        for column, groups in self._rows.group_tables.items():
            sheet = book.group_sheet(column, GroupChange._fields)
            for group in groups:
                sheet.add(group)
            leading.append(sheet)
        book.put_first(leading)
        book.warn_of(totals.old_shortfall, "old_shortfall")
        book.warn_of(totals.shortfall)
        book.save(self.stream)

    def _figures(self, row: ChangeRow) -> list[Cell]:
        """Return the cells under ``_FIGURES``."""
        movement = row.movement or NO_MOVEMENT
        notes = [word_note(note, self.lang) for note in row.notes]
        return [
            movement.regression,
            *row.disclosure,
            movement.disclosure,
            *row.score,
            movement.score,
            row.provisional,
            *row.checked_at,
            "\n".join(notes),
            *row.disclosure_max,
            row.is_improvement,
        ]
