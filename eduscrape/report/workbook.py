"""A run as an XLSX workbook: summary, findings, tags, disclosure, and a sheet for each kind of record."""

from functools import cached_property
from typing import IO

from eduscrape.audit.wording import messages
from eduscrape.extract.records import STANDALONE_TYPE, DataRow
from eduscrape.report import flat_tables
from eduscrape.report.document_tables import DocumentRow, document_row
from eduscrape.report.formatting import section_title, tag_label
from eduscrape.report.ranking import GroupStatistics, Ranking, SectionCell, rank_sites
from eduscrape.report.sheets import Book, Sheet
from eduscrape.results.record import SectionRecord
from eduscrape.results.run import Run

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
    ranking = rank_sites(store.sites())
    writer.write_summary(store, ranking)
    if len(ranking.ranked) + len(ranking.provisional) > 1:
        writer.write_overview(ranking)
    findings, tags = (
        writer.sheet("findings", flat_tables.FINDING_COLUMNS),
        writer.sheet("tags", flat_tables.TAG_COLUMNS),
    )
    writer.write_disclosure(store, ranking)
    items = writer.sheet("items", flat_tables.ITEM_COLUMNS)
    for site in store.sites(with_data=True):
        for record in site.records:
            for row in flat_tables.finding_rows(record, lang):
                findings.add(row)
            for row in flat_tables.tag_rows(record):
                tags.add(row)
            for row in flat_tables.item_rows(record, lang):
                items.add(row)
            for data_row in record["records"]:
                writer.write_data(record, data_row)
            writer.write_documents(record)
    writer.book.save(stream)


class _Writer:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.texts = messages(lang)
        self.book = Book()
        self._data_sheets: dict[tuple[str, ...], Sheet] = {}

    def sheet(self, name: str, columns: tuple[str, ...], *more_headings: str) -> Sheet:
        headings = [*(self.texts["columns"][column] for column in columns), *more_headings]
        return self.book.sheet(self.texts["sheets"].get(name, name), headings)

    def write_summary(self, store: Run, ranking: Ranking) -> None:
        """The ranking, with each section's score or, where it has none, its status."""
        columns = (*flat_tables.SUMMARY_COLUMNS, "rank")
        later = (self.texts["columns"][column] for column in flat_tables.LATER_SUMMARY_COLUMNS)
        sheet = self.sheet("summary", columns, *self._section_titles(store), *later)
        for standing in [*ranking.ranked, *ranking.provisional]:
            if site := store.site(standing.site_id):
                cells = (standing.sections.get(section, SectionCell()) for section in store.section_ids)
                scores = [self.texts["statuses"][cell.status] if cell.score is None else cell.score for cell in cells]
                row, released = flat_tables.summary_row(site, ()), len(flat_tables.SUMMARY_COLUMNS)
                sheet.add([*row[:released], standing.rank, *scores, *row[released:]])
        _colour(sheet, len(columns), len(store.section_ids) + 1)

    def write_disclosure(self, store: Run, ranking: Ranking) -> None:
        """The ranking again, with both figures side by side and each section's disclosure."""
        columns = ("rank", "site_id", "name", "group", "disclosure", "score")
        sheet = self.sheet("disclosure", columns, *self._section_titles(store))
        for site in [*ranking.ranked, *ranking.provisional]:
            cells = (site.sections.get(section, SectionCell()) for section in store.section_ids)
            figures = [site.disclosure, site.score, *map(self._disclosure, cells)]
            sheet.add([site.rank, site.site_id, site.name, site.group, *figures])
        _colour(sheet, columns.index("disclosure"), len(store.section_ids) + 2)

    def _disclosure(self, cell: SectionCell) -> flat_tables.Cell:
        if cell.disclosure is not None:
            return cell.disclosure
        if cell.score is None:
            return str(self.texts["statuses"][cell.status])
        return str(self.texts["states"]["unknown" if cell.measures_disclosure else "not_measured"])

    def _section_titles(self, store: Run) -> list[str]:
        return [section_title(section, self.lang) for section in store.section_ids]

    def write_overview(self, ranking: Ranking) -> None:
        if ranking.groups:
            sheet = self.sheet("groups", GroupStatistics._fields)
            for figures in ranking.groups:
                sheet.add(figures)
        sheet = self.sheet("faults", ("fault", "code", "section", "parent", "tag", "sites"))
        for fault, sites in ranking.commonest_faults:
            sheet.add([self.texts["findings"].get(fault.code, {}).get("title"), *fault, len(sites)])

    def write_documents(self, record: SectionRecord) -> None:
        for document in record.get("documents", ()):
            self._documents_sheet.add(document_row(document, record, self.lang))

    @cached_property
    def _documents_sheet(self) -> Sheet:
        texts = self.texts["documents"]
        return self.book.sheet(texts["sheet"], [texts["columns"][column] for column in DocumentRow._fields])

    def write_data(self, record: SectionRecord, row: DataRow) -> None:
        kind = record["section"] if row["type"] == STANDALONE_TYPE else row["type"]
        key = (record["section"], kind, *row["fields"])
        if key not in self._data_sheets:
            version = record["catalogue"]
            title = (section_title if row["type"] == STANDALONE_TYPE else tag_label)(kind, self.lang, version)
            headings = [f"{tag_label(field, self.lang, version)} ({field})" for field in row["fields"]]
            trailing = [self.texts["columns"][column] for column in ("links", "url", "source")]
            self._data_sheets[key] = self.sheet(f"{kind} {title}", ("site",), *headings, *trailing)
        links = "\n".join(f"{field}: {url}" for field, urls in row["links"].items() for url in urls)
        self._data_sheets[key].add([record["site"], *row["fields"].values(), links, row["url"], row["source"]])


def _colour(sheet: Sheet, first_column: int, columns: int) -> None:
    sheet.worksheet.conditional_format(1, first_column, sheet.rows, first_column + columns - 1, _HEAT)
