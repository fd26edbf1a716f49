"""Records laid out as cards or as runs of «label: value» lines, and a section's stand-alone values."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from eduscrape.audit.records import STANDALONE_TYPE
from eduscrape.audit.values import declares_absence
from eduscrape.catalogue.phrases import fold
from eduscrape.learn.dom import Element
from eduscrape.learn.unmarked.candidates import FoundRow, Slot
from eduscrape.learn.unmarked.hints import OTHER, field_hint, fields_headed, fields_of, person_pattern, setting
from eduscrape.learn.unmarked.kinds_of_row import fits, fits_plainly, kinds_by_post, manager_kinds, row_rules
from eduscrape.learn.unmarked.lines import Line

_BY_LABEL, _BY_VALUE = 0.9, 0.75
_LONGEST_BARE_VALUE = 100
# A value with no label must stand this near to the line that opens its record.
_BARE_REACH = 4
_LONGEST_CARD = 60
_OTHER_PARTY_REACH = 6


def read_cards(lines: Sequence[Line], wanted: Collection[str]) -> Iterator[FoundRow]:
    kinds = [row for row in row_rules() if row in wanted and "about" not in row_rules()[row]]
    for opener in setting("card_openers"):
        if opened := [row for row in kinds if _opener_of(row) == opener]:
            starts = [index for index, line in enumerate(lines) if _opens(line.slot, opener, fields_of(opened[0]))]
            for start, element, card in _cards(lines, starts):
                if found := _read_card(lines, start, card, opener, opened):
                    found.element, found.line = element, lines[start].holder.sourceline
                    yield found


def read_standalone(lines: Sequence[Line], tags: Collection[str]) -> FoundRow | None:
    fields = tuple(setting("labelled_tags"))
    slots: dict[str, list[Slot]] = {}
    first, others_until = None, -1
    for index, line in enumerate(lines):
        if re.search(setting("other_party_pattern"), fold(f"{line.slot.label} {line.slot.text[:200]}")):
            others_until = index + _OTHER_PARTY_REACH
        for name in fields_headed(line.slot.label, fields):
            may_be_others = index <= others_until and name in setting("contact_tags")
            if name in tags and name not in slots and not may_be_others and _suits(name, line.slot.text):
                slots[name] = [line.slot]
                first = first or line
    return (
        FoundRow(STANDALONE_TYPE, None, slots, _BY_LABEL, first.holder.sourceline) if first and len(slots) > 2 else None
    )


def _opener_of(row: str) -> str | None:
    return next((name for name in fields_of(row) if name in setting("card_openers")), None)


def _opens(slot: Slot, opener: str, fields: tuple[str, ...]) -> bool:
    if slot.label:
        return fields_headed(slot.label, fields) == (opener,) and _suits(opener, slot.text)
    if field_hint(opener).shape == "person":
        return person_pattern().fullmatch(slot.text.rstrip(",")) is not None
    is_title = slot.element is not None and slot.element.tag in ("h2", "h3", "h4", "h5", "b", "strong", "a", "summary")
    return is_title and len(slot.text) <= _LONGEST_BARE_VALUE and field_hint(opener).recognises(slot.text)


def _cards(lines: Sequence[Line], starts: list[int]) -> Iterator[tuple[int, Element | None, range]]:
    """Each record's lines: those of the largest element that holds no other record, or else all up to the next one."""
    chains = [[lines[start].holder, *lines[start].holder.iterancestors()] for start in starts]
    sharing = Counter(element for chain in chains for element in chain)
    for chain, (start, following) in zip(chains, pairwise([*starts, len(lines)]), strict=True):
        own = [element for element in chain if sharing[element] == 1 and element.tag not in ("html", "body")]
        if len(starts) == 1:  # Nothing shows where a lone record ends, so take the least that holds more than its name.
            own = own[: next((n for n, e in enumerate(own, 1) if len(_extent(lines, start, e)) > 2), len(own))]
        if own and len(extent := _extent(lines, start, own[-1])) > 1:
            yield start, own[-1], extent
        else:
            parent = chain[min(len(own), len(chain) - 1)]
            yield start, None, range(start, min(following, _extent(lines, start, parent).stop))


def _extent(lines: Sequence[Line], start: int, element: Element) -> range:
    def is_inside(index: int) -> bool:
        holder = lines[index].holder
        return holder is element or any(ancestor is element for ancestor in holder.iterancestors())

    first = last = start
    while first > max(0, start - _LONGEST_CARD) and is_inside(first - 1):
        first -= 1
    while last + 1 < min(len(lines), start + _LONGEST_CARD) and is_inside(last + 1):
        last += 1
    return range(first, last + 1)


def _read_card(lines: Sequence[Line], start: int, card: range, opener: str, kinds: list[str]) -> FoundRow | None:
    read = {row: _fields_in(lines, start, card, opener, fields_of(row)) for row in kinds}
    post = _fields_in(lines, start, card, opener, ("post",)).get("post") if opener == "fio" else None
    kind = kinds_by_post([post[0].text])[0] if post else None
    if kind not in read:  # A manager who also teaches is staff, but only if the card says so.
        others = [row for row in kinds if row not in manager_kinds()]
        others = [row for row in others if not kind or row_rules()[row].get("despite_post") in read[row]]
        kind = next((row for row in others if fits(row, read[row]) or fits_plainly(row, read[row])), None)
    if kind is None:
        return None
    slots = {name: [slot] for name, (slot, _) in read[kind].items()}
    return FoundRow(kind, None, slots, fmean(confidence for _, confidence in read[kind].values()))


def _fields_in(
    lines: Sequence[Line], start: int, card: range, opener: str, fields: tuple[str, ...]
) -> dict[str, tuple[Slot, float]]:
    found = {opener: (lines[start].slot, _BY_LABEL)}
    slots = [(index, lines[index].slot) for index in card if index != start]
    for _, slot in slots:
        for name in fields_headed(slot.label, fields) if slot.label else ():
            if name != OTHER and _suits(name, slot.text):
                found.setdefault(name, (slot, _BY_LABEL))
    for index, slot in sorted(slots, key=lambda pair: (pair[0] < start, abs(pair[0] - start))):
        if not slot.label and abs(index - start) <= _BARE_REACH and len(slot.text) <= _LONGEST_BARE_VALUE:
            # «Доктор наук, профессор» is a degree, though it also has a word that is a post.
            names = sorted((n for n in fields if field_hint(n).is_telling), key=lambda n: n == "post")
            guess = next((name for name in names if field_hint(name).recognises(slot.text)), None)
            if guess and (guess == "fio" or not person_pattern().search(slot.text)):
                found.setdefault(guess, (slot, _BY_VALUE))
    return found


def _suits(name: str, text: str) -> bool:
    hint = field_hint(name)
    return not hint.is_strict or hint.recognises(text) or declares_absence(text[:250])
