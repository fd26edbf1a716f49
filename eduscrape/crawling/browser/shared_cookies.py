"""The cookies that a tab shares with its visit, whose jar is the one that goes out with requests."""

from contextlib import suppress
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, Error
from scrapy import Request
from scrapy.http import Response
from scrapy.http.cookies import CookieJar


class SharedCookies:
    def __init__(self, jar: CookieJar, context: BrowserContext) -> None:
        self._jar = jar
        self._context = context
        #: What the browser held when it was last asked, by domain, path and name.
        self._seen: dict[tuple[str, str, str], str] = {}

    async def give_to_browser(self, url: str) -> None:
        """Scripts read a token from a cookie, and send it back in a header."""
        origin = urlsplit(url)._replace(path="/", query="", fragment="").geturl()
        for cookie in list(self._jar):
            if cookie.value and not cookie.has_nonstandard_attr("HttpOnly"):
                with suppress(Error):
                    await self._context.add_cookies([{"name": cookie.name, "value": cookie.value, "url": origin}])
        self._seen = await self._in_browser()

    async def take_from_browser(self) -> None:
        """Only what scripts have changed, since the server may meanwhile have given the jar newer values."""
        held = await self._in_browser()
        for key in self._seen.keys() | held.keys():
            if self._seen.get(key) != held.get(key):
                self._store(*key, held.get(key))
        self._seen = held

    async def _in_browser(self) -> dict[tuple[str, str, str], str]:
        cookies = await self._context.cookies()
        return {(one["domain"], one["path"], one["name"]): one["value"] for one in cookies if not one["httpOnly"]}

    def _store(self, domain: str, path: str, name: str, value: str | None) -> None:
        """A value of None deletes the cookie."""
        header = f"{name}={value or ''}; Path={path}"
        if domain.startswith("."):
            header += f"; Domain={domain}"
        if value is None:
            header += "; Max-Age=0"
        url = f"http://{domain.lstrip('.')}/"
        self._jar.extract_cookies(Response(url, headers={"Set-Cookie": header}), Request(url))
