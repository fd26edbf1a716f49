import json
import sys
from argparse import Namespace
from contextlib import suppress
from typing import Any

from scrapy.commands import crawl
from scrapy.crawler import Crawler
from scrapy.settings import SETTINGS_PRIORITIES, Settings

from eduscrape.audit.wording import messages
from eduscrape.command_base import move_keys_from_settings
from eduscrape.crawling.options.limits import check_limits
from eduscrape.crawling.options.run_options import RunOptions
from eduscrape.exceptions import EduscrapeError, InputError, StorageError, not_one_of
from eduscrape.exits import Exit, exiting_with
from eduscrape.extensions.feed_checks import STDOUT, check_feeds
from eduscrape.extensions.tally import Tally
from eduscrape.extensions.watch import WatchForLosses
from eduscrape.files.keys import register_address
from eduscrape.files.local import checking_stdout
from eduscrape.files.storage import Storage
from eduscrape.markup.parser_version import old_parser_warning
from eduscrape.report.console import open_console, plain, print_line, tell
from eduscrape.report.terminal import print_run
from eduscrape.results.summary import RunTotals
from eduscrape.spiders.base import VisitingSpider


class Command(crawl.Command):
    """Scrapy's ``crawl``, with its input checked first and an exit status that tells the truth."""

    settings: Settings

    def process_options(self, args: list[str], opts: Namespace) -> None:
        for outputs in filter(None, (opts.output, opts.overwrite_output)):
            outputs[:] = map(self._register_output, outputs)
        with exiting_with(Exit.BAD_USAGE):
            super().process_options(args, opts)
            check_limits(self.settings)
        move_keys_from_settings(self.settings)
        feeds = {register_address(str(uri)): options for uri, options in self.settings.getdict("FEEDS").items()}
        for uri in feeds.keys() & {self._split_format(output)[0] for output in opts.output or ()}:
            feeds[uri] = {"overwrite": False, **feeds[uri]}  # On S3, Scrapy's -o would replace the object.
        self.settings.delete("FEEDS", priority="cmdline")
        self.settings.set("FEEDS", feeds, priority="cmdline")
        if summary_uri := self.settings["RUN_SUMMARY_URI"]:
            self.settings.set("RUN_SUMMARY_URI", register_address(summary_uri), priority="cmdline")
        opts.spargs = {name: register_address(value) for name, value in opts.spargs.items()}
        if self.settings["LOG_FILE"] and self.settings.getpriority("LOG_LEVEL") == SETTINGS_PRIORITIES["project"]:
            self.settings.set("LOG_LEVEL", "INFO")

    def run(self, args: list[str], opts: Namespace) -> None:
        assert self.crawler_process
        with exiting_with(Exit.BAD_USAGE):
            try:
                crawler, options = self._prepare(args, opts.spargs)
            except EduscrapeError as error:
                with suppress(EduscrapeError):
                    self._store_summary(complete=False, problem=str(error), sites=0)
                raise
        for remark in filter(None, (old_parser_warning(), *getattr(options, "remarks", ()))):
            tell(remark)
        self.crawler_process.crawl(crawler, **opts.spargs, options=options)
        self.crawler_process.start()

        watch = None if self.crawler_process.bootstrap_failed else crawler.get_extension(WatchForLosses)
        failure = watch.failure() if watch else "the crawl could not start"
        self.exitcode, problem = (Exit.FAILED, failure) if failure else (Exit.DONE, None)
        tally = crawler.get_extension(Tally) if watch else None
        if tally and not failure:
            self.exitcode, problem = _judge(tally.totals, options)
        if watch:
            try:
                with checking_stdout(sys.stdout):
                    totals, lang = tally.totals if tally else None, getattr(options, "lang", "en")
                    self._print_results(crawler, totals, watch.stored, lang)
            except StorageError as error:  # The feeds are stored, so the summary must be too.
                self.exitcode, problem = Exit.FAILED, problem or str(error)
        if problem:
            tell(problem)
        with exiting_with(Exit.FAILED):
            self._store_summary(complete=not failure, problem=problem, sites=tally.totals.sites if tally else 0)

    def _register_output(self, output: str) -> str:
        uri, format_suffix = self._split_format(output)
        return register_address(uri) + format_suffix

    def _split_format(self, output: str) -> tuple[str, str]:
        uri, colon, feed_format = output.rpartition(":")
        is_format = colon and feed_format in self.settings.getwithbase("FEED_EXPORTERS")
        return (uri, colon + feed_format) if is_format else (output, "")

    def _prepare(self, args: list[str], arguments: dict[str, str]) -> tuple[Crawler, Any]:
        assert self.crawler_process
        spiders = self.crawler_process.spider_loader.list()
        if len(args) != 1:
            raise InputError(f"name one spider ({', '.join(spiders)}), and give each argument its own -a")
        if args[0] not in spiders:
            raise InputError(not_one_of("spider", args[0], spiders))
        crawler = self.crawler_process.create_crawler(args[0])
        spider = crawler.spidercls
        assert issubclass(spider, VisitingSpider)
        options = spider.parse_options(arguments, crawler.settings)
        parameters = {"name": spider.name, **arguments, **spider.feed_parameters(options)}
        check_feeds(crawler.settings, parameters, filter(None, map(arguments.get, spider.input_arguments)))
        return crawler, options

    def _print_results(self, crawler: Crawler, totals: RunTotals | None, stored: list[str], lang: str) -> None:
        feeds, texts = self.settings.getdict("FEEDS"), messages(lang)["terminal"]
        console = open_console(stderr=any(uri in (STDOUT, "/dev/stdout") for uri in feeds))
        if totals:
            print_run(console, totals, lang)
        else:
            console.print(texts["extracted"].format(count=crawler.stats.get_value("item_scraped_count", 0)))
        for uri in stored:
            if uri != STDOUT:
                print_line(console, texts["stored"].format(uri=uri))
        if not feeds and totals and totals.sites > totals.unreachable:
            console.print(plain(texts["report_hint"], "dim"))

    def _store_summary(self, **summary: object) -> None:
        if uri := self.settings["RUN_SUMMARY_URI"]:
            Storage(self.settings).write(uri, json.dumps({"format": 1, **summary}).encode())


def _judge(totals: RunTotals, options: RunOptions) -> tuple[Exit, str | None]:
    if totals.unreachable == totals.sites:
        return Exit.FAILED, "no site could be reached"
    if options.min_score is None:
        return Exit.DONE, None
    if provisional := totals.provisional:
        return Exit.FAILED, f"min_score cannot be judged; sites with pages that could not be read: {provisional}"
    if below := sum(score < options.min_score for score in totals.final_scores):
        return Exit.FELL_SHORT, f"sites below min_score={options.min_score:g}: {below}"
    return Exit.DONE, None
