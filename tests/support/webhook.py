"""A webhook on loopback that keeps the notices that Apprise posts to it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        notice = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        text = notice.get("message") or notice["text"]  # A chat service has no title, and calls it text.
        is_taken = len(text) <= self.server.longest
        if is_taken:
            self.server.notices.append((notice.get("title"), text))
        self.send_response_only(200 if is_taken else 400)
        self.end_headers()


class Webhook(ThreadingHTTPServer):
    def __init__(self, longest=100_000):
        super().__init__(("127.0.0.1", 0), Handler)
        self.longest = longest
        self.notices, self.address = [], f"json://127.0.0.1:{self.server_address[1]}/secret-token"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
