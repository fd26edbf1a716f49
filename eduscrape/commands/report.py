from argparse import ArgumentParser, Namespace
from pathlib import PurePath
from typing import Any

from eduscrape.audit.wording import messages
from eduscrape.command_base import CheckedCommand, add_history_options, add_output_option, open_history
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.exits import Exit, exiting_with
from eduscrape.exporters.base import ContainedExporter
from eduscrape.exporters.buffered import BufferedExporter
from eduscrape.exporters.csv_tables import TableExporter
from eduscrape.files.keys import is_s3, register_address, share_keys
from eduscrape.files.storage import Storage, check_not_an_input
from eduscrape.report.console import open_console, print_line, tell
from eduscrape.report.terminal import print_run, print_shortfall
from eduscrape.results.reading import load_run
from eduscrape.results.run import Run
from eduscrape.results.summary import RunTotals
from eduscrape.settings_checks import load_component


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "RESULT...|HISTORY [-o report.html] [-o report.xlsx]"

    def short_desc(self) -> str:
        return "Make reports from stored runs (files, folders or S3 prefixes) or from a history"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        add_output_option(parser, "FILE[:FORMAT]", "any feed format")
        add_history_options(parser)
        self.add_language_option(parser)

    def run(self, args: list[str], opts: Namespace) -> None:
        storage = Storage(self.settings)
        with exiting_with(Exit.BAD_USAGE):
            if not args:
                raise InputError(f"usage: report {self.syntax()}")
            outputs = self._outputs(opts.output)
            output_files = outputs.keys() - {"-"}
            for place in output_files:
                check_not_an_input(place, args)
                storage.check_writable(place)
            if self.settings["FEED_EXPORT_FIELDS"]:
                tell("FEED_EXPORT_FIELDS is ignored, since it applies only to the feeds of a crawl")
            store = open_history(args, opts) or load_run(args, storage, tell, output_files)
        with exiting_with(Exit.FAILED), store:
            console = open_console(stderr="-" in outputs)
            print_run(console, RunTotals(store.sites()), opts.lang)
            print_shortfall(console, store.shortfall, opts.lang)
            for place, feed_format in outputs.items():
                if feed_format == "html" and place != "-" and len(store.site_ids()) > 1:
                    _write_ranking(store, place, storage, opts.lang)
                    print_line(console, messages(opts.lang)["report"]["pages_hold_names"], "yellow")
                else:
                    self._export(store, place, feed_format, storage, opts.lang)
                print_line(console, messages(opts.lang)["terminal"]["stored"].format(uri=place))

    def _outputs(self, named: list[str]) -> dict[str, str]:
        """Return the format of each ``FILE[:FORMAT]``, by its address."""
        formats = [name for name, exporter in self.settings.getdict("FEED_EXPORTERS").items() if exporter]
        outputs = {}
        for output in named:
            place, _, feed_format = output.rpartition(":")
            if feed_format not in formats:
                place, feed_format = output, PurePath(output).suffix.removeprefix(".").lower()
            place = register_address(place)
            if feed_format not in formats:
                raise InputError(f"{place}: {not_one_of('format', feed_format, formats)}")
            if not issubclass(self._exporter_class(feed_format), ContainedExporter):
                raise InputError(f"{place}: report writes only eduscrape's own formats; use {feed_format} with crawl")
            outputs[place] = feed_format
        return outputs

    def _exporter_class(self, feed_format: str) -> Any:
        return load_component(self.settings["FEED_EXPORTERS"][feed_format])

    def _export(self, store: Run, place: str, feed_format: str, storage: Storage, lang: str) -> None:
        with storage.create(place) as stream:
            exporter: ContainedExporter = self._exporter_class(feed_format)(stream, lang=lang)
            if isinstance(exporter, BufferedExporter):
                exporter.write_whole(store)
                return
            if isinstance(exporter, TableExporter) and store.shortfall:
                exporter.lacking_sites = store.shortfall.lacking
            exporter.start_exporting()
            for site in store.sites(with_data=True):
                for record in site.records:
                    exporter.write(record)
            exporter.write_end()


def _write_ranking(store: Run, place: str, storage: Storage, lang: str) -> None:
    """Write the ranking, and each site's own page into a folder beside it."""
    # Scrapy imports every command on every run.
    from eduscrape.report.html import page_name, write_html, write_site_page

    name = PurePath(place).name
    folder = f"{PurePath(place).stem}_sites"
    location = place.removesuffix(name) + folder
    if is_s3(place):
        share_keys(place, location)
    for site in store.sites(with_data=True):
        with storage.create(f"{location}/{page_name(site.first['site_id'])}") as stream:
            write_site_page(store, site, stream, lang, ranking_file=name)
    with storage.create(place) as stream:
        write_html(store, stream, lang, pages_folder=folder)
