"""A small S3 server on loopback, for what moto cannot show: signatures, keys with few rights and broken answers."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from tests.support.commands import environment


class Call(NamedTuple):
    action: str
    path: str
    key: str
    region: str
    headers: dict


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        server, url = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        key, region = re.search(r"Credential=([^/]+)/\d+/([^/]+)/", self.headers["Authorization"]).groups()
        action = {"PUT": "write", "POST": "write", "DELETE": "delete"}.get(self.command, "read")
        path = unquote(url.path)
        server.calls.append(Call(action, path, key, region, dict(self.headers)))
        if server.region not in (None, region):
            self.refuse(400, "AuthorizationHeaderMalformed", f"the region '{region}' is wrong.")
        elif (key.endswith("-only") and key != f"{action}-only") or (action == "write" and path in server.locked):
            self.refuse(403, "AccessDenied", "Access Denied")
        elif self.command == "POST":
            self.send(200, b"<InitiateMultipartUploadResult><UploadId>1</UploadId></InitiateMultipartUploadResult>")
        elif self.command == "PUT":
            server.objects[path] = body
            self.send(200)
        elif self.command == "DELETE" or path.count("/") == 1:
            self.send(200)
        elif path in server.objects:
            self.send(200, server.objects[path], server.cuts.pop() if server.cuts else None)
        else:
            self.refuse(404, "NoSuchKey", "")

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = answer  # noqa: N815

    def refuse(self, status, code, message):
        self.send(status, f"<Error><Code>{code}</Code><Message>{message}</Message></Error>".encode())

    def send(self, status, body=b"", cut_at=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Connection", "close")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body[:cut_at])

    def log_message(self, *arguments):
        pass


class S3Server(ThreadingHTTPServer):
    """Every bucket exists. The keys ``read-only`` and ``write-only`` may do just that, and any other may do all."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.objects, self.calls = {}, []
        #: The only region that is accepted, if there is one.
        self.region = None
        #: The sizes at which the next downloads break off.
        self.cuts = []
        #: The paths to which no key may write.
        self.locked = set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def env(self, key="default", **more):
        keys = {"AWS_ACCESS_KEY_ID": key, "AWS_SECRET_ACCESS_KEY": "dummy-secret"} if key else {}
        return environment(**keys, **more, AWS_ENDPOINT_URL=f"http://127.0.0.1:{self.server_address[1]}")

    def writers(self):
        return {(call.path, call.key) for call in self.calls if call.action == "write"}

    def stop(self):
        self.shutdown()
        self.server_close()
