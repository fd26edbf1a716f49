from argparse import Namespace

from eduscrape.command_base import EduscrapeCommand
from eduscrape.exits import Exit
from eduscrape.report.console import tell


class Command(EduscrapeCommand):
    """Replaces Scrapy's ``parse``, which would print no items: our callbacks take a site, not a page."""

    requires_crawler_process = False

    def short_desc(self) -> str:
        return "Not available: to check one section, run crawl sections -a site=ADDRESS -a sections=ID"

    def run(self, args: list[str], opts: Namespace) -> None:
        tell(f"parse: {self.short_desc()}")
        self.exitcode = Exit.BAD_USAGE
