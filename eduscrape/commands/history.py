from argparse import ArgumentParser, Namespace

from eduscrape.audit.wording import messages
from eduscrape.command_base import CheckedCommand
from eduscrape.exceptions import InputError, StorageError
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.storage import Storage
from eduscrape.report.console import open_console, print_line, tell
from eduscrape.report.terminal import print_shortfall
from eduscrape.results.history.adding import add_to_history
from eduscrape.results.history.history_run import HistoryRun
from eduscrape.results.run import Shortfall


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "add HISTORY.sqlite RESULT... | list HISTORY.sqlite"

    def short_desc(self) -> str:
        return "Keep stored runs in one SQLite file, for trends, comparisons and queries"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--ids", action="store_true", help="of add: print only the id of each run, for a script")
        self.add_language_option(parser)
        parser.epilog = (
            "RESULT is a JSON Lines or JSON result, a folder or an S3 prefix. Adding a run again changes nothing.\n\n"
            "example:\n  eduscrape history add h.sqlite week1.jsonl week2.jsonl\n  eduscrape diff h.sqlite"
        )

    def run(self, args: list[str], opts: Namespace) -> None:
        with exiting_with(Exit.BAD_USAGE):
            match args:
                case ["add", location, _, *_]:
                    self._add(location, args[2:], opts)
                case ["list", location]:
                    self._list(location, opts.lang)
                case _:
                    raise InputError(f"usage: history {self.syntax()}")

    def _add(self, location: str, sources: list[str], opts: Namespace) -> None:
        try:
            runs = add_to_history(location, sources, Storage(self.settings), tell)
        except StorageError:  # Unlike a faulty result, it is not the user's mistake.
            with exiting_with(Exit.FAILED):
                raise
        console = open_console()
        texts = messages(opts.lang)["history"]
        for run in runs:
            if opts.ids:
                print_line(console, run.run_id)
                continue
            text = texts["added"] if run.new_sites else texts["known"]
            print_line(console, text.format_map(run._asdict()))
            print_shortfall(console, run.shortfall, opts.lang)

    def _list(self, location: str, lang: str) -> None:
        console = open_console()
        with HistoryRun(location) as history:
            for run in history.all_runs:
                print_line(console, messages(lang)["history"]["run"].format_map(run._asdict()))
                if run.checked != run.listed:
                    print_shortfall(console, Shortfall(run.listed - run.checked, run.listed), lang)
