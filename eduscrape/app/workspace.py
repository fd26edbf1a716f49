"""All that the local page's requests share."""

from collections.abc import Callable, Sequence
from threading import RLock

from scrapy.settings import BaseSettings

from eduscrape.app.checks.check import Check
from eduscrape.app.checks.checker import Checker
from eduscrape.app.checks.saved_pages import site_key
from eduscrape.app.fixing import Fixer
from eduscrape.app.folder import DataFolder
from eduscrape.app.publishing import Publishing
from eduscrape.app.refusal import RefusalError
from eduscrape.app.review.answers import Answers
from eduscrape.app.review.judging import JudgedSection
from eduscrape.app.review.site_review import SiteReview
from eduscrape.corrections.file import Correction, Corrections
from eduscrape.report.names import stated_name
from eduscrape.results.history.history_run import HistoryRun

_LONGEST_NAME = 120


class Workspace:
    def __init__(self, folder: DataFolder, settings: BaseSettings, assignments: Sequence[str]) -> None:
        self.folder = folder
        self.settings = settings
        self.checker = Checker(folder, settings, assignments)
        self.fixer = Fixer(folder, self.checker)
        self.publishing = Publishing(folder)
        self.answers = Answers(folder, settings.getint("YAML_MAXSIZE"))
        #: Held by whoever reads a review or changes the corrections.
        self.lock = RLock()
        # Only one, since a large site's pages take hundreds of megabytes.
        self._review: SiteReview | None = None

    def review(self, check: Check, key: str) -> SiteReview | None:
        """Return the site as the corrections now have it, or None if the check has no such site."""
        if self._review is None or self._review.folder != check.sites_folder / key:
            self._review = self._open_review(check, key)
        if self._review:
            self._review.obey(self.answers.corrections().of_site(self._review.site_id))
        return self._review

    def current_run(self, check: Check) -> HistoryRun:
        """Return the check's run, with each of its sites as the corrections now have it."""
        with self.lock:
            corrections = self.answers.corrections()
            if self._review:  # First, or it would not know what the history now holds.
                self._review.obey(corrections.of_site(self._review.site_id))
            with self._run(check) as run:
                for site in run.sites():
                    site_id = site.first["site_id"]
                    review = SiteReview(site, check.sites_folder / site_key(site_id), self.folder.history)
                    review.obey(corrections.of_site(site_id))
            return self._run(check)

    def answer(
        self, review: SiteReview, added: Sequence[Correction], holds: Callable[[JudgedSection], bool] | None = None
    ) -> None:
        """Store the corrections, which are of one section, unless ``holds`` says that they would miss their aim."""
        step = self.answers.step_for(review.site_id, added)
        if holds:
            tried = Corrections(step.applied_to(self.answers.corrections().entries)).of_site(review.site_id)
            if not holds(review.section(added[0].section, tried)):
                raise RefusalError("does_not_hold")
        self.answers.take(step)
        review.obey(self.answers.corrections().of_site(review.site_id))

    def close(self) -> None:
        """Stop the children, and wait until each has kept what it had done. A publishing is let finish."""
        stopped = [*self.checker.jobs.values(), *self.fixer.jobs.values()]
        for job in stopped:
            job.stop()
        for job in (*stopped, *(attempt.job for attempt in self.publishing.attempts.values())):
            job.wait()

    def _run(self, check: Check) -> HistoryRun:
        return HistoryRun(str(self.folder.history), check.id)

    def _open_review(self, check: Check, key: str) -> SiteReview | None:
        with self._run(check) as run:
            site_id = next((site_id for site_id in run.site_ids() if site_key(site_id) == key), None)
            site = run.site(site_id, with_data=True) if site_id else None
        if site is None:
            return None
        name = site.first["name"] or stated_name(site, _LONGEST_NAME)
        return SiteReview(site, check.sites_folder / key, self.folder.history, name)
