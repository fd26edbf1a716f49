from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path

from eduscrape.audit.wording import messages, word_outcome
from eduscrape.command_base import CheckedCommand
from eduscrape.crawling.options.run_options import ARGUMENTS, RunOptions, parse_options
from eduscrape.exceptions import EduscrapeError, InputError
from eduscrape.exits import Exit, exiting_with
from eduscrape.extensions.failures import TrackFailures
from eduscrape.fix.site_pages import FetchedSite
from eduscrape.markup.parser_version import old_parser_warning
from eduscrape.report.console import open_console, tell
from eduscrape.settings_checks import check_components
from eduscrape.spiders.collecting import Collected, CollectingSpider

_SHARED_ARGUMENTS = ("profile", "catalogue", "sections")


class Command(CheckedCommand):
    requires_crawler_process = True

    def syntax(self) -> str:
        return "SITE -o OUT [--profile P] [--catalogue C] [--sections IDS] [--lang L]"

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
            given = {name: value for name in _SHARED_ARGUMENTS if (value := getattr(opts, f"crawl_{name}")) is not None}
            options = parse_options({"site": args[0], "lang": opts.lang, "links": "off", **given}, self.settings)
            folder, local = Path(opts.output).expanduser(), options.sites[0].local_path
            check_output_folder(folder, local)
        if warning := old_parser_warning():
            tell(warning)
        with exiting_with(Exit.FAILED):
            fixed = fix_site(self._fetch(options))
            write_output_folder(folder, output_files(fixed), local)
            print_fix(open_console(), fixed, folder)

    def _fetch(self, options: RunOptions) -> FetchedSite:
        assert self.crawler_process
        collected, crawler = Collected(), self.crawler_process.create_crawler(CollectingSpider)
        self.crawler_process.crawl(crawler, name="fix", options=options, collected=collected)
        self.crawler_process.start()
        _check_certificates(collected.unverified_certificates, options.lang)
        failures = crawler.get_extension(TrackFailures)
        reason = crawler.stats.get_value("finish_reason")
        is_whole = reason == "finished" and len(collected.items) == len(options.section_ids)
        if problem := (failures and failures.failure_so_far()) or (not is_whole and "the crawl was stopped"):
            raise EduscrapeError(f"nothing was written: {problem}")
        if not any(item.pages.read for item in collected.items):
            attempts = [item.pages.fetched[0] for item in collected.items if item.pages.status == "unreachable"]
            cause = word_outcome(attempts[0].outcome, attempts[0].http_status, "en") if attempts else None
            if cause:
                raise EduscrapeError(f"nothing was written, since no section could be read: {cause}")
        return collected.site()


def _check_certificates(unverified: Mapping[str, str], lang: str) -> None:
    """Whoever can alter the pages on their way here could have their own code published on the site."""
    texts = messages(lang)["fix_certificate"]
    for host, cause in unverified.items():
        raise EduscrapeError(texts["refusal"].format(host=host, cause=texts[cause]))
