"""Letting the browser see a script's redirect, since a module's imports are relative to the address that it ends at."""

from base64 import b64encode
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error, Page, Route


class ScriptRedirects:
    """Playwright routes no request that follows a redirect, so that one is answered through Chromium's own protocol."""

    _session: CDPSession

    def __init__(self) -> None:
        self._answers: dict[str, dict[str, Any]] = {}

    async def attach(self, page: Page) -> None:
        self._session = await page.context.new_cdp_session(page)
        self._session.on("Fetch.requestPaused", self._answer)
        await self._session.send("Fetch.enable", {"patterns": [{"resourceType": "Script"}]})

    async def redirect(self, route: Route, url: str, status: int, headers: dict[str, str], body: bytes) -> None:
        """Send the browser to ``url``, where it will be given this answer."""
        lines = []
        for name, values in headers.items():
            for value in values.split("\n"):
                lines.append({"name": name, "value": value})
        self._answers[url] = {"responseCode": status, "responseHeaders": lines, "body": b64encode(body).decode()}
        # Without the second header, a module from another of the site's hosts could not be redirected.
        await route.fulfill(status=302, headers={"location": url, "access-control-allow-origin": "*"})

    async def _answer(self, event: dict[str, Any]) -> None:
        request = {"requestId": event["requestId"]}
        with suppress(Error):  # The tab was closed meanwhile.
            if answer := self._answers.get(event["request"]["url"]):
                await self._session.send("Fetch.fulfillRequest", request | answer)
            else:
                await self._session.send("Fetch.continueRequest", request)
