from argparse import ArgumentParser, Namespace
from pathlib import Path

from eduscrape.command_base import CheckedCommand
from eduscrape.exceptions import InputError
from eduscrape.exits import Exit, exiting_with


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "[--port N] [--data DIR] [--no-browser]"

    def short_desc(self) -> str:
        return "Check, review and fix sites on a local page in your browser"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--port", type=int, default=0, metavar="N", help="default: any that is free")
        parser.add_argument("--data", default="~/eduscrape-data", metavar="DIR", help="default: %(default)s")
        parser.add_argument("--no-browser", action="store_true", help="only print the address")
        self.add_language_option(parser)

    def run(self, args: list[str], opts: Namespace) -> None:
        # Scrapy imports every command on every run.
        from eduscrape.app.folder import DataFolder
        from eduscrape.app.server import Server

        with exiting_with(Exit.BAD_USAGE):
            if args:
                raise InputError(f"usage: serve {self.syntax()}")
            folder = DataFolder(Path(opts.data).expanduser().resolve())
            Server(folder, opts.lang, opens_browser=not opts.no_browser).run(opts.port, self.settings, opts.set)
