"""Giving the slots of a list their fields, the best reading first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from eduscrape.catalogue.phrases import fold
from eduscrape.files.urls import is_file_link
from eduscrape.unmarked.candidates.candidate import Candidate
from eduscrape.unmarked.candidates.links import is_blank
from eduscrape.unmarked.lexicon import fields_headed, lexicon_of
from eduscrape.unmarked.records.openers import known_kinds
from eduscrape.unmarked.records.parts import starts_with_post
from eduscrape.unmarked.records.record_list import RecordList, Slot
from eduscrape.unmarked.targets import OTHER, Field, Kind, all_fields, role, with_lookalikes
from eduscrape.unmarked.text.sentences import has_digit, has_verb
from eduscrape.unmarked.text.shapes import has_shape, is_person
from eduscrape.unmarked.text.words import word_pattern
from eduscrape.unmarked.weights import Reading, Weights

_LONGEST_BARE_VALUE, _LEAST_KNOWN_SHARE, _ENOUGH_SAMPLES, _WORDS_OF_A_CONTACT = 120, 0.3, 3, 6
_NEARLY_ALL = 0.8


@dataclass
class Placement:
    #: For each field, its slots, the best first.
    slots: dict[str, list[Slot]] = field(default_factory=dict)
    confidence: dict[str, float] = field(default_factory=dict)
    #: The readings of the slots that got no field, but for those that their values rule out.
    leftovers: list[Reading] = field(default_factory=list)
    considered: list[Reading] = field(default_factory=list)
    #: How many columns of figures got no field, but for the first, which numbers the rows.
    unexplained_figures: int = 0

    def add(self, tag: str, slot: Slot, confidence: float) -> None:
        self.slots.setdefault(tag, []).append(slot)
        self.confidence.setdefault(tag, confidence)


def place_fields(found: RecordList, kind: Kind, weights: Weights) -> Placement:
    placement, taken = Placement(), set[Slot]()
    for slot in found.slots:
        if slot.is_name:
            placement.add(_key_of(slot, kind).tag, slot, 1.0)
            taken.add(slot)
    readings = _place_sure(found, kind, placement, taken, weights)
    # Where a slot stands tells something only once its neighbours have their fields.
    if placement.considered and any(slot not in taken for _, slot in readings):
        readings = _place_sure(found, kind, placement, taken, weights)
    left = [(reading, slot) for reading, slot in readings if slot not in taken]
    placement.considered += [reading for reading, _ in left]
    placement.leftovers = [reading for reading, slot in left if _may_hold(slot, reading)]
    placement.unexplained_figures = sum(slot.place > 0 and slot.is_numeric for slot in found.slots if slot not in taken)
    return placement


def _place_sure(
    found: RecordList, kind: Kind, placement: Placement, taken: set[Slot], weights: Weights
) -> list[tuple[Reading, Slot]]:
    """Place the sure readings of the free slots, and return all their readings."""
    readings: list[tuple[Reading, Slot]] = []
    for slot in found.slots:
        if slot not in taken:
            readings += ((reading, slot) for reading in _readings(slot, found, kind, placement, weights))
    sure = [pair for pair in readings if pair[0].confidence >= weights.published]
    for reading, slot in sorted(sure, key=lambda pair: _rank(*pair)):
        tag = reading.target.tag
        if (slot not in taken or tag in reading.candidate.named) and _adds_values(slot, placement.slots.get(tag, ())):
            placement.add(tag, slot, reading.confidence)
            placement.considered.append(reading)
            taken.add(slot)
    return readings


def _rank(reading: Reading, slot: Slot) -> tuple[bool, bool, float, float]:
    """Return a sort key. Of unlabelled columns the left goes first, as a post comes before the rank of its words."""
    is_named = bool(reading.candidate.named)
    if is_named:  # Of two columns that name a field, a blank one is the lesser, and so are a room's numbers.
        is_lesser = not slot.samples or (slot.is_numeric and not reading.target.shape and not reading.target.strict)
        return False, is_lesser, -round(reading.confidence, 2), slot.place
    return True, not slot.found_as, slot.place, -reading.confidence


def _key_of(slot: Slot, kind: Kind) -> Field:
    """Return the field that the names of cards are: the first of the kind's keys that they do not contradict."""
    keys = [target for tag in kind.keys for target in kind.fields if target.tag == tag]
    return next((key for key in keys[:-1] if _share_known(slot, key) >= 0.5), keys[-1])


def _readings(slot: Slot, found: RecordList, kind: Kind, placement: Placement, weights: Weights) -> Iterator[Reading]:
    cells, lexicon = list(slot.cells.values()), lexicon_of(kind.fields)
    label, named = _label_of(slot, kind.fields)
    if not cells or named == (OTHER,) or (label and not named and fields_headed(label, all_fields())):
        return
    candidate = Candidate("slot", cells, lexicon, [] if named else slot.labels[-1:])
    for target in _possible_fields(slot, kind, named):
        share = 1.0 if slot.found_as else _share_known(slot, target, is_alone=not named) * (target.bare or bool(named))
        if slot.labels and not named and share < _NEARLY_ALL:  # An unknown heading may well name something else.
            share /= 2
        if target.tag in kind.keys and not named and not kind.is_of_people and _is_first_free(slot, found, placement):
            share = max(share, _share_of_names(slot, kind))
        is_in_position = not named and not slot.found_as and _is_in_position(slot, target, found, kind, placement)
        yield weights.weigh(
            candidate.but(
                named=dict.fromkeys(named, 0.0),
                evidence_of_shape=share,
                regularity=share * min(1.0, len(slot.samples) / _ENOUGH_SAMPLES),
                is_in_position=is_in_position,
            ),
            target,
        )


def _possible_fields(slot: Slot, kind: Kind, named: Sequence[str]) -> list[Field]:
    if slot.found_as:
        return [target for target in kind.fields if slot.found_as.tag in (target.tag, target.like)]
    if named:
        return [target for target in kind.fields if target.tag in named]
    return [target for target in kind.fields if not _is_ruled_out(slot, target)] if slot.samples else []


def _label_of(slot: Slot, fields: tuple[Field, ...]) -> tuple[str, tuple[str, ...]]:
    """Return the lowest heading that names a field which the values do not contradict, and what it names."""
    parts = slot.labels
    # «Стаж» over «общий» names a field only when they are read together.
    joined = [" ".join(parts[-2:])] if len(parts) > 1 else []
    lowest = [*joined, parts[-1]] if joined and parts[-1][0].islower() else [*parts[-1:], *joined]
    for text in (*lowest, *reversed(parts[:-1])):
        named = fields_headed(text, fields)
        targets = [target for target in fields if target.tag in named]
        if any(_only_mentions(text, slot, target) for target in targets):
            continue
        if named == (OTHER,) or any(not _is_ruled_out(slot, target) for target in targets):
            return text, named
    return next((text for text in parts if fields_headed(text, all_fields())), " ".join(parts[-1:])), ()


def _only_mentions(label: str, slot: Slot, target: Field) -> bool:
    """Return whether a label has the words of a field with known values, and yet does not head that field."""
    if not target.values:
        return False
    if not slot.samples and target.recognises(label):  # «Заочная форма» over dashes, under «Срок обучения»
        return True
    return target.shared and not _share_known(slot, target) and has_verb(label)


def _share_known(slot: Slot, target: Field, *, is_alone: bool = False) -> float:
    """Return the share of a slot's cells that have a known value. With ``is_alone``, a cell must be nothing more."""
    if not target.knows_values or not slot.samples:
        return 0.0
    known = [text for text in slot.samples if target.recognises(text) and (not is_alone or _is_only(target, text))]
    return len(known) / len(slot.samples)


def _share_of_names(slot: Slot, kind: Kind) -> float:
    """Return the share of a slot's cells that open with a known name of this kind, or of one that looks like it."""
    known = [text for text in slot.samples if known_kinds(text, with_lookalikes((kind,)))]
    return len(known) / len(slot.samples) if known else 0.0


def _is_ruled_out(slot: Slot, target: Field) -> bool:
    if target.beside and not target.strict and slot.is_numeric:  # It is told in words.
        return True
    if not target.strict or not slot.samples or slot.found_as:
        return False
    first = next(iter(slot.cells.values()))
    is_linked = not target.shape and not target.bare and any(map(is_file_link, first.hrefs))
    return not is_linked and _share_known(slot, target) < _LEAST_KNOWN_SHARE


def _may_hold(slot: Slot, reading: Reading) -> bool:
    """Return False for a slot whose values are plainly something else: contacts, buttons, row numbers or prose."""
    target, samples = reading.target, slot.samples
    if not isinstance(target, Field) or not samples or reading.candidate.evidence_of_shape:
        return True
    if target.links and not any(cell.hrefs for cell in slot.cells.values()):
        return False
    if slot.is_numeric:
        return target.shape == "number" and not _numbers_rows(samples)
    if target.shape or target is role("post"):
        return any(_may_be_short_value(text, target) for text in samples)
    return not all(_is_contact(text) or (is_blank(text) and not target.links) for text in samples)


def _numbers_rows(texts: Sequence[str]) -> bool:
    return len(texts) > 1 and all(text.rstrip(".)") == str(number) for number, text in enumerate(texts, 1))


def _may_be_short_value(text: str, target: Field) -> bool:
    if target.shape == "address":
        return has_digit(text)
    return len(text) <= _LONGEST_BARE_VALUE and not (_is_contact(text) or is_blank(text) or has_verb(text))


def _is_contact(text: str) -> bool:
    return len(text.split()) <= _WORDS_OF_A_CONTACT and (has_shape(text, "phone") or has_shape(text, "email"))


def _is_only(target: Field, text: str) -> bool:
    """Return whether a cell is the value, and not a card that has it among other things."""
    if len(text) > _LONGEST_BARE_VALUE:
        return False
    if target.shape == "person":
        return len(text.split()) <= 4
    if target is role("post"):
        return starts_with_post(text) and ":" not in text
    if target.shape == "phone":
        number = word_pattern("phone_cue").sub("", text)
        return sum(map(str.isdigit, number)) * 2 > len(number) and "." not in number[:6]
    if target.shape == "code":
        return len(text) <= 10 and "." in text
    if target.values and text[0].isdigit() and not target.value_pattern.match(fold(text)):  # «4 года, очная форма»
        return False
    return not is_person(text) and ":" not in text


def _is_in_position(slot: Slot, target: Field, found: RecordList, kind: Kind, placement: Placement) -> bool:
    """Return whether an unnamed slot of text stands beside the field that this one goes with, or holds the names."""
    if slot.is_numeric:
        return False
    if not slot.labels and (neighbours := placement.slots.get(target.beside or "")):
        # What stands above a room's name is a title, while a branch or a speciality may stand on either side.
        may_precede = not found.is_table and (kind.is_of_people or target.beside not in kind.keys)
        distances = {slot.place - other.place for other in neighbours}
        return 1 in distances or (may_precede and -1 in distances)
    if not found.is_table:
        return False
    if target.tag == kind.linked_as:
        return slot.place > 0 and any(is_file_link(href) for cell in slot.cells.values() for href in cell.hrefs)
    return (
        target.tag in kind.keys[-1:] and _may_have_any_name(found, kind, placement) and slot is _names_of(found, kind)
    )


def _names_of(found: RecordList, kind: Kind) -> Slot:
    """Return a table's first column of text. A room's address may stand before its name."""
    texts = [other for other in found.slots if other.samples and not other.is_numeric]
    return next(other for other in texts if kind.any_name or other is texts[-1] or not _may_be_addresses(other))


def _may_be_addresses(slot: Slot) -> bool:
    return all(has_digit(text) and "," in text for text in slot.samples)


def _may_have_any_name(found: RecordList, kind: Kind, placement: Placement) -> bool:
    """Return whether a table's other columns, or else its title, show that it is a list of this kind."""
    if any(slot.labels for slot in found.slots):
        return kind.any_name and bool(placement.slots)
    titles = {found.titles[0], *(record.group.text for record in found.records if record.group)}
    # Such a table may go on with a library or a gym, which its own name then tells.
    lexicon = lexicon_of(with_lookalikes((kind,)) if kind.strict else (kind,))
    return kind.listed and not kind.is_of_people and any(lexicon.named_by(one).keys() - {OTHER} for one in titles)


def _is_first_free(slot: Slot, found: RecordList, placement: Placement) -> bool:
    """Return False after a column of text that has no field. A room there is where the thing in that column stands."""
    placed = [other for slots in placement.slots.values() for other in slots]
    free = (other for other in found.slots if other.samples and not other.is_numeric and other not in placed)
    return not slot.found_as and (not found.is_table or slot is next(free, None))


def _adds_values(slot: Slot, others: Sequence[Slot]) -> bool:
    """Return whether a field's further slot has a cell for a record that had none, or is a fellow under one heading."""
    if len(others) > len(slot.cells) + _ENOUGH_SAMPLES:
        return True
    return any(all(index not in other.cells for other in others) for index in slot.cells) or is_fellow(slot, others[0])


def is_fellow(slot: Slot, first: Slot) -> bool:
    """Return whether two columns of text share their top heading, as a term of study for each form does."""
    return len(slot.labels) > 1 and len(first.labels) > 1 and slot.labels[0] == first.labels[0] and not first.is_numeric
