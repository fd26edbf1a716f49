import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import nullcontext

from eduscrape.audit.wording import messages, word_finding
from eduscrape.command_base import CheckedCommand, add_history_options, check_output_name, open_history
from eduscrape.exceptions import InputError
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.keys import register_address
from eduscrape.files.storage import Storage, check_not_an_input
from eduscrape.report.changes import print_change
from eduscrape.report.console import open_console, plain, tell
from eduscrape.report.terminal import print_shortfall
from eduscrape.results.diff import diff_history, diff_runs
from eduscrape.results.history.database import is_history
from eduscrape.results.run import Run
from eduscrape.results.runs import load_run


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "OLD NEW|HISTORY [-o changes.json] [--fail-on-regression]"

    def short_desc(self) -> str:
        return "Show what changed on each site between two stored runs, or in the latest run of a history"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("-o", "-O", "--output", metavar="FILE", help="also write the changes as JSON")
        parser.add_argument("--json", action="store_const", const="-", dest="output", help="print them as JSON")
        parser.add_argument(
            "--fail-on-regression",
            action="store_true",
            help="exit 3 if a site's score or disclosure fell, or the run lacks sites",
        )
        add_history_options(parser)
        self.add_language_option(parser)

    def run(self, args: list[str], opts: Namespace) -> None:
        storage = Storage(self.settings)
        with exiting_with(Exit.BAD_USAGE):
            if len(args) != 2 and not (len(args) == 1 and is_history(args[0])):
                raise InputError(f"usage: diff {self.syntax()}")
            outputs = [] if opts.output in (None, "-") else [register_address(opts.output)]
            for output in outputs:
                check_output_name(output, "JSON")
                check_not_an_input(output, args)
                storage.check_writable(output)
            new: Run
            if history := open_history(args, opts):
                old, new, changes = None, history, diff_history(history)
            else:
                old, new = (load_run([source], storage, tell, outputs) for source in args)
                changes = diff_runs(old, new)
            shortfall, old_shortfall = new.shortfall, old.shortfall if old else None

        console, counts = open_console(stderr=opts.output == "-"), Counter[str]()
        with (
            exiting_with(Exit.FAILED),
            old or nullcontext(),
            new,
            storage.create(opts.output) if opts.output else nullcontext() as stream,
        ):
            separator = b'{"format": 1, "sites": [\n'
            for change in changes:
                is_quiet = change["change"] == "unchanged" and not change["not_compared"]
                counts.update({"unchanged" if is_quiet else "changed": 1, "regressions": int(change["regression"])})
                if not is_quiet:
                    print_change(console, change, opts.lang)
                if stream:
                    for finding in (*change["new_findings"], *change["fixed_findings"]):
                        finding["message"], finding["fix"] = word_finding(finding, opts.lang)
                    stream.write(separator + json.dumps(change, ensure_ascii=False).encode("utf-8", "replace"))
                    separator = b",\n"
            if stream:
                lacking = shortfall.lacking if shortfall else 0
                stream.write(b'\n], "regressions": %d, "lacking_sites": %d}\n' % (counts["regressions"], lacking))
        with exiting_with(Exit.FAILED):
            console.print(plain(messages(opts.lang)["diff"]["totals"].format_map(counts)))
            print_shortfall(console, old_shortfall, opts.lang, "old_shortfall")
            print_shortfall(console, shortfall, opts.lang)
        if opts.fail_on_regression and (counts["regressions"] or shortfall):
            self.exitcode = Exit.FELL_SHORT
