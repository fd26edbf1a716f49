"""The client of the fork server. It can stand in for a command or, as Scrapyd's runner, for a job."""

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
        command["imports_from_cwd"] = not sys.flags.safe_path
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


def stand_in(address, module):
    """Have the server run this process's command, pass signals on to it, and exit as it does."""
    command = ForkedCommand(address, module, sys.argv[1:], Path.cwd(), dict(os.environ), [0, 1, 2])
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, frame: command.send_signal(number))
    os._exit(command.wait() % 256)


if __name__ == "__main__":
    stand_in(os.environ["TEST_JOB_SERVER"], "scrapyd.runner")
