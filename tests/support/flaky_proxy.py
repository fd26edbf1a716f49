"""A proxy on loopback that answers 503 now and then, to stand before an S3 server."""

import threading
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        proxy, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = self.command, self.path.partition("uploadId")[0]
        if proxy.refusals or request not in proxy.seen:
            proxy.refusals = max(0, proxy.refusals - 1)
            proxy.seen.add(request)
            status, headers, content = 503, [("Content-Length", "0")], b""
        else:
            with closing(HTTPConnection(proxy.target)) as connection:
                connection.request(
                    self.command, self.path, body, {k: v for k, v in self.headers.items() if k != "Expect"}
                )
                response = connection.getresponse()
                status, headers, content = response.status, response.getheaders(), response.read()
        self.send_response_only(status)
        for header in (*headers, ("Connection", "close")):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = answer  # noqa: N815


class FlakyProxy(ThreadingHTTPServer):
    """It refuses each request that it has not seen before, and the next ``refusals`` requests."""

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Handler)
        self.target, self.seen, self.refusals = target.removeprefix("http://"), set(), 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
