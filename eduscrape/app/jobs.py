"""Running one of eduscrape's commands as a child process, and following its progress."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread, Timer
from typing import Any

from eduscrape.app.progress import PROGRESS_PREFIX

_SECONDS_TO_STOP = 10
_SHOWN_LOG = 2000


class Job:
    """A command that runs in the folder of ``log``, which gets what it says on standard error."""

    def __init__(
        self,
        words: Sequence[str],
        log: Path,
        on_end: Callable[[int], None] | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        #: The latest line of ``PrintProgress``.
        self.progress: dict[str, Any] = {}
        self.is_stopped = False
        self.status: int | None = None
        self._on_end = on_end
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("wb") as errors:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-X", "utf8", "-m", "eduscrape", *words],  # -P: import nothing from the folder.
                cwd=log.parent,
                env={**os.environ, **(environment or {})},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        self._follower = Thread(target=self._follow, daemon=True)
        self._follower.start()

    @property
    def is_running(self) -> bool:
        """True until ``on_end`` has returned."""
        return self._follower.is_alive()

    def stop(self) -> None:
        """Have the child stop as it does when the server is gone: by no longer reading what it prints."""
        self.is_stopped = True
        timer = Timer(_SECONDS_TO_STOP, self._process.kill)
        timer.daemon = True
        timer.start()

    def wait(self) -> None:
        self._follower.join()

    def _follow(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                if self.is_stopped:
                    break
                self._read(line.decode(errors="replace").rstrip())
        self.status = self._process.wait()
        if self._on_end:
            self._on_end(self.status)

    def _read(self, line: str) -> None:
        if line.startswith(PROGRESS_PREFIX):
            with suppress(ValueError):  # A kill may cut a line short.
                self.progress = json.loads(line.removeprefix(PROGRESS_PREFIX))


def end_of_log(log: Path) -> str:
    with suppress(OSError):
        return log.read_text("utf-8", "replace")[-_SHOWN_LOG:].strip()
    return ""
