"""A Scrapyd node, through its JSON API."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from eduscrape.exceptions import EduscrapeError, InputError

_TIMEOUT = (5, 60)  # Scrapyd starts a process to list the spiders before it accepts its first job.


class NodeError(EduscrapeError):
    """Raised when a node does not answer, or refuses a call."""


class Node:
    """scrapyd-client's own class has no time limit, so one silent node would stall all the others."""

    def __init__(self, url: str, project: str) -> None:
        try:
            parts = urlsplit(url if "://" in url else f"http://{url}")
            is_usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        except ValueError:
            is_usable = False
        if not is_usable:
            raise InputError("--node takes an address such as http://node1:6800")
        self._url = parts.geturl().rstrip("/")
        #: Without any password.
        self.name = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl().rstrip("/")
        self.project = project

    def check_deployed(self) -> None:
        if self.project not in self._call("GET", "listprojects", {})["projects"]:
            raise NodeError(f"{self.name}: project {self.project} is not deployed there; run scrapyd-deploy")

    def active_jobs(self) -> set[str]:
        jobs = self._call("GET", "listjobs", {"project": self.project})
        return {job["id"] for job in (*jobs["pending"], *jobs["running"])}

    def start(self, job_id: str, arguments: Mapping[str, str], settings: Mapping[str, str]) -> None:
        named = [f"{name}={value}" for name, value in settings.items()]
        self._call(
            "POST",
            "schedule",
            {**arguments, "project": self.project, "spider": "sections", "jobid": job_id, "setting": named},
        )

    def cancel(self, job_id: str) -> None:
        self._call("POST", "cancel", {"project": self.project, "job": job_id})

    def _call(self, method: str, endpoint: str, fields: Mapping[str, Any]) -> Any:
        import requests  # Scrapy imports every command on every run, and this is slow.

        query, form = (fields, None) if method == "GET" else (None, fields)
        try:
            response = requests.request(
                method, f"{self._url}/{endpoint}.json", params=query, data=form, timeout=_TIMEOUT
            )
        except requests.RequestException as error:
            raise NodeError(f"{self.name}: no answer ({type(error).__name__})") from None
        try:
            answer = response.json()
            refusal = None if answer["status"] == "ok" else str(answer["message"]).strip().splitlines()[-1]
        except (ValueError, KeyError, TypeError, IndexError):
            refusal = f"not an answer of Scrapyd's (HTTP {response.status_code})"
        if refusal:
            raise NodeError(f"{self.name}: {refusal}")
        return answer
