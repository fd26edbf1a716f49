import os
from argparse import ArgumentParser, Namespace
from pathlib import PurePath

from scrapy.commands import ScrapyCommand
from scrapy.settings import Settings

from eduscrape.audit.wording import default_language, languages
from eduscrape.crawling.options.limits import check_limits
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.keys import KEY_SETTINGS, register_address

# Formats that neither `diff` nor `learn` writes. A name that promises one of them would mislead.
_OTHER_FORMATS = frozenset(
    {"csv", "docx", "gz", "htm", "html", "jl", "jsonl", "jsonlines", "ods", "pdf", "xls", "xlsx", "xml"}
)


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
        args[:] = map(register_address, args)

    def add_language_option(self, parser: ArgumentParser) -> None:
        parser.add_argument("--lang", choices=languages(), default=default_language(), help="default: by locale")


def move_keys_from_settings(settings: Settings) -> None:
    """Move S3 keys to the environment, since Scrapy logs every setting that differs from its default."""
    for name in KEY_SETTINGS:
        if settings.get(name):
            os.environ[name] = settings[name]
            settings.set(name, None, priority="cmdline")


def check_output_name(output: str, written_format: str) -> None:
    """For a command that writes one format only."""
    named = PurePath(output).suffix.lower().removeprefix(".").rpartition(":")[2]
    if named in _OTHER_FORMATS:
        raise InputError(
            f"{output}: this command writes only {written_format}, not {named}; name a .{written_format.lower()} file"
        )
