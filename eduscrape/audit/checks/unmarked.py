"""Where the attributes belong on a page whose data was learned."""

from collections.abc import Iterable

from eduscrape.audit.case import Case
from eduscrape.audit.unmarked import UnmarkedData
from eduscrape.extract.records import STANDALONE_TYPE


def check_unmarked(case: Case, learned: Iterable[UnmarkedData]) -> None:
    for data in learned:
        suggestion, entry = data.suggestion, case.section.entries.get((None, data.type))
        if entry and not case.profile.uses(entry):
            continue
        is_standalone = data.type == STANDALONE_TYPE
        finding = case.findings.open(
            "unmarked-data",
            (None, None if is_standalone else data.type),
            variant="standalone" if is_standalone else "element" if suggestion.xpath else "bare",
            label=dict(entry.label if entry else case.section.title),
            confidence=round(data.confidence, 2),
            xpath=suggestion.xpath,
            fields=suggestion.placements,
            placements=[f"{place} → {name}" for place, name in suggestion.placements.items()],
            html=suggestion.html,
        )
        example_url = data.records[0]["url"]
        finding.note({"url": example_url, "line": suggestion.line, "snippet": suggestion.html}, len(data.records))
