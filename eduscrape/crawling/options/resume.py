"""``-a resume=``: the sites that an earlier run finished, and their records."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.profiles import AUTO_PROFILE, Profile
from eduscrape.corrections.file import Corrections, digests_of, in_section
from eduscrape.crawling.sites.site import Site
from eduscrape.exceptions import InputError
from eduscrape.files.storage import Storage
from eduscrape.results.reading import read_records
from eduscrape.results.record import RunList, SectionRecord, was_cut_short

#: The outcomes of a sub-page, a document or a link that another attempt may read.
_WORTH_RETRYING = frozenset({
    Outcome.ROBOTS_UNAVAILABLE, Outcome.RATE_LIMITED, Outcome.CAPTCHA, Outcome.OUTAGE, Outcome.SERVER_ERROR,
    Outcome.RENDER_TIMEOUT, Outcome.BROWSER_FAILED, Outcome.DNS, Outcome.REFUSED, Outcome.TIMEOUT, Outcome.NETWORK,
    Outcome.CUT_OFF, Outcome.DEADLINE, Outcome.INTERRUPTED, Outcome.INTERNAL_ERROR, Outcome.NOT_STORED,
})  # fmt: skip


class EarlierRun:
    """A run to resume. Its file is read twice, so that only the numbers of its records are held in memory."""

    def __init__(self, location: str, storage: Storage, remark: Callable[[str], None]) -> None:
        self.location = location
        self._storage = storage
        self._remark = remark
        self._section_ids: Sequence[str] = ()
        self._carried: set[int] = set()
        self.finished: set[str] = set()

    def find_finished(
        self,
        sites: Sequence[Site],
        section_ids: Sequence[str],
        version: str,
        corrections: Corrections,
        *,
        with_records: bool,
        with_documents: bool,
        with_browser: bool,
    ) -> None:
        """Fill ``finished`` with the sites that have every section, checked as this run would and read to the end.

        A site that this run does not list cannot be tried again, so its result is carried over even if it is a failure.
        """
        self._switch_to_failed_run()
        profiles = {site.id: site.profile for site in sites}
        found: dict[str, dict[str, int]] = defaultdict(dict)
        for number, record in enumerate(self._read(self._remark)):
            if record["catalogue"] != version:
                raise InputError(
                    f"{self.location}: made with catalogue {record['catalogue']}, and this run uses {version}"
                )
            if record["section"] not in section_ids or was_cut_short(record):
                continue
            site_id = record["site_id"]
            if site_id in profiles and not (
                _is_finished(record, profiles[site_id]) and _has_corrections(record, corrections)
            ):
                continue
            if _has_what_is_asked(record, with_records, with_documents, with_browser):
                found[site_id][record["section"]] = number

        for site_id, numbers in found.items():
            if len(numbers) == len(section_ids):
                self.finished.add(site_id)
                self._carried.update(numbers.values())
        self._section_ids = section_ids

    def records(self, run_list: RunList) -> Iterator[SectionRecord]:
        """Yield the finished sites' records, as members of this run's list."""
        for number, record in enumerate(self._read(lambda remark: None)):
            if number not in self._carried:
                continue
            record["run_sections"] = list(self._section_ids)
            if "run_list" in record:
                record["run_list"] = run_list
            yield record

    def _switch_to_failed_run(self) -> None:
        """Read the draft of a later run that failed, if there is one, since that run left this file unchanged."""
        draft = self._storage.latest_draft(self.location)
        if not draft:
            return
        time, location = draft
        for record in self._read(lambda remark: None):
            if record["checked_at"] > f"{time:%Y-%m-%dT%H:%M:%SZ}":
                return
        self._remark(f"{self.location} was kept by a later run that failed, so that run is resumed, from {location}")
        self.location = location

    def _read(self, remark: Callable[[str], None]) -> Iterator[SectionRecord]:
        with self._storage.open(self.location) as stream:
            yield from read_records(stream, self.location, remark)


def _has_what_is_asked(record: SectionRecord, with_records: bool, with_documents: bool, with_browser: bool) -> bool:
    """Return whether the record was made with each of the options that this run has."""
    if with_records and not record.get("with_records", True):
        return False
    if with_documents and "documents" not in record:
        return False
    return not with_browser or "drawn_pages" in record


def _is_finished(record: SectionRecord, profile: Profile) -> bool:
    """Return whether the section was checked under this profile, and another attempt could read no more of it."""
    if record["status"] in ("unreachable", "incomplete") or not _has_profile(record, profile):
        return False
    outcomes = {finding["params"].get("outcome") for finding in record["findings"]}
    outcomes.update(page["outcome"] for page in [*record.get("subpages", ()), *record.get("drawn_pages", ())])
    outcomes.update(document["outcome"] for document in record.get("documents", ()))
    return outcomes.isdisjoint(_WORTH_RETRYING)


def _has_profile(record: SectionRecord, profile: Profile) -> bool:
    # Under `auto` the user has not chosen one, so the earlier run's choice stands.
    return profile.source == AUTO_PROFILE or record["profile"] == profile.name


def _has_corrections(record: SectionRecord, corrections: Corrections) -> bool:
    own = in_section(corrections.of_site(record["site_id"]), record["section"])
    return record.get("corrected", {}) == digests_of(own)
