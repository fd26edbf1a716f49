"""Writing a site's tags by the real ``fix`` command."""

import shutil
from contextlib import suppress
from pathlib import Path

import orjson

from eduscrape.app.checks.check import Check
from eduscrape.app.checks.checker import Checker
from eduscrape.app.folder import DataFolder, write_file
from eduscrape.app.jobs import Job
from eduscrape.app.review.site_review import SiteReview
from eduscrape.files.local import without_length_limit
from eduscrape.fix.output_folder import MANIFEST


class Fixer:
    def __init__(self, folder: DataFolder, checker: Checker) -> None:
        self._folder = folder
        self._checker = checker
        #: By the site's folder in its check.
        self.jobs: dict[Path, Job] = {}

    def state_of(self, review: SiteReview) -> str:
        """Return ``running``, ``done``, ``failed``, ``outdated`` if the answers have changed since, or ``stopped``."""
        job = self.jobs.get(review.folder)
        if job and job.is_running:
            return "running"
        if job and job.status and not job.is_stopped:
            return "failed"
        with suppress(OSError):
            if (output_of(review) / MANIFEST).is_file():
                return "done" if _stamp_file(review).read_bytes() == _stamp(review) else "outdated"
        return "stopped"

    def start(self, check: Check, review: SiteReview, lang: str) -> None:
        if self.state_of(review) == "running":
            return
        with suppress(FileNotFoundError):
            shutil.rmtree(without_length_limit(output_of(review)))
        write_file(_stamp_file(review), _stamp(review))
        words = ["fix", *self.site_words(check, review, lang), "-o", output_of(review).name]
        self.jobs[review.folder] = Job(words, log_of(review))

    def site_words(self, check: Check, review: SiteReview, lang: str) -> list[str]:
        """Return the words that have a command read the site as the check did."""
        first = review.site.first
        words = [first["site"], "--lang", lang, "--corrections", str(self._folder.corrections)]
        if not first.get("profile_unknown"):
            words += ["--profile", first["profile"]]
        return words + self._checker.child_settings(check)


def output_of(review: SiteReview) -> Path:
    return review.folder / "fixed"


def log_of(review: SiteReview) -> Path:
    return review.folder / "fix-log.txt"


def _stamp_file(review: SiteReview) -> Path:
    return review.folder / "fixed-under.json"


def _stamp(review: SiteReview) -> bytes:
    """Return what stands for the site's corrections."""
    return orjson.dumps([record.get("corrected") for record in review.site.records], option=orjson.OPT_SORT_KEYS)
