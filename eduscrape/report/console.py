"""Writing to a terminal. What came from a site is shown as text, never run as escape codes or markup."""

import errno
import io
import os
import re
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.text import Text

from eduscrape.exceptions import StorageError
from eduscrape.files.local import checking_stdout

if TYPE_CHECKING:
    from rich.progress import Progress

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WIDTH_WHEN_PIPED = 120


class _StdoutConsole(Console):
    """Raises ``StorageError`` when standard output is full or closed."""

    def print(self, *objects: Any, **options: Any) -> None:
        with checking_stdout(self.file):
            super().print(*objects, **options)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))  # Rich would exit at once.


def printable(text: object) -> str:
    return _CONTROLS.sub("\ufffd", str(text))


def plain(text: object, style: str = "") -> Text:
    return Text(printable(text), style=style)


def print_line(console: Console, text: str, style: str = "") -> None:
    """Print without wrapping, so that an address or an XPath can be copied whole."""
    console.print(plain(text, style), soft_wrap=True)


def replace_what_cannot_be_encoded(stream: object) -> None:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")  # A Windows pipe may have no «ё» or «→».


def open_console(*, stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    replace_what_cannot_be_encoded(stream)
    kind = Console if stderr else _StdoutConsole
    return kind(file=stream, highlight=False, width=None if stream.isatty() else _WIDTH_WHEN_PIPED)


def tell(message: object) -> None:
    """Print one line on standard error, unless nothing reads it any more, as when a job's Scrapyd has died."""
    with suppress(StorageError), checking_stdout(sys.stderr):
        print(f"eduscrape: {' '.join(printable(message).splitlines())}", file=sys.stderr)


def progress_bar() -> "Progress":
    from rich import progress  # Only a terminal needs it.

    return progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.fields[note]}", markup=False),
        console=open_console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
