"""One site of a finished check, kept in line with the corrections."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from eduscrape.app.checks.saved_pages import load_item, section_file
from eduscrape.app.review.judging import JudgedSection, judge
from eduscrape.corrections.file import Correction, digests_of, in_section
from eduscrape.fix.systems import WORDPRESS, system_of
from eduscrape.items import SectionItem
from eduscrape.results.history.adding import amend_history
from eduscrape.results.record import SectionRecord, was_cut_short
from eduscrape.results.summary import SiteResult


class SiteReview:
    def __init__(self, site: SiteResult, folder: Path, history: Path, name: str | None = None) -> None:
        #: Without its data.
        self.site = SiteResult([{**record, "records": []} for record in site.records])
        self.site_id = site.first["site_id"]
        self.name = name or self.site_id
        self.folder = folder
        #: The site's own, and those for every site.
        self.corrections: Sequence[Correction] = ()
        self._history = history
        self._saved: dict[str, SectionItem] = {}
        self._judged: dict[str, JudgedSection] = {}

    @property
    def has_pages(self) -> bool:
        """False once a later check has read the site, and for pages that another release saved."""
        return all(section_file(self.folder, section_id).is_file() for section_id in self._finished)

    @property
    def _finished(self) -> dict[str, SectionRecord]:
        return {name: record for name, record in self.site.by_section.items() if not was_cut_short(record)}

    @cached_property
    def is_wordpress(self) -> bool:
        """Whether WordPress made the first page that was read."""
        found = (record["section"] for record in self.site.records if record["url"])
        section_id = next(found, None)
        if section_id is None or not self.has_pages:
            return False
        return system_of(self._saved_item(section_id).pages.fetched[0].html) == WORDPRESS

    def obey(self, corrections: Sequence[Correction]) -> None:
        """Judge again each section whose corrections have changed, and put the result in the history."""
        self.corrections = corrections
        outdated = []
        for section_id, record in self._finished.items():
            if record.get("corrected", {}) != digests_of(in_section(corrections, section_id)):
                outdated.append(section_id)
        if not outdated or not self.has_pages:
            return
        records = {section_id: self.section(section_id).record for section_id in outdated}
        amend_history(str(self._history), records.values())
        current = self.site.by_section | records
        self.site = SiteResult([{**record, "records": []} for record in current.values()])

    def section(self, section_id: str, corrections: Sequence[Correction] | None = None) -> JudgedSection:
        """Return the section under the present corrections, or under others that are only being tried."""
        own = in_section(self.corrections if corrections is None else corrections, section_id)
        known = self._judged.get(section_id)
        if known and known.item.corrections == own:
            return known
        checked_at = self.site.by_section[section_id]["checked_at"]
        self._judged[section_id] = judge(self._saved_item(section_id), own, checked_at)
        return self._judged[section_id]

    def _saved_item(self, section_id: str) -> SectionItem:
        if section_id not in self._saved:
            self._saved[section_id] = load_item(section_file(self.folder, section_id))
        return self._saved[section_id]
