"""Web sites on loopback that note what is asked of them."""

import socket
import ssl
import threading
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Seen(NamedTuple):
    method: str
    path: str
    headers: dict
    time: float


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # Or each body on a kept connection would wait for its headers' receipt.

    def do_GET(self):
        site = self.server
        site.seen.append(Seen(self.command, self.path, dict(self.headers), time.monotonic()))
        with site.lock:
            site.active += 1
            site.peak = max(site.peak, site.active)
        time.sleep(site.latency)
        with site.lock:  # Before the answer, which lets the client send its next request.
            site.active -= 1
        route = site.routes.get(self.path, site.routes.get(self.path.partition("?")[0] + "?*", site.otherwise))
        if callable(route) or not site.keep_alive:  # A function may end its answer by hanging up.
            self.protocol_version, self.close_connection = "HTTP/1.0", True
        with suppress(ConnectionError, ssl.SSLError):
            if callable(route):
                route(self)
            elif route is not None:
                self.answer(route)
            elif site.folder:
                super().do_GET()
            else:
                self.answer("<h1>Not Found</h1>", 404)

    do_POST = do_GET  # noqa: N815

    def do_HEAD(self):
        self.send_error(405)

    def handle(self):
        if self.connection.__class__ is socket.socket and self.connection.recv(1, socket.MSG_PEEK) == b"\x16":
            self.connection.sendall(b"HTTP/1.0 400 This port is not HTTPS\r\n\r\n")
            return
        site = self.server
        with site.lock:
            site.connections, site.connections_open = site.connections + 1, site.connections_open + 1
        try:
            super().handle()
        finally:
            with site.lock:
                site.connections_open -= 1

    def answer(self, body="", status=200, **headers):
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in {"Content_Type": "text/html", "Content_Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class Site(ThreadingHTTPServer):
    """A route is the page's HTML, or a function of the handler. ``/path?*`` takes any query."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(
        self,
        routes=None,
        *,
        folder=None,
        otherwise=None,
        host="127.0.0.1",
        latency=0,
        certificate=None,
        keep_alive=True,
    ):
        super().__init__((host, 0), partial(Handler, directory=folder))
        self.routes = {} if folder else {"/": "<h1>Главная</h1>"}
        self.routes |= routes or {}
        self.folder, self.otherwise, self.latency = folder, otherwise, latency
        self.seen, self.lock, self.active, self.peak = [], threading.Lock(), 0, 0
        self.keep_alive, self.connections, self.connections_open = keep_alive, 0, 0
        self.port = self.server_address[1]
        self.id = f"{host}:{self.port}"
        self.url = f"{'https' if certificate else 'http'}://{self.id}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        # It polls only to notice `stop`, for which nothing waits, and a module may have hundreds of sites.
        threading.Thread(target=self.serve_forever, args=(5,), daemon=True).start()

    def server_bind(self):
        self.socket.bind(self.server_address)  # Without the look-up of its own name that HTTPServer does.
        self.server_address = self.socket.getsockname()

    def handle_error(self, request, client_address):
        pass

    @property
    def paths(self):
        return [request.path for request in self.seen]

    def stop(self):
        threading.Thread(target=lambda: (self.shutdown(), self.server_close()), daemon=True).start()


def reply(body="", status=200, **headers):
    return lambda handler: handler.answer(body, status, **headers)


def redirect(location, **headers):
    return reply("", 302, Location=location, **headers)


def in_turn(*routes):
    """Answer with each route once, and with the last from then on."""
    waiting = list(routes)
    return lambda handler: (waiting.pop(0) if len(waiting) > 1 else waiting[0])(handler)


def hang(handler):
    time.sleep(60)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, timeout=60):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
