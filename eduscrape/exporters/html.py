from eduscrape.exporters.buffered import BufferedExporter
from eduscrape.results.store import ResultStore


class HtmlExporter(BufferedExporter):
    def write_whole(self, store: ResultStore) -> None:
        from eduscrape.report.html import write_html  # Scrapy imports every exporter on every run.

        write_html(store, self.file, self.lang)
