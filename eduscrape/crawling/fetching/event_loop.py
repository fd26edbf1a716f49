"""The event loop for Windows. Twisted needs a selector there, and Python's own fails beyond 512 sockets."""

import asyncio
import select
import selectors
from collections import defaultdict

_SOCKETS_AT_ONCE = 512
_LONGEST_WAIT = 0.01  # Seconds for which we wait on one batch, while the others go unwatched.


class BatchSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        """Return the sockets that are ready. With many, that may be none before the timeout, which asyncio allows."""
        keys = list(self.get_map().values())
        if len(keys) <= _SOCKETS_AT_ONCE:
            return super().select(timeout)
        ready = []
        for start in range(0, len(keys), _SOCKETS_AT_ONCE):
            ready += _ready_among(keys[start : start + _SOCKETS_AT_ONCE], 0)
        if ready:
            return ready
        seconds = _LONGEST_WAIT if timeout is None else min(max(timeout, 0), _LONGEST_WAIT)
        return _ready_among(keys[:_SOCKETS_AT_ONCE], seconds)


class ManySocketsLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        super().__init__(BatchSelector())


def _ready_among(keys: list[selectors.SelectorKey], seconds: float) -> list[tuple[selectors.SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a connection that failed in the third list.
    readable, writable, failed = select.select(readers, writers, writers, seconds)
    events: defaultdict[int, int] = defaultdict(int)
    for descriptor in readable:
        events[descriptor] |= selectors.EVENT_READ
    for descriptor in writable + failed:
        events[descriptor] |= selectors.EVENT_WRITE
    return [(key, events[key.fd]) for key in keys if key.fd in events]
