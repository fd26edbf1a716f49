from eduscrape.exporters.gathering import GatheringExporter
from eduscrape.results.store import ResultStore


class XlsxExporter(GatheringExporter):
    def write_whole(self, store: ResultStore) -> None:
        from eduscrape.report.workbook import write_workbook  # Scrapy imports every exporter on every run.

        write_workbook(store, self.file, self.lang)
