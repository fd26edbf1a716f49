"""``-a resume=``: the sites that an earlier run finished, and their records."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from eduscrape.catalogue.profiles import AUTO_PROFILE, Profile
from eduscrape.crawling.sites.site import Site
from eduscrape.exceptions import InputError
from eduscrape.files.storage import Storage
from eduscrape.results.reading import read_records
from eduscrape.results.record import RunList, SectionRecord, was_cut_short


class EarlierRun:
    """The file is read twice, so that only the numbers of its records are held in memory."""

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
        with_records: bool,
        with_documents: bool,
        with_browser: bool,
    ) -> None:
        """A site is finished if it has every section, checked as this run would check it and not cut short."""
        profiles = {site.id: site.profile for site in sites}
        found: dict[str, dict[str, int]] = defaultdict(dict)
        for number, record in enumerate(self._read(self._remark)):
            if record["catalogue"] != version:
                raise InputError(
                    f"{self.location}: made with catalogue {record['catalogue']}, and this run uses {version}"
                )
            if (
                record["section"] in section_ids
                and (record["site_id"] not in profiles or _has_profile(record, profiles[record["site_id"]]))
                and (record.get("with_records", True) or not with_records)
                and ("documents" in record or not with_documents)
                and ("drawn_pages" in record or not with_browser)
                and not was_cut_short(record)
            ):
                found[record["site_id"]][record["section"]] = number
        self.finished = {site_id for site_id, sections in found.items() if len(sections) == len(section_ids)}
        self._carried = {number for site_id in self.finished for number in found[site_id].values()}
        self._section_ids = section_ids

    def records(self, run_list: RunList) -> Iterator[SectionRecord]:
        for number, record in enumerate(self._read(lambda remark: None)):
            if number in self._carried:
                record["run_sections"] = list(self._section_ids)
                yield {**record, "run_list": run_list} if "run_list" in record else record

    def _read(self, remark: Callable[[str], None]) -> Iterator[SectionRecord]:
        with self._storage.open(self.location) as stream:
            yield from read_records(stream, self.location, remark)


def _has_profile(record: SectionRecord, profile: Profile) -> bool:
    if profile.source == AUTO_PROFILE:
        return record.get("profile_detected", False)
    return record["profile"] == profile.name
