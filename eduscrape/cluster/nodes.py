"""A Scrapyd node, through scrapyd-client."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import unquote, urlsplit

from eduscrape.exceptions import EduscrapeError, InputError


class NodeError(EduscrapeError):
    """Raised when a node does not answer, or refuses a call."""


class Node:
    def __init__(self, url: str, project: str) -> None:
        from eduscrape.cluster.client import TimeoutClient  # Scrapy imports every command on every run; this is slow.

        if "://" not in url:
            url = f"http://{url}"
        scheme, rest = url.split("://", 1)
        user, _, address = rest.rpartition("@")  # A URL parser would end a password at "/", "?" or "#".
        #: The node's address, without any password.
        self.name = f"{scheme}://{address}".rstrip("/")
        if not _is_http_address(self.name):
            raise InputError("--node takes an address such as http://node1:6800")
        name, _, password = map(unquote, user.partition(":"))
        if not user:  # Scrapyd reads the same variables.
            name = os.environ.get("SCRAPYD_USERNAME", "")
            password = os.environ.get("SCRAPYD_PASSWORD", "")
        self._client = TimeoutClient(self.name, name, password)
        self.project = project

    def check_deployed(self) -> None:
        with self._translate_errors():
            projects = self._client.projects()
        if self.project not in projects:
            raise NodeError(f"{self.name}: project {self.project} is not deployed there; run scrapyd-deploy")

    def active_jobs(self) -> set[str]:
        """Return the ids of the project's pending and running jobs."""
        with self._translate_errors():
            jobs = self._client.jobs(self.project)
            return {job["id"] for job in (*jobs["pending"], *jobs["running"])}

    def start(self, job_id: str, arguments: Mapping[str, str], settings: Mapping[str, str]) -> None:
        named = [("setting", f"{name}={value}") for name, value in settings.items()]
        with self._translate_errors():
            self._client.schedule(self.project, "sections", [*arguments.items(), ("jobid", job_id), *named])

    def cancel(self, job_id: str) -> None:
        with self._translate_errors():
            self._client.cancel(self.project, job_id)

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        """Turn the client's errors into a ``NodeError`` of one line."""
        from scrapyd_client.exceptions import ErrorResponse, MalformedResponse

        try:
            yield
        except ErrorResponse as error:  # It may hold a traceback, whose last line is the cause.
            cause = str(error).strip().rpartition("\n")[2]
            raise NodeError(f"{self.name}: {cause}") from None
        except (MalformedResponse, LookupError, RuntimeError, TypeError, ValueError):
            raise NodeError(f"{self.name}: not an answer of Scrapyd's") from None
        except OSError as error:
            raise NodeError(f"{self.name}: no answer ({type(error).__name__})") from None


def _is_http_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
