from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from eduscrape.audit.wording import messages
from eduscrape.command_base import CheckedCommand, open_history
from eduscrape.exceptions import InputError
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.keys import register_address
from eduscrape.files.storage import Storage
from eduscrape.report.console import open_console, print_line, tell
from eduscrape.report.letters.content import NO_LETTER_CAUSES, letters_of
from eduscrape.report.terminal import print_shortfall
from eduscrape.results.reading import load_run


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "RESULT...|HISTORY -o DIR [--template FILE.docx] | --save-template FILE.docx"

    def short_desc(self) -> str:
        return "Write a letter in Russian, as a Word file, to each institution that lacks something"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("-o", "-O", "--output", metavar="DIR", help="a new or empty folder for the letters")
        parser.add_argument("--template", metavar="FILE.docx", help="your own letter, with your letterhead")
        parser.add_argument("--save-template", metavar="FILE.docx", help="save the built-in template, to edit it")
        parser.add_argument("--run", metavar="RUN_ID", help="of a history: this run, in place of the latest")
        parser.set_defaults(since=None)
        self.add_language_option(parser)

    def run(self, args: list[str], opts: Namespace) -> None:
        # Scrapy imports every command on every run.
        from eduscrape.report.letters.default_template import default_template
        from eduscrape.report.letters.template import TEMPLATE_MAXSIZE, LetterTemplate

        storage, console, texts = Storage(self.settings), open_console(), messages(opts.lang)
        with exiting_with(Exit.BAD_USAGE):
            if opts.save_template and not args:
                if Path(opts.save_template).exists():
                    raise InputError(f"{opts.save_template}: there is such a file already; choose another name")
                storage.write(opts.save_template, default_template())
                print_line(console, texts["terminal"]["stored"].format(uri=opts.save_template))
                return
            if not args or not opts.output or opts.save_template:
                raise InputError(f"usage: letters {self.syntax()}")
            folder = _new_folder(opts.output, storage)
            if opts.template:
                file = storage.read(register_address(opts.template), TEMPLATE_MAXSIZE)
                template = LetterTemplate(file.content, file.name)
            else:
                template = LetterTemplate(default_template(), "the built-in template")
            run = open_history(args, opts) or load_run(args, storage, tell)
        with exiting_with(Exit.FAILED), run:
            counts = Counter[str]()
            for name, letter in letters_of(run, counts):
                storage.write(str(folder / name), template.fill(letter))
            print_line(console, texts["letters"]["written"].format(count=counts["written"], folder=folder))
            for cause in NO_LETTER_CAUSES:
                if counts[cause]:
                    print_line(console, texts["letters"][cause].format(count=counts[cause]))
            print_shortfall(console, run.shortfall, opts.lang)


def _new_folder(output: str, storage: Storage) -> Path:
    """Return the folder. An earlier letter in it may have been edited, or be sent by mistake with the new ones."""
    if "://" in output or output == "-":
        raise InputError(f"{output}: letters are written to a local folder")
    folder = Path(output).expanduser()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{output}: name a new or empty folder, so that no earlier letter is replaced or sent again")
    storage.check_writable(str(folder / "letter.docx"))
    return folder
