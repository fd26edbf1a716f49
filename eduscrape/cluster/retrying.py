"""Waiting out a brief fault of S3."""

import time
from collections.abc import Callable
from typing import TypeVar

from eduscrape.files.s3 import S3Error

_Result = TypeVar("_Result")


class StorageRetry:
    def __init__(self, timeout: float, pause: float, remark: Callable[[str], None]) -> None:
        self._timeout = timeout
        self._pause = pause
        self._remark = remark
        self._has_answered = False

    def __call__(self, action: Callable[[], _Result]) -> _Result:
        """The action must be safe to repeat. A server that has never answered is taken for a mistyped one."""
        deadline = None
        while True:
            try:
                result = action()
            except S3Error as error:
                self._has_answered |= bool(error.status)
                if not error.is_transient or not self._has_answered or (deadline and time.monotonic() > deadline):
                    raise
                if deadline is None:
                    deadline = time.monotonic() + self._timeout
                    self._remark(f"{error}; trying again for up to {self._timeout:g} seconds")
                time.sleep(self._pause)
            else:
                self._has_answered = True
                return result
