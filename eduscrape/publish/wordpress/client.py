"""Reading and saving posts through WordPress's REST API, as one user."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from eduscrape.publish.errors import PageRefusedError, PublishError
from eduscrape.publish.wordpress.connection import Connection, json_of
from eduscrape.publish.wordpress.discovery import Api

_FIELDS = "id,link,title,excerpt,content"
_LONGEST_QUOTATION = 200
_WRONG_LOGIN = ("incorrect_password", "invalid_username", "invalid_email", "rest_not_logged_in")


@dataclass(frozen=True)
class Post:
    #: Such as ``pages/12``.
    route: str
    link: str
    #: These three are as they are stored.
    title: str
    excerpt: str
    content: str
    rendered: str

    @property
    def base(self) -> str:
        return self.route.partition("/")[0]


class _RefusalError(PublishError):
    """Raised when WordPress itself answers a request with an error."""


class Client:
    def __init__(self, connection: Connection, api: Api, user: str, password: str) -> None:
        self.api = api
        self.user = user
        self._connection = connection
        # WordPress shows a password in groups, and the spaces are no part of it.
        self._login = user.encode(), "".join(password.split()).encode()

    def log_in(self) -> None:
        """Raise ``PublishError`` unless the user may edit something. Security plugins often close ``users/me``."""
        try:
            self._call("GET", "wp/v2/types")
        except _RefusalError as refusal:
            fault = _login_fault(refusal)
            if fault == "wrong_password" and self._has_no_application_passwords():
                fault = "passwords_disabled"
            raise PublishError(fault, user=self.user, site=self.api.home) from None

    def has_plugin(self) -> bool:
        index = self._call("GET", "", _fields="eduscrape_tags")
        return isinstance(index, dict) and bool(index.get("eduscrape_tags"))

    def read(self, route: str) -> Post | None:
        """Return the post, or None if there is none. Raise ``PageRefusedError`` if the user may not edit it."""
        try:
            answer = self._call("GET", f"wp/v2/{route}", _fields=_FIELDS)
        except _RefusalError as refusal:
            if refusal.values["status"] == 404:
                return None
            if refusal.values["status"] == 403:
                raise PageRefusedError("page_rights", user=self.user, page=route) from None
            raise
        return _post(route.partition("/")[0], answer)

    def own_draft(self, base: str, slug: str) -> str | None:
        """Return the route of a draft with this slug, among those that the user may edit."""
        found = self._call("GET", f"wp/v2/{base}", slug=slug, status="draft", _fields="id,slug")
        for draft in found if isinstance(found, list) else []:
            if isinstance(draft, dict) and draft.get("slug") == slug and isinstance(draft.get("id"), int):
                return f"{base}/{draft['id']}"
        return None

    def save(self, route: str, fields: Mapping[str, str]) -> Post:
        """Return the post as it is then stored. A route without an id makes a new one."""
        post = _post(route.partition("/")[0], self._call("POST", f"wp/v2/{route}", fields, _fields=_FIELDS))
        if post is None:
            raise PublishError("odd_answer", status=200, site=self.api.home)
        return post

    def delete(self, route: str) -> None:
        self._call("POST", f"wp/v2/{route}", _method="DELETE", force="true")  # Many hosts allow only GET and POST.

    def _has_no_application_passwords(self) -> bool:
        """Return whether the API's index says so. WordPress then treats any password as if none had been sent."""
        index = json_of(self._connection.send("GET", self.api.root, params={"_fields": "authentication"}))
        ways = index.get("authentication") if isinstance(index, dict) else None
        return isinstance(ways, dict | list) and "application-passwords" not in ways

    def _call(self, method: str, route: str, body: Mapping[str, str] | None = None, **query: str) -> Any:
        url, params = self.api.root + route, {"context": "edit", **query}
        response = self._connection.send(method, url, params=params, json=body, auth=self._login)
        if response.is_redirect:
            raise PublishError("api_redirects", site=self.api.home, target=response.headers["Location"])
        answer, status = json_of(response), response.status_code
        if response.ok and answer is not None:
            return answer
        if not isinstance(answer, dict) or "code" not in answer:
            raise PublishError("odd_answer", status=status, site=self.api.home)
        code = str(answer["code"])[:_LONGEST_QUOTATION].replace(self._login[1].decode(), "…")
        raise _RefusalError("refused", status=status, code=code, route=route)


def _login_fault(refusal: _RefusalError) -> str:
    """Return the key of the message."""
    code, status = str(refusal.values["code"]), refusal.values["status"]
    if code in _WRONG_LOGIN:
        return "wrong_password"
    if code.startswith("application_passwords_disabled"):
        return "passwords_disabled"
    if code == "rest_cannot_view":
        return "no_rights" if status == 403 else "wrong_password"
    return "api_closed"


def _post(base: str, answer: Any) -> Post | None:
    """Return None for what has no content, such as a category."""
    try:
        content = answer["content"]
        title, excerpt = (str(answer.get(name, {}).get("raw", "")) for name in ("title", "excerpt"))
        route = f"{base}/{int(answer['id'])}"
        return Post(route, str(answer["link"]), title, excerpt, str(content["raw"]), str(content["rendered"]))
    except (KeyError, TypeError, ValueError, AttributeError):
        return None
