"""Step 5: which counted groups are recorded, and why the others are skipped."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from eduscrape.catalogue.model import Catalogue, Pair, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile

SkipReason = Literal["unknown", "wrong_parent", "not_used", "other_section"]


@dataclass(frozen=True)
class Validated:
    #: The count of each recorded ``(parent, tag)``.
    recorded: dict[Pair, int]
    #: The count of each skipped ``(parent, tag)``, and the reason.
    skipped: dict[Pair, tuple[int, SkipReason]]


def validate_counts(counts: Mapping[Pair, int], section_id: str, catalogue: Catalogue, profile: Profile) -> Validated:
    result = Validated({}, {})
    for pair, count in counts.items():
        if pair[1] == phrase("markup.continuation_tag"):
            continue  # It is navigation, not data.
        if reason := _skip_reason(pair, catalogue.sections[section_id], catalogue, profile):
            result.skipped[pair] = (count, reason)
        else:
            result.recorded[pair] = count  # 5.1.4.3
    return result


def _skip_reason(pair: Pair, section: Section, catalogue: Catalogue, profile: Profile) -> SkipReason | None:
    namesakes = catalogue.entries_by_name.get(pair[1])
    if not namesakes:  # 5.1.1, 5.1.2
        return "unknown"
    entries = [entry for entry in namesakes if entry.pair == pair]  # 5.1.3
    if not entries:
        return "wrong_parent"
    own = section.entries.get(pair)
    if own:
        entries = [own]
    if not any(profile.uses(entry) for entry in entries):  # 5.1.4.1
        return "not_used"
    if not own:  # 5.1.4.2
        return "other_section"
    return None
