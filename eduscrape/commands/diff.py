from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import PurePath

from rich.console import Console

from eduscrape.audit.wording import messages
from eduscrape.cluster.notices import ADDRESSES_VARIABLE, Recipients
from eduscrape.command_base import (
    CheckedCommand,
    add_history_options,
    add_output_option,
    check_output_name,
    open_history,
)
from eduscrape.exceptions import InputError
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.keys import register_address
from eduscrape.files.storage import Storage, check_not_an_input
from eduscrape.report.changes.html import HtmlChanges
from eduscrape.report.changes.json_file import JsonChanges
from eduscrape.report.changes.notes import is_quiet
from eduscrape.report.changes.notice import RegressionNotice
from eduscrape.report.changes.terminal import print_change
from eduscrape.report.changes.workbook import XlsxChanges
from eduscrape.report.changes.writer import ChangeWriter, Totals
from eduscrape.report.console import open_console, plain, tell
from eduscrape.report.terminal import print_shortfall
from eduscrape.results.diff import SiteChange, diff_history, diff_runs
from eduscrape.results.history.database import is_history
from eduscrape.results.reading import load_run
from eduscrape.results.run import Run

#: By the file's suffix. A name with no known suffix gets JSON.
_WRITERS: dict[str, type[ChangeWriter]] = {".json": JsonChanges, ".html": HtmlChanges, ".xlsx": XlsxChanges}


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "OLD NEW|HISTORY [-o changes.html] [-o changes.xlsx] [-o changes.json] [--fail-on-regression]"

    def short_desc(self) -> str:
        return "Show what changed on each site between two stored runs, or in the latest run of a history"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        add_output_option(parser, "FILE", "also write the changes as HTML, XLSX or JSON")
        parser.add_argument("--json", action="append_const", const="-", dest="output", help="print them as JSON")
        parser.add_argument(
            "--fail-on-regression",
            action="store_true",
            help="exit 3 if a site's score or disclosure fell, or the run lacks sites",
        )
        parser.add_argument(
            "--notify",
            action="store_true",
            help=f"in either case, send a notice to the addresses in {ADDRESSES_VARIABLE}",
        )
        add_history_options(parser)
        self.add_language_option(parser)

    def run(self, args: list[str], opts: Namespace) -> None:
        storage = Storage(self.settings)
        with exiting_with(Exit.BAD_USAGE):
            if len(args) != 2 and not (len(args) == 1 and is_history(args[0])):
                raise InputError(f"usage: diff {self.syntax()}")
            outputs = list(dict.fromkeys(map(register_address, opts.output)))
            output_files = [output for output in outputs if output != "-"]
            _check_output_files(output_files, args, storage)
            recipients = Recipients() if opts.notify else None
            runs: list[Run]
            if history := open_history(args, opts):
                runs = [history]
                changes = diff_history(history)
                totals = Totals(history.shortfall, None)
            else:
                runs = [load_run([source], storage, tell, output_files) for source in args]
                old, new = runs
                changes = diff_runs(old, new)
                totals = Totals(new.shortfall, old.shortfall)

        console = open_console(stderr="-" in outputs)
        notice = RegressionNotice(opts.lang)
        with exiting_with(Exit.FAILED), ExitStack() as stack:
            for run in runs:
                stack.enter_context(run)
            writers = [_open_writer(output, storage, opts.lang, stack) for output in outputs]
            _report_changes(changes, totals, notice, writers, console, opts.lang)

        with exiting_with(Exit.FAILED):
            _print_totals(console, totals, opts.lang)
            if recipients and (title_and_text := notice.title_and_text(totals)):
                recipients.send(*title_and_text)
        if opts.fail_on_regression and (totals.regressions or totals.shortfall):
            self.exitcode = Exit.FELL_SHORT


def _check_output_files(outputs: list[str], inputs: list[str], storage: Storage) -> None:
    for output in outputs:
        check_output_name(output, "JSON", "HTML", "XLSX")
        check_not_an_input(output, inputs)
        storage.check_writable(output)


def _open_writer(output: str, storage: Storage, lang: str, stack: ExitStack) -> ChangeWriter:
    """Return a writer of the format that the output's suffix names. ``stack`` closes its file."""
    writer_class = _WRITERS.get(PurePath(output).suffix.lower(), JsonChanges)
    return writer_class(stack.enter_context(storage.create(output)), lang)


def _report_changes(
    changes: Iterable[SiteChange],
    totals: Totals,
    notice: RegressionNotice,
    writers: list[ChangeWriter],
    console: Console,
    lang: str,
) -> None:
    """Count, print and write each site's change in one pass, so that only one site is in memory."""
    for change in changes:
        totals.add(change)
        notice.add(change)
        if not is_quiet(change):
            print_change(console, change, lang)
        for writer in writers:
            writer.add(change)
    for writer in writers:
        writer.finish(totals)


def _print_totals(console: Console, totals: Totals, lang: str) -> None:
    texts = messages(lang)["diff"]
    console.print(plain(texts["totals"].format_map(vars(totals))))
    if totals.rescored:
        console.print(plain(texts["rescored"].format_map(vars(totals))))
    print_shortfall(console, totals.old_shortfall, lang, "old_shortfall")
    print_shortfall(console, totals.shortfall, lang)
