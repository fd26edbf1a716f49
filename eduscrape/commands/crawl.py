import json
from argparse import Namespace
from contextlib import suppress
from typing import Any

from scrapy.commands import crawl
from scrapy.crawler import Crawler
from scrapy.settings import SETTINGS_PRIORITIES, Settings

from eduscrape.audit.summary import RunTotals
from eduscrape.audit.wording import messages
from eduscrape.crawling.limits import check_limits
from eduscrape.crawling.options import RunOptions
from eduscrape.exceptions import EduscrapeError, InputError, not_one_of
from eduscrape.exits import Exit, exiting_with
from eduscrape.extensions.tally import Tally
from eduscrape.extensions.watch import WatchForLosses
from eduscrape.report.console import open_console, plain, print_line, tell
from eduscrape.report.terminal import print_run
from eduscrape.spiders.base import VisitingSpider
from eduscrape.storage.places import Places
from eduscrape.storage.preflight import STDOUT, check_feeds
from eduscrape.storage.s3 import move_keys_from_settings, move_keys_from_uri


class Command(crawl.Command):
    """Scrapy's ``crawl``, with its input checked first and an exit status that tells the truth."""

    settings: Settings

    def process_options(self, args: list[str], opts: Namespace) -> None:
        for outputs in filter(None, (opts.output, opts.overwrite_output)):
            outputs[:] = map(move_keys_from_uri, outputs)
        with exiting_with(Exit.BAD_USAGE):
            super().process_options(args, opts)
            check_limits(self.settings)
        move_keys_from_settings(self.settings)
        feeds = {move_keys_from_uri(str(uri)): options for uri, options in self.settings.getdict("FEEDS").items()}
        self.settings.delete("FEEDS", priority="cmdline")
        self.settings.set("FEEDS", feeds, priority="cmdline")
        opts.spargs = {name: move_keys_from_uri(value) for name, value in opts.spargs.items()}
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
        for remark in getattr(options, "remarks", ()):
            tell(remark)
        self.crawler_process.crawl(crawler, **opts.spargs, options=options)
        self.crawler_process.start()

        watch = None if self.crawler_process.bootstrap_failed else crawler.get_extension(WatchForLosses)
        failure = watch.failure() if watch else "the crawl could not start"
        self.exitcode, problem = (Exit.FAILED, failure) if failure else (Exit.DONE, None)
        tally = crawler.get_extension(Tally) if watch else None
        if watch:
            self._print_results(crawler, tally.totals if tally else None, watch.stored, getattr(options, "lang", "en"))
        if tally and not failure:
            self.exitcode, problem = _judge(tally.totals, options)
        if problem:
            tell(problem)
        with exiting_with(Exit.FAILED):
            self._store_summary(complete=not failure, problem=problem, sites=tally.totals.sites if tally else 0)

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
            Places(self.settings).write(uri, json.dumps({"format": 1, **summary}).encode())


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
