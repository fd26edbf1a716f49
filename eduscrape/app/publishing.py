"""Putting a site's tags on its WordPress by the real ``publish`` command."""

from pathlib import Path
from typing import Literal, NamedTuple

from eduscrape.app.checks.saved_pages import site_key
from eduscrape.app.folder import DataFolder
from eduscrape.app.jobs import Job
from eduscrape.app.refusal import RefusalError
from eduscrape.publish.errors import PASSWORD_VARIABLE

Action = Literal["try", "apply", "undo"]


class Login(NamedTuple):
    user: str
    password: str


class Attempt(NamedTuple):
    action: Action
    job: Job
    with_standard_addresses: bool


class Publishing:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        #: By a site's id. A password is kept only here, and reaches the command through its environment.
        self.logins: dict[str, Login] = {}
        self.attempts: dict[str, Attempt] = {}

    def output_of(self, site_id: str) -> Path:
        """Return the folder with the pages' earlier content. It lies outside the checks, so none deletes it."""
        return self._folder.published / site_key(site_id)

    def log_of(self, site_id: str) -> Path:
        return self._folder.published / f"{site_key(site_id)}-log.txt"

    def is_running(self, site_id: str) -> bool:
        return site_id in self.attempts and self.attempts[site_id].job.is_running

    def start(
        self, site_id: str, site_words: list[str], action: Action, login: Login, *, with_standard_addresses: bool
    ) -> None:
        """Start the command. An empty password stands for the one that this user gave before."""
        if self.is_running(site_id):
            return
        earlier = self.logins.get(site_id)
        if not login.password and earlier and earlier.user == login.user:
            login = earlier
        if not login.user or not login.password:
            raise RefusalError("no_login")
        self.logins[site_id] = login
        words = ["publish", *site_words, f"--user={login.user}"]
        words += ["--undo" if action == "undo" else "-o", str(self.output_of(site_id))]
        if action == "apply":
            words.append("--apply")
        if with_standard_addresses and action != "undo":
            words.append("--standard-addresses")
        job = Job(words, self.log_of(site_id), environment={PASSWORD_VARIABLE: login.password})
        self.attempts[site_id] = Attempt(action, job, with_standard_addresses)
