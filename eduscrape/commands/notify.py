from argparse import ArgumentParser, Namespace

from eduscrape.audit.wording import messages
from eduscrape.cluster.notices import ADDRESSES_VARIABLE, Recipients
from eduscrape.command_base import CheckedCommand
from eduscrape.exceptions import InputError
from eduscrape.exits import Exit, exiting_with


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "TEXT [--failed]"

    def short_desc(self) -> str:
        return f"Send a notice by e-mail, Telegram or a webhook to the addresses in {ADDRESSES_VARIABLE}"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--failed", action="store_true", help="title it as the notice of a failed run")
        self.add_language_option(parser)

    def run(self, args: list[str], opts: Namespace) -> None:
        with exiting_with(Exit.BAD_USAGE):
            if len(args) != 1 or not args[0].strip():
                raise InputError(f"usage: notify {self.syntax()}")
            recipients = Recipients()
        title = messages(opts.lang)["notice"]["failed"] if opts.failed else "eduscrape"
        with exiting_with(Exit.FAILED):
            recipients.send(title, args[0])
