"""Records laid out as cards or as runs of «label: value» lines, and a section's stand-alone values."""

import re
from collections.abc import Collection, Iterator, Sequence
from statistics import fmean

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.records import STANDALONE_TYPE
from eduscrape.learn.unmarked.candidates import FoundRow, Slot
from eduscrape.learn.unmarked.card_bounds import find_cards, with_leading_posts
from eduscrape.learn.unmarked.hints import OTHER, field_hint, fields_headed, fields_of, person_pattern, setting
from eduscrape.learn.unmarked.kinds_of_row import fits, fits_plainly, kinds_by_post, manager_kinds, row_rules
from eduscrape.learn.unmarked.lines import Line

_BY_LABEL, _BY_VALUE = 0.9, 0.75
_LONGEST_BARE_VALUE = 100
# A value with no label must stand this near to the line that opens its record.
_BARE_REACH = 4
_OTHER_PARTY_REACH = 6


def read_cards(lines: Sequence[Line], wanted: Collection[str]) -> Iterator[FoundRow]:
    kinds = [row for row in row_rules() if row in wanted and "about" not in row_rules()[row]]
    for opener in setting("card_openers"):
        if opened := [row for row in kinds if _opener_of(row) == opener]:
            starts = [index for index, line in enumerate(lines) if _opens(line.slot, opener, fields_of(opened[0]))]
            cards = list(find_cards(lines, starts))
            for start, element, card in with_leading_posts(lines, cards, _is_post) if opener == "fio" else cards:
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
        elif re.search(setting("own_party_pattern"), fold(line.slot.label)):
            others_until = -1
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


def _is_post(line: Line) -> bool:
    if line.slot.label:
        return line.is_labelled_post
    return _guess_field(line.slot.text, ("degree", "post")) == "post"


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
        if not slot.label and abs(index - start) <= _BARE_REACH and (guess := _guess_field(slot.text, fields)):
            found.setdefault(guess, (slot, _BY_VALUE))
    return found


def _guess_field(text: str, fields: tuple[str, ...]) -> str | None:
    if len(text) > _LONGEST_BARE_VALUE:
        return None
    # «Доктор наук, профессор» is a degree, though it also has a word that is a post.
    names = sorted((name for name in fields if field_hint(name).is_telling), key=lambda name: name == "post")
    guess = next((name for name in names if field_hint(name).recognises(text)), None)
    return guess if guess == "fio" or not person_pattern().search(text) else None


def _suits(name: str, text: str) -> bool:
    hint = field_hint(name)
    return not hint.is_strict or hint.recognises(text) or declares_absence(text[:250])
