import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from eduscrape.exporters.base import ContainedExporter
from eduscrape.report import flat_tables
from eduscrape.report.csv_writer import CsvWriter
from eduscrape.results.record import SectionRecord
from eduscrape.results.summary import SiteGrouper, SiteResult

Rows = Iterable[Iterable[flat_tables.Cell]]


class TableExporter(ContainedExporter):
    """CSV with any number of rows for an item."""

    columns: Sequence[str] = ()
    #: For a stored run that is not whole, the number of sites that it lacks. Every row then ends with it.
    lacking_sites = 0
    _writer: CsvWriter | None = None

    @classmethod
    def columns_for(cls, section_ids: Sequence[str]) -> Sequence[str]:
        """Return the columns in a run of these sections, or none if only the items can tell."""
        return cls.columns

    def rows(self, item: Any) -> Rows:
        raise NotImplementedError

    def write(self, item: Any) -> None:
        self._write_rows(self.rows(item))

    def _write_rows(self, rows: Rows) -> None:
        if self._writer is None:
            self._writer = CsvWriter(self.file)
            self._writer.write_header(self._header())
        if self.fields_to_export:
            rows = map(self._selected_cells, rows)
        if self.lacking_sites:
            rows = ([*row, self.lacking_sites] for row in rows)
        self._writer.write_rows(rows)

    def _header(self) -> Iterable[str]:
        if isinstance(self.fields_to_export, Mapping):  # It renames the columns.
            return self.fields_to_export.values()
        if self.lacking_sites:
            return [*self.columns, "lacking_sites"]
        return self.fields_to_export or self.columns

    def _selected_cells(self, row: Iterable[flat_tables.Cell]) -> list[flat_tables.Cell]:
        """Return the row's cells in the columns that ``FEED_EXPORT_FIELDS`` names."""
        cells = dict(zip(self.columns, row, strict=True))
        return [cells.get(field) for field in self.fields_to_export or ()]


class TagsExporter(TableExporter):
    """A row for each recorded tag."""

    columns = flat_tables.TAG_COLUMNS

    def rows(self, item: SectionRecord) -> Rows:
        return flat_tables.tag_rows(item)


class FindingsExporter(TableExporter):
    """A row for each finding."""

    columns = flat_tables.FINDING_COLUMNS

    def rows(self, item: SectionRecord) -> Rows:
        return flat_tables.finding_rows(item, self.lang)


class RecordsExporter(TableExporter):
    """A row for each value."""

    columns = flat_tables.RECORD_COLUMNS

    def rows(self, item: SectionRecord) -> Rows:
        return flat_tables.record_rows(item)


class SummaryExporter(TableExporter):
    """A row for each site, written when its last section arrives."""

    @classmethod
    def columns_for(cls, section_ids: Sequence[str]) -> Sequence[str]:
        return (
            *flat_tables.SUMMARY_COLUMNS,
            *section_ids,
            *flat_tables.LATER_SUMMARY_COLUMNS,
            "extra",
            *flat_tables.RANGE_COLUMNS,
        )

    def start_exporting(self) -> None:
        self._grouper = SiteGrouper()

    def rows(self, item: SectionRecord) -> Rows:
        if not self.columns:
            self._section_ids = item.get("run_sections", [item["section"]])
            self.columns = self.columns_for(self._section_ids)
        site = self._grouper.add(item)
        return [self._row(site)] if site else []

    def write_end(self) -> None:
        if self._writer:
            self._write_rows(map(self._row, self._grouper.unfinished()))

    def _row(self, site: SiteResult) -> list[flat_tables.Cell]:
        # The list's other columns share one cell, since the header is written before they are all known.
        extra = site.first.get("extra")
        return [
            *flat_tables.summary_row(site, self._section_ids),
            json.dumps(extra, ensure_ascii=False) if extra else None,
            *flat_tables.range_cells(site, self.lang),
        ]


class FieldsExporter(TableExporter):
    """A row for each of the ``extract`` spider's items, all of which have the same fields."""

    def rows(self, item: dict[str, str | None]) -> Rows:
        self.columns = list(item)
        return [item.values()]
