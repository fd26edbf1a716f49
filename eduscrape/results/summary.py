"""A site as a whole, from its section records."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple, TypedDict

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.record_parts import LEFT_OUT, SEVERITY_ORDER, ChecklistItem, Finding, Reason, round_score
from eduscrape.results.record import SectionRecord


class Fix(NamedTuple):
    section: str
    finding: Finding
    #: What mending it adds to the site's score.
    gain: float


class Gap(NamedTuple):
    """What a section does not publish, or publishes for only some of its rows."""

    section: str
    items: list[ChecklistItem]
    #: What publishing it adds to the site's disclosure.
    gain: float


class Doubt(NamedTuple):
    """The items that are due, and that one reason kept from being confirmed."""

    reason: Reason
    #: By section.
    items: dict[str, list[ChecklistItem]]


@dataclass(frozen=True)
class SiteResult:
    records: Sequence[SectionRecord]

    @property
    def first(self) -> SectionRecord:
        """A record, for what is common to the site: its id, name, catalogue and so on."""
        return self.records[0]

    @property
    def checked_at(self) -> str:
        return max(record["checked_at"] for record in self.records)

    @cached_property
    def by_section(self) -> dict[str, SectionRecord]:
        return {record["section"]: record for record in self.records}

    @cached_property
    def section_scores(self) -> list[float]:
        return [record["score"] for record in self.records if record["score"] is not None]

    @property
    def score(self) -> float | None:
        return round_score(fmean(self.section_scores)) if self.section_scores else None

    @property
    def fixable(self) -> float | None:
        """About how many points ``fix`` would add to the score. None unless that is known of every scored section."""
        gains = []
        for record in self.records:
            if record["score"] is None:
                continue
            gain = record.get("fixable")
            if gain is None:
                return None
            gains.append(gain)
        return round(fmean(gains), 1) if gains else None

    @cached_property
    def section_disclosures(self) -> dict[str, float]:
        figures = {record["section"]: record.get("disclosure") for record in self.records}
        return {section: figure for section, figure in figures.items() if figure is not None}

    @property
    def disclosure(self) -> float | None:
        return round_score(fmean(self.section_disclosures.values())) if self.section_disclosures else None

    @cached_property
    def _section_maxima(self) -> dict[str, float]:
        """Each section's upper bound, or its one figure if it was stored with none."""
        figures = self.section_disclosures.items()
        return {section: self.by_section[section].get("disclosure_max") or figure for section, figure in figures}

    @property
    def disclosure_max(self) -> float | None:
        """The disclosure if all that is due and unknown is published. None where a release stored no such bound."""
        if not self._section_maxima or any("disclosure_max" not in record for record in self.records):
            return None
        return round_score(fmean(self._section_maxima.values()))

    @property
    def measures_disclosure(self) -> bool:
        """False if a release that did not measure disclosure stored any of its sections."""
        return all("disclosure" in record for record in self.records)

    @property
    def is_whole(self) -> bool:
        """False if the run was killed before it stored every section."""
        return all(section in self.by_section for section in self.first.get("run_sections", ()))

    @property
    def provisional(self) -> bool:
        unscored = [record for record in self.records if record["score"] is None]
        return not self.is_whole or any(record["status"] != "not_applicable" for record in unscored)

    @property
    def is_of_unknown_kind(self) -> bool:
        """Whether it was read, and nothing on it told the kind of institution."""
        return self.first.get("profile_unknown", False) and not self.unreachable

    @property
    def unreachable(self) -> bool:
        return {record["status"] for record in self.records} - {"not_applicable"} == {"unreachable"}

    def share(self, what: Literal["absent", "hidden"]) -> float | None:
        """Return the percentage of credited values that are declared absent, or hidden."""
        counts = [record["values"] for record in self.records if "values" in record]
        total = sum(count["total"] for count in counts)
        return round(100 * sum(count[what] for count in counts) / total, 1) if total else None

    def count(self, severity: str) -> int:
        """Return the number of findings of a severity."""
        return sum(fix.finding["severity"] == severity for fix in self.fixes)

    @cached_property
    def fixes(self) -> list[Fix]:
        """Every finding, those that gain most first."""
        sections = len(self.section_scores) or 1
        fixes = []
        for record in self.records:
            fixes += [Fix(record["section"], finding, finding["points"] / sections) for finding in record["findings"]]
        return sorted(fixes, key=lambda fix: (-fix.gain, SEVERITY_ORDER.index(fix.finding["severity"])))

    @cached_property
    def gaps(self) -> list[Gap]:
        """What is not published, with what gains most first."""
        known = self._section_maxima
        gaps = [
            Gap(section, lacking_items(self.by_section[section]), (100 - disclosure) / len(known))
            for section, disclosure in known.items()
            if disclosure < 100
        ]
        return sorted(gaps, key=lambda gap: -gap.gain)

    @cached_property
    def doubts(self) -> list[Doubt]:
        """What lies between ``disclosure`` and ``disclosure_max``, the commonest reason first."""
        by_reason: dict[Reason, dict[str, list[ChecklistItem]]] = {}
        for record in self.records:
            unknown = [item for item in record.get("checklist", ()) if item.get("state") == "unknown"]
            for item in _without_their_fields(unknown):
                reason = item.get("reason", "conditional")
                if reason not in LEFT_OUT:
                    by_reason.setdefault(reason, {}).setdefault(record["section"], []).append(item)
        doubts = [Doubt(*doubt) for doubt in by_reason.items()]
        return sorted(doubts, key=lambda doubt: -sum(map(len, doubt.items.values())))

    @cached_property
    def questions(self) -> dict[str, list[ChecklistItem]]:
        """By section, what the law asks for only under a condition that the institution alone can answer."""
        questions: dict[str, list[ChecklistItem]] = {}
        for record in self.records:
            for item in record.get("checklist", ()):
                if item.get("reason") == "conditional" and item["parent"] is None and "clause" in item:
                    questions.setdefault(record["section"], []).append(item)
        return questions

    @cached_property
    def decisions(self) -> dict[str, list[ChecklistItem]]:
        """By section, the items that a person has decided on."""
        decisions: dict[str, list[ChecklistItem]] = {}
        for record in self.records:
            for item in record.get("checklist", ()):
                if "correction" in item:
                    decisions.setdefault(record["section"], []).append(item)
        return decisions


def lacking_items(record: SectionRecord) -> list[ChecklistItem]:
    """Return what is not published, or only for some rows. A row tag stands for its fields."""
    return _without_their_fields(item for item in record.get("checklist", ()) if item.get("published") not in (None, 1))


def _without_their_fields(items: Iterable[ChecklistItem]) -> list[ChecklistItem]:
    """Return the items without the fields of those that are row tags."""
    items = list(items)
    roots = {item["tag"] for item in items if item["parent"] is None}
    return [item for item in items if item["parent"] not in roots]


class SiteGrouper:
    """Gathers the interleaved records of a run into sites, holding only the unfinished sites and none of their data."""

    def __init__(self) -> None:
        self._open: dict[str, list[SectionRecord]] = {}

    def add(self, record: SectionRecord) -> SiteResult | None:
        """Return the site that this record completes, if it does."""
        records = self._open.setdefault(record["site_id"], [])
        records.append({**record, "records": []})
        return SiteResult(self._open.pop(record["site_id"])) if SiteResult(records).is_whole else None

    def unfinished(self) -> Iterator[SiteResult]:
        return map(SiteResult, self._open.values())


class Mean(TypedDict):
    sites: int
    mean: float | None


class RunTotals:
    """The little that the closing table and the exit status need to know of a run."""

    def __init__(self, sites: Iterable[SiteResult] = ()) -> None:
        self.sites = self.provisional = self.unreachable = self.kept_out_by_robots = self.of_unknown_kind = 0
        #: The scores of the sites that are not provisional.
        self.final_scores: list[float] = []
        #: Likewise, of those whose disclosure is known.
        self.final_disclosures: list[float] = []
        self._final_maxima: list[float] = []
        #: What ``fix`` would gain on each site where it would gain anything.
        self.fixable: list[float] = []
        self.latest: SiteResult | None = None
        for site in sites:
            self.add(site)

    def add(self, site: SiteResult) -> None:
        self.latest = site
        self.sites += 1
        self.provisional += site.provisional
        self.unreachable += site.unreachable
        self.of_unknown_kind += site.is_of_unknown_kind
        self.kept_out_by_robots += any(map(_is_kept_out_by_robots, site.records))
        if site.fixable:
            self.fixable.append(site.fixable)
        if not site.provisional and site.score is not None:
            self.final_scores.append(site.score)
        if not site.provisional and site.measures_disclosure and site.disclosure is not None:
            self.final_disclosures.append(site.disclosure)
            self._final_maxima.append(site.disclosure_max or site.disclosure)

    def means(self) -> dict[str, Mean]:
        finals = {
            "score": self.final_scores,
            "disclosure": self.final_disclosures,
            "disclosure_max": self._final_maxima,
        }
        return {name: {"sites": len(known), "mean": fmean(known) if known else None} for name, known in finals.items()}


def _is_kept_out_by_robots(record: SectionRecord) -> bool:
    return any(page["outcome"] == Outcome.ROBOTS for page in record["pages"])


def combined_mean(means: Iterable[Mean]) -> float | None:
    """Return the mean over the sites of several runs."""
    known = [(part["mean"], part["sites"]) for part in means if part["mean"] is not None]
    return round_score(fmean(*zip(*known, strict=True))) if known else None
