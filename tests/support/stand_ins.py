"""Programs for a shell script to run, which hand their arguments to a function in the test's process."""

import json
import socketserver
import subprocess
import sys
import threading
import traceback
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.commands import TIMEOUT

_STAND_IN = """#!{python} -IS
import json, os, socket, sys
with socket.socket(socket.AF_UNIX) as test:
    test.connect({socket!r})
    test.sendall(json.dumps([os.path.abspath(sys.argv[0]), sys.argv[1:], os.getcwd(), dict(os.environ)]).encode() + b"\\n")
    status, out, err = json.load(test.makefile("rb"))
sys.stdout.buffer.write(out.encode())
sys.stderr.buffer.write(err.encode())
sys.exit(status)
"""


class Call(NamedTuple):
    program: str
    words: list
    cwd: str
    env: dict

    def run(self, *line):
        done = subprocess.run(line, cwd=self.cwd, env=self.env, capture_output=True, encoding="utf-8", timeout=TIMEOUT)
        return done.returncode, done.stdout, done.stderr


class _Handler(socketserver.StreamRequestHandler):
    def handle(self):
        call = Call(*json.loads(self.rfile.readline()))
        try:
            answer = self.server.answer(call) or (0, "", "")
        except Exception:
            answer = (1, "", traceback.format_exc())
        self.wfile.write(json.dumps(answer).encode())


class StandIns:
    """``answer`` takes a ``Call``, and returns the exit status and both outputs, or None for a silent success."""

    def __init__(self, answer):
        self._socket_folder = TemporaryDirectory()  # A socket's path must be short.
        self._server = socketserver.ThreadingUnixStreamServer(f"{self._socket_folder.name}/socket", _Handler)
        self._server.answer, self._server.daemon_threads = answer, True
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def add(self, folder, *names):
        for name in names:
            (folder / name).write_text(_STAND_IN.format(python=sys.executable, socket=self._server.server_address))
            (folder / name).chmod(0o755)

    def close(self):
        self._server.shutdown()
        self._server.server_close()
        self._socket_folder.cleanup()
