"""Giving candidates their stand-alone items and denials, the best reading first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.candidate import Candidate
from eduscrape.unmarked.candidates.links import TitledLink
from eduscrape.unmarked.features import bare_title, law, promise
from eduscrape.unmarked.targets import Item, Target
from eduscrape.unmarked.weights import Reading, Weights


@dataclass
class ItemReadings:
    #: By tag, the confirmed readings in the page's order.
    values: dict[str, list[Reading]] = field(default_factory=dict)
    denials: dict[str, Reading] = field(default_factory=dict)
    #: The readings that were not confirmed, of candidates that nothing else explains.
    doubts: list[Reading] = field(default_factory=list)
    considered: list[Reading] = field(default_factory=list)


def assign_items(
    candidates: Iterable[Candidate], targets: Sequence[Target], taken: Ranges, weights: Weights
) -> ItemReadings:
    """Return what the candidates give. ``taken`` is the values of rows, which cannot be stand-alone values too."""
    result = ItemReadings()
    for candidate in candidates:
        result.considered += [weights.weigh(candidate, target) for target in targets if _may_be(candidate, target)]
    explained: set[Candidate] = set()
    for reading in sorted(result.considered, key=lambda reading: _rank(reading, weights)):
        candidate, target = reading.candidate, reading.target
        is_named = target.tag in candidate.named or target.tag in candidate.stated
        if candidate in explained and not is_named and not _is_denied_too(reading, weights):
            continue
        is_in_a_row = candidate.form == "value" and taken.holds(candidate.cell.start, candidate.cell.end)
        if reading.confidence < weights.published or is_in_a_row or not _can_give(reading):
            result.doubts += [] if _gives_nothing(reading) else [reading]
        elif candidate.form == "denial":
            result.denials.setdefault(target.tag, reading)
            explained.add(candidate)
        elif _is_wanted(reading, result.values.get(target.tag, ())):
            result.values.setdefault(target.tag, []).append(reading)
            explained.add(candidate)
    for readings in result.values.values():
        readings.sort(key=lambda reading: (reading.candidate.form == "link", reading.candidate.cell.start))
    return result


def _rank(reading: Reading, weights: Weights) -> tuple[bool, float, float]:
    """Return a sort key. All that stands under an item's own title comes before a sentence that speaks of it."""
    candidate = reading.candidate
    is_titled = candidate.form == "text" and reading.target.tag in candidate.named
    return (
        not (is_titled and reading.confidence >= weights.published),
        -round(reading.confidence, 2),
        -candidate.evidence_of_shape,
    )


def _is_denied_too(reading: Reading, weights: Weights) -> bool:
    """Return whether it is a sure denial. One «нет» may answer for several items."""
    return reading.form == "denial" and reading.confidence >= weights.published


def _gives_nothing(reading: Reading) -> bool:
    """Return whether the candidate is explained as a promise, a quotation of the law or a bare title."""
    return any(feature(reading.candidate, reading.target) for feature in (promise, law, bare_title))


def _may_be(candidate: Candidate, target: Target) -> bool:
    """Return whether the reading is worth weighing. Text may hold what we failed to cut out of it."""
    if candidate.form == "value":
        return isinstance(target, Item) and "value" in target.forms and candidate.shape in (target.shape, target.unit)
    if candidate.form == "text" and isinstance(target, Item) and "text" not in target.forms:
        return "value" in target.forms and (target.tag in candidate.resembles or target.tag in candidate.named)
    return candidate.form != "link" or (isinstance(target, Item) and "link" in target.forms)


def _can_give(reading: Reading) -> bool:
    link, target = reading.candidate.cell, reading.target
    if isinstance(link, TitledLink) and link.is_page_of_site:  # A text may be a file, but a page has to be read.
        return isinstance(target, Item) and target.is_given_by_page
    return reading.form != "clue"


def _is_wanted(reading: Reading, earlier: Sequence[Reading]) -> bool:
    """Return whether an item takes one more value. It has any number of links, but as a rule one text."""
    candidate, target = reading.candidate, reading.target
    if candidate.form == "link" or (isinstance(target, Item) and target.many):
        return True
    return all(other.candidate.form == "link" for other in earlier)
