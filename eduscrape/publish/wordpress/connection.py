"""HTTP to the site's own WordPress. Certificates must verify, and no redirect is followed."""

import json
import ssl
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import certifi
import requests
from requests.adapters import HTTPAdapter

from eduscrape.publish.errors import PublishError

_TIMEOUT = 120


def is_safe_for_password(url: str) -> bool:
    """Return whether nobody can read a request to this address on its way."""
    parts = urlsplit(url)
    if parts.scheme == "https" or parts.hostname == "localhost":
        return True
    try:
        return ip_address(parts.hostname or "").is_loopback
    except ValueError:
        return False


def json_of(response: requests.Response) -> Any:
    """Return the answer's JSON, or None if it is anything else. A carelessly saved PHP file puts a BOM before it."""
    try:
        return json.loads(response.content.decode(errors="replace").lstrip("\ufeff \r\n"))
    except ValueError:
        return None


class Connection:
    def __init__(self, user_agent: str) -> None:
        self._session = requests.Session()
        self._session.headers.update({"User-Agent": user_agent, "Cache-Control": "no-cache"})
        self._session.mount("https://", _SystemAuthorities())

    def send(self, method: str, url: str, **options: Any) -> requests.Response:
        # A proxy would see all of a plain request, even of one to this machine.
        self._session.trust_env = url.startswith("https:")
        host = urlsplit(url).netloc
        try:
            return self._session.request(method, url, allow_redirects=False, timeout=_TIMEOUT, **options)
        except requests.exceptions.SSLError:
            raise PublishError("certificate", host=host) from None
        except requests.RequestException:
            raise PublishError("no_answer", host=host) from None


class _SystemAuthorities(HTTPAdapter):
    """Trust the system's authorities or those of SSL_CERT_FILE, and certifi's, as the crawl does."""

    def __init__(self) -> None:
        self._context = ssl.create_default_context()
        self._context.load_verify_locations(certifi.where())
        super().__init__()

    def build_connection_pool_key_attributes(self, *args: Any, **kwargs: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*args, **kwargs)
        return host, {**pool, "ssl_context": self._context}
