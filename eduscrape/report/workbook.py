"""A run as an XLSX workbook: summary, findings, tags, disclosure, people, and a sheet for each kind of record."""

from typing import IO

from eduscrape.report import flat_tables
from eduscrape.report.data_sheets import INSTITUTION, DataSheets, institution_of
from eduscrape.report.formatting import section_title, span
from eduscrape.report.grouping import extra_columns
from eduscrape.report.movement import NO_MOVEMENT
from eduscrape.report.ranking import GroupStatistics, Ranking, RankingRow, SectionCell, rank_sites
from eduscrape.report.sheets import Sheet
from eduscrape.report.worded_book import WordedBook
from eduscrape.results.run import Run
from eduscrape.results.summary import SiteResult

_MOVEMENT = ("disclosure_change", "score_change", "regression")
_HEAT = {
    "type": "3_color_scale",
    "min_type": "num",
    "min_value": 0,
    "min_color": "#F4B6B0",
    "mid_type": "num",
    "mid_value": 70,
    "mid_color": "#FCE9B0",
    "max_type": "num",
    "max_value": 100,
    "max_color": "#B7E1C3",
}


def write_workbook(store: Run, stream: IO[bytes], lang: str) -> None:
    writer = _Writer(lang)
    book, ranking = writer.book, rank_sites(store)
    writer.write_summary(store, ranking)
    if len(ranking.sites) > 1:
        writer.write_overview(ranking)
    findings = book.sheet("findings", (*flat_tables.FINDING_COLUMNS, *INSTITUTION))
    tags = book.sheet("tags", (*flat_tables.TAG_COLUMNS, *INSTITUTION))
    writer.write_disclosure(store, ranking)
    items = book.sheet("items", (*flat_tables.ITEM_COLUMNS, *INSTITUTION))
    book.warn_of(store.shortfall)
    data = DataSheets(book, lang)
    for site in store.sites(with_data=True):
        for record in site.records:
            for sheet, rows in (
                (findings, flat_tables.finding_rows(record, lang)),
                (tags, flat_tables.tag_rows(record)),
                (items, flat_tables.item_rows(record, lang)),
            ):
                for row in rows:
                    sheet.add([*row, *institution_of(record)])
            data.add(record)
    book.save(stream)


class _Writer:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.book = WordedBook(lang)
        self.texts = self.book.texts

    def write_summary(self, store: Run, ranking: Ranking) -> None:
        """Write the ranking, with each section's score or, where it has none, its status."""
        columns = (*flat_tables.SUMMARY_COLUMNS, "rank")
        movement_columns = _MOVEMENT if store.has_history else ()
        later = self.book.headings(*flat_tables.LATER_SUMMARY_COLUMNS, *movement_columns, *flat_tables.RANGE_COLUMNS)
        extra = extra_columns(ranking.sites)
        sheet = self.book.sheet("summary", columns, *self._section_titles(store), *later, *extra)
        for row in ranking.sites:
            site = store.site(row.site_id)
            if site:
                sheet.add([*self._summary_cells(store, row, site), *map(row.extra.get, extra)])
        _colour(sheet, len(columns), len(store.section_ids) + 1)

    def _summary_cells(self, store: Run, row: RankingRow, site: SiteResult) -> list[flat_tables.Cell]:
        summary = flat_tables.summary_row(site, ())
        before_sections = len(flat_tables.SUMMARY_COLUMNS)
        cells = [*summary[:before_sections], row.rank]
        for section in store.section_ids:
            cell = row.sections.get(section, SectionCell())
            cells.append(self.texts["statuses"][cell.status] if cell.score is None else cell.score)
        cells += summary[before_sections:]
        if store.has_history:
            cells += row.movement or NO_MOVEMENT
        return cells + flat_tables.range_cells(site, self.lang)

    def write_disclosure(self, store: Run, ranking: Ranking) -> None:
        """Write the ranking again with each section's disclosure, which is a range as text where it is not settled."""
        columns = ("rank", "site_id", "name", "group", "disclosure", "score")
        sheet = self.book.sheet(
            "disclosure", columns, *self._section_titles(store), *self.book.headings("disclosure_max")
        )
        for site in ranking.sites:
            cells = (site.sections.get(section, SectionCell()) for section in store.section_ids)
            figures = [site.disclosure, site.score, *map(self._disclosure, cells), site.disclosure_max]
            sheet.add([site.rank, site.site_id, site.name, site.group, *figures])
        _colour(sheet, columns.index("disclosure"), len(store.section_ids) + 2)

    def _disclosure(self, cell: SectionCell) -> flat_tables.Cell:
        if cell.disclosure_max not in (None, cell.disclosure):
            return span(cell.disclosure, cell.disclosure_max, self.lang)
        if cell.disclosure is not None:
            return cell.disclosure
        if cell.score is None:
            return str(self.texts["statuses"][cell.status])
        return str(self.texts["states"]["nothing_due" if cell.measures_disclosure else "not_measured"])

    def _section_titles(self, store: Run) -> list[str]:
        return [section_title(section, self.lang) for section in store.section_ids]

    def write_overview(self, ranking: Ranking) -> None:
        for table in ranking.group_tables:
            sheet = self.book.group_sheet(table.column, GroupStatistics._fields)
            for figures in table.groups:
                sheet.add(figures)
        sheet = self.book.sheet("faults", ("fault", "code", "section", "parent", "tag", "sites"))
        for fault, sites in ranking.commonest_faults:
            sheet.add([self.texts["findings"].get(fault.code, {}).get("title"), *fault, len(sites)])


def _colour(sheet: Sheet, first_column: int, columns: int) -> None:
    sheet.worksheet.conditional_format(1, first_column, sheet.rows, first_column + columns - 1, _HEAT)
