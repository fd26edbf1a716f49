"""The server: one for a data folder, on loopback, behind a secret."""

import logging
import os
import secrets
import signal
import socket
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path
from threading import Thread

from filelock import FileLock, Timeout
from scrapy.settings import BaseSettings
from waitress.server import create_server

from eduscrape.app.application import create_application
from eduscrape.app.folder import DataFolder
from eduscrape.app.guard import Guard
from eduscrape.app.workspace import Workspace
from eduscrape.audit.wording import messages
from eduscrape.exceptions import InputError

_LOOPBACK = "127.0.0.1"
_THREADS = 8


class Server:
    def __init__(self, folder: DataFolder, lang: str, *, opens_browser: bool) -> None:
        self._folder = folder
        self._texts = messages(lang)["app"]["terminal"]
        self._opens_browser = opens_browser
        self._address_file = folder.path / "address.txt"
        self._opening_file = folder.path / "open.html"

    def run(self, port: int, settings: BaseSettings, assignments: Sequence[str]) -> None:
        """Serve until Ctrl-C. If another copy has the folder, lead to that one instead."""
        try:
            self._folder.create()
            lock = FileLock(self._folder.path / "server.lock", blocking=False).acquire()
        except Timeout:
            self._lead_to_other_copy()
            return
        except OSError as error:
            raise InputError(self._texts["bad_folder"].format(path=self._folder.path, cause=error.strerror)) from None
        with lock, self._listen(port) as listener:
            self._serve(listener, Workspace(self._folder, settings, assignments))

    def _listen(self, port: int) -> socket.socket:
        try:
            return socket.create_server((_LOOPBACK, port))
        except (OSError, OverflowError):
            raise InputError(self._texts["bad_port"].format(port=port)) from None

    def _serve(self, listener: socket.socket, workspace: Workspace) -> None:
        port, secret = listener.getsockname()[1], secrets.token_urlsafe(24)
        application = create_application(workspace)
        # It warns whenever a request waits for a thread, which is no fault and means nothing to the user.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            Guard(application, secret, port),
            sockets=[listener],
            threads=_THREADS,
            # Up to this size the page itself explains the limit.
            max_request_body_size=2 * application.config["MAX_CONTENT_LENGTH"],
        )
        address = f"http://{_LOOPBACK}:{port}/{secret}/"
        with self._address_files(address):
            self._announce("running", address)
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it ends as at Ctrl-C.
            try:
                server.run()
            finally:
                workspace.close()

    @contextmanager
    def _address_files(self, address: str) -> Iterator[None]:
        _write_private(self._address_file, address)
        _write_private(self._opening_file, f'<meta http-equiv="refresh" content="0; url={escape(address)}">')
        try:
            yield
        finally:
            self._address_file.unlink(missing_ok=True)
            self._opening_file.unlink(missing_ok=True)

    def _lead_to_other_copy(self) -> None:
        with suppress(OSError):
            self._announce("running_already", self._address_file.read_text("ascii")).join(timeout=10)
            return
        raise InputError(self._texts["in_use"].format(path=self._folder.path))

    def _announce(self, state: str, address: str) -> Thread:
        """Print the address. Return the thread that opens it, since a browser may not return until it is closed."""
        print(self._texts[state].format(address=address, path=self._folder.path), flush=True)
        opener = Thread(target=self._open_browser, args=[address], daemon=True)
        opener.start()
        return opener

    def _open_browser(self, address: str) -> None:
        if self._opens_browser:
            # Elsewhere than on Windows, every user can see a program's arguments.
            webbrowser.open(address if os.name == "nt" else self._opening_file.as_uri())


def _write_private(path: Path, text: str) -> None:
    path.unlink(missing_ok=True)
    path.touch(mode=0o600, exist_ok=False)
    path.write_text(text, "ascii")
