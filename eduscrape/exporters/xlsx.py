from eduscrape.exporters.base import ContainedExporter
from eduscrape.exporters.buffered import BufferedExporter
from eduscrape.report.sheets import Book, Sheet
from eduscrape.report.workbook import write_workbook
from eduscrape.results.run import Run


class XlsxExporter(BufferedExporter):
    def write_whole(self, store: Run) -> None:
        write_workbook(store, self.file, self.lang)


class FieldsXlsxExporter(ContainedExporter):
    """One sheet of the ``extract`` spider's items, all of which have the same fields."""

    _sheet: Sheet | None = None

    def write(self, item: dict[str, str | None]) -> None:
        fields = dict(self.get_serialized_fields(item, include_empty=True))
        if self._sheet is None:
            self._book = Book()
            self._sheet = self._book.sheet("records", list(fields))
        self._sheet.add(list(fields.values()))

    def write_end(self) -> None:
        if self._sheet:
            self._book.save(self.file)
