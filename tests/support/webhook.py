"""A webhook on loopback that keeps the notices that Apprise posts to it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        notice = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.notices.append((notice["title"], notice["message"]))
        self.send_response_only(200)
        self.end_headers()


class Webhook(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.notices, self.address = [], f"json://127.0.0.1:{self.server_address[1]}/secret-token"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
