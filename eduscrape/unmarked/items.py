"""Giving candidates their stand-alone items and denials, the best reading first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from eduscrape.layout.cells import Cell
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.candidate import Candidate
from eduscrape.unmarked.candidates.links import TitledLink
from eduscrape.unmarked.features import bare_title, buried, law, promise, resemblance
from eduscrape.unmarked.targets import OTHER, Item, Target
from eduscrape.unmarked.text.sentences import sentences
from eduscrape.unmarked.text.shapes import evident_value_in
from eduscrape.unmarked.weights import Reading, Weights

#: A sentence that gives one item may give another too, if it has this share of that one's words.
_ALSO_SPOKEN_OF = 0.5
_MOST_SENTENCES = 3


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
        if candidate in explained and not _answers_for_it_too(reading, weights):
            if candidate.form == "text" and resemblance(candidate, target) >= _ALSO_SPOKEN_OF:
                result.doubts.append(reading)
            continue
        is_in_a_row = candidate.form == "value" and taken.holds(candidate.cell.start, candidate.cell.end)
        if reading.confidence < weights.published or is_in_a_row or not _can_give(reading):
            result.doubts += [] if _gives_nothing(reading) else [reading]
        elif candidate.form == "denial":
            result.denials.setdefault(target.tag, reading)
            explained.add(candidate)
        elif _is_wanted(reading, result.values.get(target.tag, ())):
            result.values.setdefault(target.tag, []).append(_only_its_own(reading))
            explained.add(candidate)
    for readings in result.values.values():
        readings.sort(key=lambda reading: (reading.candidate.form == "link", reading.candidate.cell.start))
    return result


def unexplained_doubts(items: ItemReadings, rows: Iterable[Cell]) -> list[Reading]:
    """Return the doubts, but for the texts that the confirmed values and these rows account for."""
    given = Ranges(chain(rows, (reading.candidate.cell for readings in items.values.values() for reading in readings)))
    return [reading for reading in items.doubts if not _only_holds_another(reading, given)]


def _only_holds_another(reading: Reading, given: Ranges) -> bool:
    """Return whether it is a text of which other items' values take a third, with few of this one's words."""
    cell, target = reading.candidate.cell, reading.target
    if reading.candidate.form != "text" or (
        not target.bare and resemblance(reading.candidate, target) >= _ALSO_SPOKEN_OF
    ):
        return False
    return sum(end - start for start, end in given.overlapping(cell)) * 3 > cell.end - cell.start


def _rank(reading: Reading, weights: Weights) -> tuple[bool, float, float, float]:
    """Return a sort key.

    All that stands under an item's own title comes before a sentence that speaks of it, and what is surely the
    institution's comes before what may be its founder's.
    """
    candidate = reading.candidate
    is_titled = candidate.form == "text" and reading.target.tag in candidate.named
    return (
        not (is_titled and reading.confidence >= weights.published),
        candidate.foreignness,
        -round(reading.confidence, 2),
        -candidate.evidence_of_shape,
    )


def _answers_for_it_too(reading: Reading, weights: Weights) -> bool:
    """Return whether a candidate that gives one item names this one too, or is a «нет» that surely answers for it."""
    if reading.target.tag in reading.candidate.named or reading.target.tag in reading.candidate.stated:
        return True
    return reading.form == "denial" and reading.confidence >= weights.published


def _gives_nothing(reading: Reading) -> bool:
    """Return whether it is explained as a promise, a quotation of the law, a bare title or another document."""
    candidate, target = reading.candidate, reading.target
    names_another = (OTHER in candidate.named or 0 in candidate.named.values()) and target.tag not in candidate.named
    if candidate.form == "link" and (names_another or (candidate.is_ruled_out and target.tag not in candidate.headed)):
        return True
    return any(feature(candidate, target) for feature in (promise, law, bare_title))


def _may_be(candidate: Candidate, target: Target) -> bool:
    """Return whether the reading is worth weighing. Text may hold what we failed to cut out of it."""
    if candidate.form == "value":
        return isinstance(target, Item) and "value" in target.forms and candidate.shape in (target.shape, target.unit)
    if candidate.form == "text" and isinstance(target, Item) and "text" not in target.forms:
        return "value" in target.forms and _may_hold_value(candidate, target)
    return candidate.form != "link" or (isinstance(target, Item) and "link" in target.forms)


def _may_hold_value(candidate: Candidate, item: Item) -> bool:
    if item.tag in candidate.resembles or item.tag in candidate.named:
        return True
    # A name may have any form, and a contact has one.
    return item.bare and (item.inline or evident_value_in(candidate.cell, item.shape or "") is not None)


def _can_give(reading: Reading) -> bool:
    link, target = reading.candidate.cell, reading.target
    if isinstance(link, TitledLink) and link.is_page_of_site:  # A text may be a file, but a page has to be read.
        return isinstance(target, Item) and target.is_given_by_page
    # A bare «нет» answers what its title is about, and not what the title merely comes to mention.
    is_about_something_else = buried(reading.candidate, target) == 1 and not reading.candidate.stated
    return reading.form != "clue" and not (reading.form == "denial" and is_about_something_else)


def _only_its_own(reading: Reading) -> Reading:
    """Return the reading, but of a passage under another item's title only as much as speaks of this item."""
    candidate, tag = reading.candidate, reading.target.tag
    if candidate.form != "text" or not candidate.named or tag in candidate.named or tag not in candidate.stated:
        return reading
    first, *others = sentences(candidate.cell)
    last = first
    for sentence in others:
        if tag in candidate.lexicon.stated_by(sentence.text, is_statement=True):
            last = sentence
    return reading._replace(candidate=candidate.but(cells=[first.through(last)]))


def _is_wanted(reading: Reading, earlier: Sequence[Reading]) -> bool:
    """Return whether an item takes one more value: any number of links, and one titled text or a few sentences."""
    candidate, target = reading.candidate, reading.target
    if candidate.form == "link" or (isinstance(target, Item) and target.many):
        return True
    texts = [other.candidate for other in earlier if other.candidate.form != "link"]
    if not texts:
        return True
    if any(text.cell.holds(candidate.cell) or candidate.cell.holds(text.cell) for text in texts):
        return False  # A passage and each of its sentences are all candidates.
    is_prose = isinstance(target, Item) and candidate.form == "text" and not (target.as_text or target.shape)
    return (
        is_prose and len(texts) < _MOST_SENTENCES and not any(target.tag in text.named for text in (*texts, candidate))
    )
