import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path

from scrapy.crawler import Crawler

from eduscrape.audit.wording import messages, word_outcome
from eduscrape.command_base import CheckedCommand
from eduscrape.crawling.options.run_options import ARGUMENTS, RunOptions, parse_options
from eduscrape.exceptions import EduscrapeError, InputError
from eduscrape.exits import Exit, exiting_with
from eduscrape.extensions.failures import TrackFailures
from eduscrape.files.keys import register_address
from eduscrape.fix.site_pages import FetchedSite
from eduscrape.report.console import open_console, tell
from eduscrape.settings_checks import check_components
from eduscrape.spiders.collecting import Collected, CollectingSpider

_SHARED_ARGUMENTS = ("profile", "catalogue", "sections")


class Command(CheckedCommand):
    requires_crawler_process = True

    def syntax(self) -> str:
        return "SITE -o OUT [--profile P] [--catalogue C] [--sections IDS] [--corrections FILE] [--lang L]"

    def short_desc(self) -> str:
        return "Write the markup into copies of a site's own pages"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("-o", "-O", "--output", metavar="OUT", help="a new or empty folder for the result")
        for name in _SHARED_ARGUMENTS:
            described = f"{ARGUMENTS[name].description} (default: {ARGUMENTS[name].default})"
            parser.add_argument(f"--{name}", dest=f"crawl_{name}", metavar=name.upper(), help=described)
        # Ours replaces Scrapy's own --profile. Given opts.profile, Scrapy writes cProfile's stats over that file.
        parser.set_defaults(profile=None)
        parser.add_argument("--corrections", metavar="FILE", help=ARGUMENTS["corrections"].description)
        self.add_language_option(parser)
        parser.epilog = f"SITE is {ARGUMENTS['site'].description}.\n\nexample:\n  eduscrape fix demo-school -o fixed"

    def run(self, args: list[str], opts: Namespace) -> None:
        # Scrapy imports every command on every run.
        from eduscrape.fix.fixer import fix_site
        from eduscrape.fix.output import output_files
        from eduscrape.fix.output_folder import check_output_folder, write_output_folder
        from eduscrape.fix.printing import print_fix

        with exiting_with(Exit.BAD_USAGE):
            if len(args) != 1 or not opts.output:
                raise InputError(f"usage: fix {self.syntax()}")
            if "://" in opts.output or opts.output == "-":
                raise InputError(f"{opts.output}: fix writes to a local folder")
            check_components(self.settings)
            options = parse_options(spider_arguments(args[0], opts), self.settings)
            folder = Path(opts.output).expanduser()
            site_path = options.sites[0].local_path
            check_output_folder(folder, site_path)
        for remark in options.remarks:
            tell(remark)
        with exiting_with(Exit.FAILED):
            fixed = fix_site(self.fetch(options))
            write_output_folder(folder, output_files(fixed), site_path)
            print_fix(open_console(), fixed, folder)

    def fetch(self, options: RunOptions) -> FetchedSite:
        """Return the site's pages. Raise ``EduscrapeError`` if the crawl's result cannot be trusted."""
        assert self.crawler_process
        collected = Collected()
        crawler = self.crawler_process.create_crawler(CollectingSpider)
        self.crawler_process.crawl(crawler, name="fix", options=options, collected=collected)
        handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
        self.crawler_process.start()
        for number, handler in handlers.items():  # Scrapy's own would only stop a crawl, and ignore what follows it.
            signal.signal(number, handler)
        _check_certificates(collected.unverified_certificates, options.lang)
        _check_finished(crawler, collected, options)
        _check_reachable(collected, options.lang)
        return collected.site()


def spider_arguments(site: str, opts: Namespace) -> dict[str, str]:
    arguments = {"site": site, "lang": opts.lang, "links": "off"}
    for name in _SHARED_ARGUMENTS:
        value = getattr(opts, f"crawl_{name}")
        if value is not None:
            arguments[name] = value
    if opts.corrections is not None:
        arguments["corrections"] = register_address(opts.corrections)
    return arguments


def _check_certificates(unverified: Mapping[str, str], lang: str) -> None:
    """Refuse a site whose certificate fails: whoever can alter its pages in transit could get their code published."""
    if not unverified:
        return
    texts = messages(lang)["fix_certificate"]
    host, cause = next(iter(unverified.items()))
    raise EduscrapeError(texts["refusal"].format(host=host, cause=texts[cause]))


def _check_finished(crawler: Crawler, collected: Collected, options: RunOptions) -> None:
    texts = messages(options.lang)["fix_failures"]
    failures = crawler.get_extension(TrackFailures)
    if failures and (failure := failures.failure_so_far()):
        raise EduscrapeError(texts["failed"].format(failure=failure))
    if crawler.stats.get_value("finish_reason") != "finished" or len(collected.items) != len(options.section_ids):
        raise EduscrapeError(texts["stopped"])


def _check_reachable(collected: Collected, lang: str) -> None:
    """Raise ``EduscrapeError`` if no page was read and a section was unreachable, rather than merely missing."""
    if any(item.pages.read for item in collected.items):
        return
    for item in collected.items:
        if item.pages.status == "unreachable":
            attempt = item.pages.fetched[0]
            cause = word_outcome(attempt.outcome, attempt.http_status, lang)
            raise EduscrapeError(messages(lang)["fix_failures"]["unreachable"].format(cause=cause))
