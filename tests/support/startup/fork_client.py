"""The client of the fork server. As Scrapyd's runner, it stands in for a job and passes on its signals and status."""

import json
import os
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path


class ForkedCommand:
    """``streams`` are the descriptors of its three standard streams. It joins the caller's process group."""

    def __init__(self, address, module, words, cwd, env, streams):
        command = {"module": module, "words": words, "cwd": os.fspath(cwd), "env": env, "group": os.getpgrp()}
        self._server = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._server.connect(address)
        socket.send_fds(self._server, [json.dumps(command).encode()], streams)
        self.pid = int(self._server.recv(16))
        self.returncode = None

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def wait(self, timeout=None):
        """Return the exit status, which is negative after a signal."""
        if self.returncode is None:
            self._server.settimeout(timeout)
            self.returncode = int(self._server.recv(16))
            self._server.close()
        return self.returncode


if __name__ == "__main__":
    address = os.environ["TEST_FORK_SERVER"]
    job = ForkedCommand(address, "scrapyd.runner", sys.argv[1:], Path.cwd(), dict(os.environ), [0, 1, 2])
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, frame: job.send_signal(number))
    sys.exit(job.wait())
