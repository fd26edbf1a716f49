import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING

from eduscrape.audit.wording import messages
from eduscrape.commands import fix
from eduscrape.crawling.options.run_options import RunOptions, parse_options
from eduscrape.exceptions import EduscrapeError
from eduscrape.exits import Exit, exiting_with
from eduscrape.publish.errors import PASSWORD_VARIABLE, PublishError
from eduscrape.report.console import open_console, tell
from eduscrape.settings_checks import check_components

if TYPE_CHECKING:
    from eduscrape.publish.publisher import Publisher


class Command(fix.Command):
    """It takes the options of ``fix``, and reads the site as that does."""

    def syntax(self) -> str:
        return "SITE --user NAME (-o OUT [--apply] [--standard-addresses] | --undo OUT) [options of fix]"

    def short_desc(self) -> str:
        return "Put the markup on a WordPress site, in a form that its editors keep"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--user", metavar="NAME", help="a WordPress user who may edit the pages")
        parser.add_argument("--apply", action="store_true", help="change the site (default: only show what would)")
        parser.add_argument("--standard-addresses", action="store_true", help="also answer at /sveden/<id>")
        parser.add_argument("--undo", metavar="OUT", help="restore the pages that were changed with this folder")
        parser.epilog = (
            f"SITE is the site's address. The user's application password is asked for, or read from\n"
            f"{PASSWORD_VARIABLE}.\n\nexample:\n  eduscrape publish school.example --user admin -o published"
        )

    def run(self, args: list[str], opts: Namespace) -> None:
        # Scrapy imports every command on every run.
        from eduscrape.publish.journal import Journal
        from eduscrape.publish.publisher import Publisher
        from eduscrape.publish.wordpress.client import Client
        from eduscrape.publish.wordpress.connection import Connection
        from eduscrape.publish.wordpress.discovery import find_api

        password = os.environ.pop(PASSWORD_VARIABLE, "")  # So that no child process gets it.
        with _exiting_with(Exit.BAD_USAGE, opts.lang):
            options = self._checked_options(args, opts)
            journal = Journal(Path(opts.undo or opts.output).expanduser())
            if opts.undo and not journal.record.site:
                raise PublishError("no_journal", folder=journal.folder)
            password = password.strip() or _ask_password(opts)
        with _exiting_with(Exit.FAILED, opts.lang):
            connection = Connection(self.settings["USER_AGENT"])
            api = find_api(connection, options.sites[0].bases)
            journal.open_for(api.home)
            client = Client(connection, api, opts.user, password)
            client.log_in()
            publisher = Publisher(client, journal, open_console(), opts.lang)
            if opts.undo:
                publisher.undo()
            else:
                self._publish(publisher, options, args[0], opts)
        if publisher.has_refused:
            self.exitcode = Exit.FAILED
        elif publisher.falls_short:
            self.exitcode = Exit.FELL_SHORT

    def _checked_options(self, args: list[str], opts: Namespace) -> RunOptions:
        has_one_folder = bool(opts.output) != bool(opts.undo)
        if len(args) != 1 or not opts.user or not has_one_folder or (opts.undo and opts.apply):
            raise PublishError("usage", syntax=self.syntax())
        folder = opts.output or opts.undo
        if "://" in folder or folder == "-":
            raise PublishError("other_folder", folder=folder)
        check_components(self.settings)
        options = parse_options(fix.spider_arguments(args[0], opts), self.settings)
        if options.sites[0].folder:
            raise PublishError("not_live", site=args[0])
        return options

    def _publish(self, publisher: "Publisher", options: RunOptions, site: str, opts: Namespace) -> None:
        from eduscrape.publish.live_check import check_live_site
        from eduscrape.publish.planning import plan_publishing

        for remark in options.remarks:
            tell(remark)
        plan = plan_publishing(self.fetch(options), publisher.client, standard_addresses=opts.standard_addresses)
        if not opts.apply:
            publisher.show(plan)
            return
        arguments = fix.spider_arguments(site, opts)
        arguments.pop("corrections", None)  # They never change a score.
        publisher.apply(plan, lambda: check_live_site(arguments, opts.set))


@contextmanager
def _exiting_with(status: Exit, lang: str) -> Iterator[None]:
    with exiting_with(status):
        try:
            yield
        except PublishError as error:
            raise EduscrapeError(error.worded(lang)) from None


def _ask_password(opts: Namespace) -> str:
    password = ""
    if sys.stdin and sys.stdin.isatty():
        with suppress(EOFError):
            password = getpass(messages(opts.lang)["publish_terminal"]["prompt"].format(user=opts.user)).strip()
    if not password:
        raise PublishError("no_password", variable=PASSWORD_VARIABLE)
    return password
