"""Starting, stopping and finishing checks, each of which is a run of the real ``crawl`` command."""

import json
import logging
import shutil
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from scrapy.settings import BaseSettings
from scrapy.utils.python import global_object_name

from eduscrape.app.checks.check import Check, load_checks
from eduscrape.app.checks.inputs import read_address, read_list
from eduscrape.app.checks.saved_pages import FOLDER_SETTING, SavePages
from eduscrape.app.folder import DataFolder, write_file
from eduscrape.app.jobs import Job
from eduscrape.app.progress import PrintProgress
from eduscrape.app.refusal import RefusalError
from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.loading import load_catalogue
from eduscrape.crawling.options.run_options import UPLOADED_LIST, new_run_id
from eduscrape.exceptions import EduscrapeError
from eduscrape.exits import Exit
from eduscrape.files.storage import Storage
from eduscrape.results.history.adding import add_to_history
from eduscrape.results.reading import read_records

logger = logging.getLogger(__name__)

MOST_AT_ONCE = 4


class Choices(NamedTuple):
    profile: str
    obeys_robots: bool
    lang: str


class Checker:
    def __init__(self, folder: DataFolder, settings: BaseSettings, assignments: Sequence[str]) -> None:
        self._folder = folder
        self._settings = settings
        self._assignments = assignments
        self._lock = RLock()
        #: By id, the oldest first.
        self.checks = {check.id: check for check in load_checks(folder.checks)}
        self.jobs: dict[str, Job] = {}

    def state_of(self, check: Check) -> str:
        """Return ``running``, ``done``, ``failed`` or ``stopped``."""
        job = self.jobs.get(check.id)
        if job and job.is_running:
            return "running"
        return check.ending or "stopped"

    def check_site(self, typed: str, choices: Choices) -> Check:
        """Return the new check, or the one that is reading this site already."""
        site = read_address(typed)
        with self._lock:
            for check in self._running():
                if check.address == site.address:
                    return check
            return self._start(self._new_check(site.id, site.address, choices))

    def check_list(self, name: str, content: bytes, choices: Choices) -> Check:
        with self._lock:
            for check in self._running():
                if not check.address and check.list_file.read_bytes() == content:
                    return check
            check = self._new_check(name, None, choices)
            write_file(check.list_file, content)
            try:
                check.sites, check.remarks = read_list(check.list_file, self._settings)
            except RefusalError:
                shutil.rmtree(check.folder)
                raise
            return self._start(check)

    def resume(self, check: Check) -> None:
        with self._lock:
            if self.state_of(check) in ("stopped", "failed"):
                self._check_room()
                self._start(check)

    def stop(self, check: Check) -> None:
        if job := self.jobs.get(check.id):
            job.stop()

    def remove(self, check: Check) -> None:
        """Forget a check that did not finish. A finished one is a part of the history."""
        with self._lock:
            if self.state_of(check) in ("stopped", "failed"):
                shutil.rmtree(check.folder)
                del self.checks[check.id]

    def latest_of(self, site_key: str) -> Check | None:
        """Return the finished check that has the site's pages."""
        finished = [check for check in list(self.checks.values()) if check.ending == "done"]
        return next((check for check in reversed(finished) if (check.sites_folder / site_key).is_dir()), None)

    def child_settings(self, check: Check) -> list[str]:
        """Return the ``-s`` words for any command that reads the check's sites."""
        extensions = self._settings.getdict("EXTENSIONS") | {global_object_name(PrintProgress): 0}
        assignments = [*self._assignments, f"EXTENSIONS={json.dumps(extensions)}"]
        if not check.obeys_robots:
            assignments.append("ROBOTSTXT_OBEY=False")
        return [word for assignment in assignments for word in ("-s", assignment)]

    def _running(self) -> list[Check]:
        return [check for check in self.checks.values() if self.state_of(check) == "running"]

    def _check_room(self) -> None:
        if len(self._running()) >= MOST_AT_ONCE:
            raise RefusalError("too_many_checks", most=MOST_AT_ONCE)

    def _new_check(self, title: str, address: str | None, choices: Choices) -> Check:
        self._check_room()
        folder = self._folder.checks / new_run_id()
        return Check(folder=folder, started_at=datetime.now(UTC), title=title, address=address, **choices._asdict())

    def _start(self, check: Check) -> Check:
        check.ending = check.outcome = None
        check.save()
        self._folder.create()
        result = check.folder / f"result-{len(check.results) + 1:04}.jsonl"
        self.jobs[check.id] = Job(self._command(check, result), check.log, partial(self._finish, check, result))
        self.checks[check.id] = check
        return check

    def _command(self, check: Check, result: Path) -> list[str]:
        arguments = {"run_id": check.id, "lang": check.lang, "profile": check.profile}
        arguments["corrections"] = str(self._folder.corrections)
        if check.address:
            arguments["site"] = check.address
        else:
            arguments |= {"sites": check.list_file.name, UPLOADED_LIST: "yes"}
        if earlier := [file for file in check.results if file.stat().st_size]:
            arguments["resume"] = earlier[-1].name
        pipelines = self._settings.getdict("ITEM_PIPELINES") | {global_object_name(SavePages): 0}
        words = ["crawl", "sections", "-O", result.name, *self.child_settings(check)]
        words += ["-s", f"ITEM_PIPELINES={json.dumps(pipelines)}", "-s", f"{FOLDER_SETTING}={check.sites_folder.name}"]
        return words + [word for name, value in arguments.items() for word in ("-a", f"{name}={value}")]

    def _finish(self, check: Check, result: Path, status: int) -> None:
        try:
            outcomes = [] if status == Exit.DONE else _first_outcomes(result)
            if status == Exit.DONE or _is_usable(outcomes, check):
                self._store(check, result)
            else:
                self._note_failure(check, outcomes)
        except (EduscrapeError, OSError) as error:
            check.ending = "failed"
            with check.log.open("a", encoding="utf-8") as log:
                print(error, file=log)
            check.save()

    def _store(self, check: Check, result: Path) -> None:
        add_to_history(str(self._folder.history), [str(result)], Storage(self._settings), logger.info)
        check.ending = "done"
        check.save()
        for file in check.results:
            file.unlink()
        earlier = [one for one in list(self.checks.values()) if one.ending == "done" and one is not check]
        for site_folder in check.sites_folder.iterdir():
            for other in earlier:
                shutil.rmtree(other.sites_folder / site_folder.name, ignore_errors=True)

    def _note_failure(self, check: Check, outcomes: Sequence[str | None]) -> None:
        if self.jobs[check.id].is_stopped or Outcome.INTERRUPTED in outcomes:  # Ctrl-C reaches the children too.
            return
        check.ending = "failed"
        if Outcome.OK not in outcomes and Outcome.INTERNAL_ERROR not in outcomes:
            check.outcome = next(filter(None, outcomes), None)
        check.save()


def _first_outcomes(result: Path) -> list[str | None]:
    """Return what became of each section's first page. A section that does not apply has none."""
    if not result.exists():
        return []
    outcomes: list[str | None] = []
    with result.open("rb") as stream:
        for record in read_records(stream, result.name, logger.info):
            pages = [page["outcome"] for page in record["pages"]]
            outcomes.append(Outcome.INTERRUPTED if Outcome.INTERRUPTED in pages else next(iter(pages), None))
    return outcomes


def _is_usable(outcomes: Sequence[str | None], check: Check) -> bool:
    """Return whether a run that failed has got to its end. Our own error on one site must not hold up all the rest."""
    is_whole = len(outcomes) == check.sites * len(load_catalogue().sections)
    return is_whole and Outcome.INTERRUPTED not in outcomes and {Outcome.OK, Outcome.INTERNAL_ERROR} <= set(outcomes)
