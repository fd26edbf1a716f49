"""The process that parses files. It takes pickled jobs on standard input, and answers each on standard output."""

import faulthandler
import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import Any


def main(memory: int, seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The crawl decides when we stop.
    jobs, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not pass for an answer.
    # openpyxl loads NumPy if it is installed. Nothing here needs it, and its memory and threads would use up the limit.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    from eduscrape.documents.readers import inspect_file, read_attachment

    _limit_memory(memory)
    answer: Any = None  # The first answer says that the libraries are loaded.
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        try:
            path, tables_of = pickle.load(jobs)
        except EOFError:
            return
        # The crawl kills a worker that hangs. This ends one whose crawl was itself killed.
        faulthandler.dump_traceback_later(seconds + 5, exit=True)
        # A failure to read the tables ends the process, which the crawl notes and replaces.
        answer = read_attachment(path, tables_of) if tables_of else inspect_file(path)
        faulthandler.cancel_dump_traceback_later()


def _limit_memory(limit: int) -> None:
    """Set the limit, which Linux enforces. macOS may refuse or ignore it, and Windows has no such call."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
