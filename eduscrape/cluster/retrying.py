"""Waiting out a brief fault of S3."""

import time
from collections.abc import Callable
from typing import TypeVar

from eduscrape.files.s3 import S3Error

_Result = TypeVar("_Result")


class StorageRetry:
    """Repeat a whole step for up to ``timeout`` seconds. boto3 retries only one request, and only for seconds."""

    def __init__(self, timeout: float, pause: float, remark: Callable[[str], None]) -> None:
        self._timeout = timeout
        self._pause = pause
        self._remark = remark
        self._has_answered = False

    def __call__(self, action: Callable[[], _Result]) -> _Result:
        """Return the result of the action, which must be safe to repeat."""
        deadline = None
        while True:
            try:
                result = action()
            except S3Error as error:
                if error.status:
                    self._has_answered = True
                # A server that has never answered is taken for a mistyped one.
                if not error.is_transient or not self._has_answered:
                    raise
                if deadline is None:
                    deadline = time.monotonic() + self._timeout
                    self._remark(f"{error}; trying again for up to {self._timeout:g} seconds")
                elif time.monotonic() > deadline:
                    raise
                time.sleep(self._pause)
            else:
                self._has_answered = True
                return result
