from typing import Any

import requests
from scrapyd_client.exceptions import ErrorResponse
from scrapyd_client.pyclient import HEADERS, ScrapydClient, _process_response

_TIMEOUT = (5, 10)
_TIMEOUT_TO_SCHEDULE = (5, 60)  # Scrapyd starts a process to list the spiders before it accepts its first job.


class TimeoutClient(ScrapydClient):  # type: ignore[misc]
    """scrapyd-client with timeouts. It has no option for them, and one silent node would stall all the others."""

    def _get(self, basename: str, params: Any = None) -> Any:
        return self._send("GET", basename, params=params)

    def _post(self, basename: str, data: Any) -> Any:
        return self._send("POST", basename, data=data)

    def _send(self, method: str, basename: str, **fields: Any) -> Any:
        url = f"{self.url}/{basename}.json"
        timeout = _TIMEOUT_TO_SCHEDULE if basename == "schedule" else _TIMEOUT
        auth = None
        if self.auth:  # Scrapyd compares UTF-8, and requests would encode text as Latin-1.
            auth = (self.auth.username.encode(), self.auth.password.encode())
        response = requests.request(method, url, headers=HEADERS, auth=auth, timeout=timeout, **fields)
        if response.status_code == 401:
            cause = "the user name or the password is wrong" if auth else "a user name and password are needed"
            raise ErrorResponse(f"{cause} (HTTP 401)")
        return _process_response(response)
