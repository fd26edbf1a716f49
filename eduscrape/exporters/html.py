from eduscrape.exporters.buffered import BufferedExporter
from eduscrape.results.run import Run


class HtmlExporter(BufferedExporter):
    def write_whole(self, store: Run) -> None:
        from eduscrape.report.html import write_html  # Scrapy imports every exporter on every run.

        write_html(store, self.file, self.lang)
