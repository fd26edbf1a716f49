import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Mapping
from datetime import date
from pathlib import PurePath

from scrapy.commands import ScrapyCommand
from scrapy.settings import Settings

from eduscrape.addon import Addon
from eduscrape.audit.wording import default_language, languages
from eduscrape.crawling.options.arguments import Argument
from eduscrape.crawling.options.limits import check_limits
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.keys import KEY_SETTINGS, register_address
from eduscrape.results.history.database import is_history
from eduscrape.results.history.history_run import HistoryRun
from eduscrape.settings_checks import check_supported, dictionary_mistake

# A name that promises one of these formats would mislead if the file held another.
_OTHER_FORMATS = frozenset(
    {"csv", "docx", "gz", "htm", "html", "jl", "jsonl", "jsonlines", "ods", "pdf", "xls", "xlsx", "xml"}
)


class EduscrapeCommand(ScrapyCommand):
    """What all our commands share: their help's form, and settings that are completed and checked."""

    requires_project = True
    settings: Settings

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.prog = f"eduscrape {type(self).__module__.rpartition('.')[2]}"
        parser.usage = f"{parser.prog} {self.syntax()}"
        # Scrapy's formatter takes any wrapped line that ends in a colon for a heading.
        parser.formatter_class = RawDescriptionHelpFormatter

    def process_options(self, args: list[str], opts: Namespace) -> None:
        mistakes = {assignment: dictionary_mistake(assignment, self.settings) for assignment in opts.set}
        # The rest are applied first, so that a mistake can be written to LOG_FILE.
        opts.set = [assignment for assignment in opts.set if not mistakes[assignment]]
        super().process_options(args, opts)
        if mistake := next(filter(None, mistakes.values()), None):
            raise InputError(mistake)
        # Scrapy runs add-ons when a crawl starts, but the commands need our feed formats before that.
        Addon().update_settings(self.settings)
        check_limits(self.settings)
        check_supported(self.settings)
        move_keys_from_settings(self.settings)


class CheckedCommand(EduscrapeCommand):
    """A command that refuses an unknown option. Scrapy would pass it on as one more file name."""

    requires_crawler_process = False

    def process_options(self, args: list[str], opts: Namespace) -> None:
        with exiting_with(Exit.BAD_USAGE):
            super().process_options(args, opts)
            if unknown := next((arg for arg in args if arg.startswith("-")), None):
                options = [f"--{name.replace('_', '-')}" for name in vars(opts)]
                raise InputError(not_one_of("option", unknown.partition("=")[0], options))
        args[:] = map(register_address, args)

    def add_language_option(self, parser: ArgumentParser) -> None:
        parser.add_argument("--lang", choices=languages(), default=default_language(), help="default: by locale")


def add_output_option(parser: ArgumentParser, metavar: str, description: str) -> None:
    parser.add_argument(
        "-o", "-O", "--output", action="append", default=[], metavar=metavar, help=f"{description}; may be repeated"
    )


def add_history_options(parser: ArgumentParser) -> None:
    parser.add_argument("--run", metavar="RUN_ID", help="of a history: this run, in place of the latest")
    parser.add_argument("--since", metavar="YYYY-MM-DD", help="of a history: count changes from this day")


def open_history(args: list[str], opts: Namespace) -> HistoryRun | None:
    """Return the history that the command was given, or None if it was given results."""
    if len(args) != 1 or not is_history(args[0]):
        if opts.run or opts.since:
            raise InputError("--run and --since apply only to a history")
        return None
    try:
        since = opts.since and date.fromisoformat(opts.since).isoformat()
    except ValueError:
        raise InputError(f"--since must be a date such as 2026-11-30, not {opts.since!r}") from None
    return HistoryRun(args[0], opts.run, since)


def describe_arguments(title: str, arguments: Mapping[str, Argument]) -> str:
    """Return a section of ``-h`` that lists ``-a`` arguments."""
    lines = [f"{title}:"]
    for name, (description, default, choices) in arguments.items():
        text = description + (f": {', '.join(choices)}" if choices else "")
        lines.append(f"  -a {name + '=':<12} {text}" + (f" (default: {default})" if default else ""))
    return "\n".join(lines)


def move_keys_from_settings(settings: Settings) -> None:
    """Move S3 keys to the environment, since Scrapy logs every setting that differs from its default."""
    for name in KEY_SETTINGS:
        if settings.get(name):
            os.environ[name] = settings[name]
            settings.set(name, None, priority="cmdline")


def check_output_name(output: str, *written_formats: str) -> None:
    """Refuse a name that promises a format other than these, which are all that the command writes."""
    suffix = PurePath(output).suffix.lower().removeprefix(".")
    named = suffix.rpartition(":")[2]
    if named in _OTHER_FORMATS and suffix.upper() not in written_formats:
        raise InputError(
            f"{output}: this command writes only {', '.join(written_formats)}, not {named}; "
            f"name a .{written_formats[0].lower()} file"
        )
