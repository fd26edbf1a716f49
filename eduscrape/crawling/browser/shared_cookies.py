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
        """Copy the jar's cookies to the browser, since scripts read a token from one and send it in a header."""
        origin = urlsplit(url)._replace(path="/", query="", fragment="").geturl()
        for cookie in list(self._jar):
            if cookie.value and not cookie.has_nonstandard_attr("HttpOnly"):
                with suppress(Error):
                    await self._context.add_cookies([{"name": cookie.name, "value": cookie.value, "url": origin}])
        self._seen = await self._in_browser()

    async def take_from_browser(self) -> None:
        """Copy to the jar the cookies that scripts have changed. For the rest, the jar may hold newer values."""
        held = await self._in_browser()
        for key in self._seen.keys() | held.keys():
            if self._seen.get(key) != held.get(key):
                self._store(*key, held.get(key))
        self._seen = held

    async def _in_browser(self) -> dict[tuple[str, str, str], str]:
        """Return the values of the cookies that scripts can see, by domain, path and name."""
        values = {}
        for cookie in await self._context.cookies():
            if not cookie["httpOnly"]:
                values[cookie["domain"], cookie["path"], cookie["name"]] = cookie["value"]
        return values

    def _store(self, domain: str, path: str, name: str, value: str | None) -> None:
        """Put a cookie in the jar, or delete it if the value is None."""
        header = f"{name}={value or ''}; Path={path}"
        if domain.startswith("."):
            header += f"; Domain={domain}"
        if value is None:
            header += "; Max-Age=0"
        url = f"http://{domain.lstrip('.')}/"
        self._jar.extract_cookies(Response(url, headers={"Set-Cookie": header}), Request(url))
