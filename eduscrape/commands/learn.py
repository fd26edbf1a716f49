from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator, Mapping
from typing import Any

from scrapy import Request
from scrapy.http import Response

from eduscrape.audit.wording import word_outcome
from eduscrape.command_base import CheckedCommand, check_output_name
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.fetch import fetch_page
from eduscrape.crawling.options.page_sources import NamedPage, parse_page_source
from eduscrape.exceptions import EduscrapeError, InputError
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.keys import register_address
from eduscrape.files.storage import Storage, check_not_an_input
from eduscrape.learn.known import read_known
from eduscrape.learn.learner import learn
from eduscrape.learn.wrapper import dump_wrapper
from eduscrape.report.console import open_console, tell
from eduscrape.report.learning import print_learning_result
from eduscrape.settings_checks import check_components
from eduscrape.spiders.base import VisitingSpider


class _PagesSpider(VisitingSpider[Mapping[NamedPage, list[Attempt]]]):
    """Fetch the pages under a crawl's scope, robots.txt and pace. Each attempt is appended to the options' list."""

    name = "learn"

    async def start(self) -> AsyncIterator[Request]:
        yield self.placeholder_request()

    async def parse(self, response: Response, **kwargs: Any) -> None:
        visits = {source.site.id: self.visit(source.site) for source in self.options}
        for source, attempts in self.options.items():
            attempts.append(await fetch_page(visits[source.site.id], source.url, adopt_redirects=True))


class Command(CheckedCommand):
    requires_crawler_process = True

    def syntax(self) -> str:
        return "PAGE... --known FILE [-o wrapper.yaml]"

    def short_desc(self) -> str:
        return "Learn a wrapper of XPaths from pages (addresses or files) and known values"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--known", metavar="FILE", help="JSON, YAML, CSV, XLSX, or an earlier run's JSON Lines")
        parser.add_argument("--aliases", metavar="FILE", help="{value: [other spellings]} in JSON or YAML")
        parser.add_argument(
            "--records", choices=("one", "many"), help="how many records a page holds (default: judged from the pages)"
        )
        parser.add_argument(
            "-o", "-O", "--output", metavar="FILE", help="where to write the wrapper (default: print it)"
        )

    def run(self, args: list[str], opts: Namespace) -> None:
        storage = Storage(self.settings)
        maxsize = self.settings.getint("LIST_MAXSIZE")
        to_stdout = opts.output in (None, "-")
        with exiting_with(Exit.BAD_USAGE):
            if not args or not opts.known:
                raise InputError(f"usage: learn {self.syntax()}")
            check_components(self.settings)
            known = read_known(storage.read(opts.known, maxsize), tell)
            aliases = read_known(storage.read(opts.aliases, maxsize), tell) if opts.aliases else {}
            sources = list(map(parse_page_source, args))
            if not to_stdout:
                opts.output = register_address(opts.output)
                check_output_name(opts.output, "YAML")
                check_not_an_input(opts.output, filter(None, [opts.known, opts.aliases, *args]))
                storage.check_writable(opts.output)
        with exiting_with(Exit.FAILED):
            result = learn(self._fetch(sources), known, aliases, opts.records)
            print_learning_result(open_console(stderr=to_stdout), result)
            if not result.wrapper.fields:
                raise EduscrapeError("no field could be placed, so no wrapper was written")
            storage.write("-" if to_stdout else opts.output, dump_wrapper(result.wrapper).encode())

    def _fetch(self, sources: list[NamedPage]) -> list[str]:
        """Return the HTML of each page. Raise ``EduscrapeError`` at the first that could not be read."""
        assert self.crawler_process
        attempts_by_source: dict[NamedPage, list[Attempt]] = {source: [] for source in sources}
        self.crawler_process.crawl(_PagesSpider, options=attempts_by_source)
        self.crawler_process.start()
        pages = []
        for source, attempts in attempts_by_source.items():
            if not attempts:
                raise EduscrapeError(f"{source.name}: not fetched")
            attempt = attempts[0]
            if not attempt.page:
                raise EduscrapeError(f"{source.name}: {word_outcome(attempt.outcome, attempt.http_status, 'en')}")
            pages.append(attempt.html.decode())
        return pages
