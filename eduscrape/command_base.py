from argparse import ArgumentParser, Namespace

from scrapy.commands import ScrapyCommand
from scrapy.settings import Settings

from eduscrape.audit.wording import default_language, languages
from eduscrape.crawling.limits import check_limits
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.exits import Exit, exiting_with
from eduscrape.storage.s3 import move_keys_from_settings


class CheckedCommand(ScrapyCommand):
    """A command that refuses an unknown option. Scrapy would pass it on as one more file name."""

    requires_project = True
    requires_crawler_process = False
    settings: Settings

    def process_options(self, args: list[str], opts: Namespace) -> None:
        with exiting_with(Exit.BAD_USAGE):
            super().process_options(args, opts)
            check_limits(self.settings)
            if unknown := next((arg for arg in args if arg.startswith("-")), None):
                options = [f"--{name.replace('_', '-')}" for name in vars(opts)]
                raise InputError(not_one_of("option", unknown.partition("=")[0], options))
        move_keys_from_settings(self.settings)

    def add_language_option(self, parser: ArgumentParser) -> None:
        parser.add_argument("--lang", choices=languages(), default=default_language(), help="default: by locale")
