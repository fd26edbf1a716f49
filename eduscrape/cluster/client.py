from typing import Any

import requests
from scrapyd_client.exceptions import ErrorResponse
from scrapyd_client.pyclient import HEADERS, ScrapydClient, _process_response

_TIMEOUT = (5, 60)  # Scrapyd starts a process to list the spiders before it accepts its first job.


class TimeoutClient(ScrapydClient):  # type: ignore[misc]
    """scrapyd-client sets no timeout and has no option for one, so one silent node would stall all the others."""

    def _get(self, basename: str, params: Any = None) -> Any:
        return self._send("GET", basename, params=params)

    def _post(self, basename: str, data: Any) -> Any:
        return self._send("POST", basename, data=data)

    def _send(self, method: str, basename: str, **fields: Any) -> Any:
        url = f"{self.url}/{basename}.json"
        response = requests.request(method, url, headers=HEADERS, auth=self.auth, timeout=_TIMEOUT, **fields)
        if response.status_code == 401:
            raise ErrorResponse("a user name and password are needed (HTTP 401)")
        return _process_response(response)
