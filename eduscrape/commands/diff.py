from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import PurePath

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
from eduscrape.results.diff import diff_history, diff_runs
from eduscrape.results.history.database import is_history
from eduscrape.results.run import Run
from eduscrape.results.runs import load_run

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
            places = list(dict.fromkeys(map(register_address, opts.output)))
            outputs = [place for place in places if place != "-"]
            for output in outputs:
                check_output_name(output, "JSON", "HTML", "XLSX")
                check_not_an_input(output, args)
                storage.check_writable(output)
            recipients = Recipients() if opts.notify else None
            new: Run
            if history := open_history(args, opts):
                old, new, changes = None, history, diff_history(history)
            else:
                old, new = (load_run([source], storage, tell, outputs) for source in args)
                changes = diff_runs(old, new)
            totals = Totals(new.shortfall, old.shortfall if old else None)

        console, notice = open_console(stderr="-" in places), RegressionNotice(opts.lang)
        with exiting_with(Exit.FAILED), ExitStack() as opened:
            for run in filter(None, (old, new)):
                opened.enter_context(run)
            writers = [_writer_of(place)(opened.enter_context(storage.create(place)), opts.lang) for place in places]
            for change in changes:
                totals.add(change)
                notice.add(change)
                if not is_quiet(change):
                    print_change(console, change, opts.lang)
                for writer in writers:
                    writer.add(change)
            for writer in writers:
                writer.finish(totals)
        with exiting_with(Exit.FAILED):
            console.print(plain(messages(opts.lang)["diff"]["totals"].format_map(vars(totals))))
            if totals.rescored:
                console.print(plain(messages(opts.lang)["diff"]["rescored"].format_map(vars(totals))))
            print_shortfall(console, totals.old_shortfall, opts.lang, "old_shortfall")
            print_shortfall(console, totals.shortfall, opts.lang)
            if recipients and (worded := notice.title_and_text(totals)):
                recipients.send(*worded)
        if opts.fail_on_regression and (totals.regressions or totals.shortfall):
            self.exitcode = Exit.FELL_SHORT


def _writer_of(place: str) -> type[ChangeWriter]:
    return _WRITERS.get(PurePath(place).suffix.lower(), JsonChanges)
