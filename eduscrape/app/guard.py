"""Letting in only the user who was given the address, and only requests that the page itself makes."""

from collections.abc import Iterable
from html import escape
from secrets import compare_digest
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Request, Response

from eduscrape.audit.wording import languages, messages


class Guard:
    """The secret is the first part of every path. A cookie would be sent to every other port of this machine too."""

    def __init__(self, app: WSGIApplication, secret: str, port: int) -> None:
        self._app = app
        self._secret = secret
        self._hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}
        if port == 80:  # Browsers leave it out.
            self._hosts |= {"127.0.0.1", "localhost"}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        given, _, path = environ["PATH_INFO"].removeprefix("/").partition("/")
        host = environ.get("HTTP_HOST", "")
        if host not in self._hosts or _is_sent_by_another_page(Request(environ), host):
            return _refusal(403)(environ, start_response)
        if not compare_digest(given.encode(), self._secret.encode()):
            return _refusal(401)(environ, start_response)
        environ |= {"SCRIPT_NAME": f"/{self._secret}", "PATH_INFO": f"/{path}"}
        return self._app(environ, start_response)


def _is_sent_by_another_page(request: Request, host: str) -> bool:
    """Return False for a plain link, which changes nothing, and by which the browser is opened."""
    headers = request.headers
    if request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document":
        return False
    if headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
        return True
    return headers.get("Origin") not in (None, f"http://{host}")


def _refusal(status: int) -> Response:
    lines = [f'<p lang="{lang}">{escape(messages(lang)["app"]["not_let_in"])}</p>' for lang in reversed(languages())]
    return Response(f"<!DOCTYPE html><title>eduscrape</title>{''.join(lines)}", status, mimetype="text/html")
