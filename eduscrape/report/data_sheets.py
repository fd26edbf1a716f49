"""The workbook's sheets of data: the teachers, each once, the documents, and a sheet for each kind of record."""

from functools import cached_property

from eduscrape.extract.records import STANDALONE_TYPE, DataRow
from eduscrape.report.document_tables import DocumentRow, document_row
from eduscrape.report.flat_tables import Cell
from eduscrape.report.formatting import section_title, tag_label
from eduscrape.report.sheets import Sheet
from eduscrape.report.worded_book import WordedBook
from eduscrape.results.record import SectionRecord
from eduscrape.results.teachers import people_in, staff_section
from eduscrape.results.typed_rows import as_shown, typed_fields, typed_value, with_types

INSTITUTION = ("name", "group")
_PERSON = ("person", "has_degree", "degree", "title", "post", "experience", "mentions")


def institution_of(record: SectionRecord) -> tuple[Cell, Cell]:
    return record["name"], record["group"]


class DataSheets:
    def __init__(self, book: WordedBook, lang: str) -> None:
        self._book = book
        self._lang = lang
        self._sheets: dict[tuple[str, ...], tuple[Sheet, list[str]]] = {}

    def add(self, record: SectionRecord) -> None:
        rows = with_types(record["records"], record["section"])
        if record["section"] == staff_section():
            for person in people_in(as_shown(rows, staff_section())):
                self._people.add([record["site"], *person, *institution_of(record)])
        for document in record.get("documents", ()):
            self._documents.add([*document_row(document, record, self._lang), *institution_of(record)])
        for row in rows:
            self._add_row(record, row)

    def _add_row(self, record: SectionRecord, row: DataRow) -> None:
        sheet, typed = self._sheet_for(record, row)
        links = []
        for field, urls in row["links"].items():
            links += [f"{field}: {url}" for url in urls]
        cells: list[Cell] = [record["site"], *row["fields"].values(), "\n".join(links), row["url"], row["source"]]
        cells += institution_of(record)
        cells += [typed_value(row, field) for field in typed]
        sheet.add(cells)

    @cached_property
    def _people(self) -> Sheet:
        return self._book.sheet("people", ("site", *_PERSON, *INSTITUTION))

    @cached_property
    def _documents(self) -> Sheet:
        texts = self._book.texts["documents"]
        headings = (texts["columns"][column] for column in DocumentRow._fields)
        return self._book.sheet(texts["sheet"], (), *headings, *self._book.headings(*INSTITUTION))

    def _sheet_for(self, record: SectionRecord, row: DataRow) -> tuple[Sheet, list[str]]:
        """Return the sheet for rows like this one, and the fields that have a typed column there."""
        kind = record["section"] if row["type"] == STANDALONE_TYPE else row["type"]
        key = (record["section"], kind, *row["fields"])
        if key not in self._sheets:
            version, lang, book = record["catalogue"], self._lang, self._book
            title_of = section_title if row["type"] == STANDALONE_TYPE else tag_label
            title = title_of(kind, lang, version)
            typed = typed_fields(row, record["section"])
            headings = [
                *(f"{tag_label(field, lang, version)} ({field})" for field in row["fields"]),
                *book.headings("links", "url", "source", *INSTITUTION),
                *(book.texts["columns"]["typed"].format(field=field) for field in typed),
            ]
            self._sheets[key] = book.sheet(f"{kind} {title}", ("site",), *headings), typed
        return self._sheets[key]
