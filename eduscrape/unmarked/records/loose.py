"""Records that a page gives with no list to hold them: in labelled lines, in links, or in a sentence."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from eduscrape.catalogue.phrases import fold
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.unmarked.candidates.lines import title_of
from eduscrape.unmarked.candidates.links import TitledLink
from eduscrape.unmarked.lexicon import field_linked_by, fields_headed, lexicon_of
from eduscrape.unmarked.records.cards import CardSlots
from eduscrape.unmarked.records.record_list import Record, RecordList, Slot
from eduscrape.unmarked.targets import OTHER, Kind, field, role
from eduscrape.unmarked.text.sentences import (
    denies,
    has_verb,
    is_link,
    only_names_topic,
    promises,
    retells_law,
    sentences,
)
from eduscrape.unmarked.text.shapes import evident_value_in
from eduscrape.unmarked.text.words import word_pattern

_LETTERS_OF_A_MENTION, _REACH_OF_A_NAME = 8, 500
_ASIDE = re.compile(r"(?:(?! и )[^(),;])*\(([^()]+)\)")
#: Links, each with the field that its title names, if any.
_Titled = Sequence[tuple[Cell, str | None]]


def loose_list(
    cells: Sequence[LabelledCell], links: Sequence[TitledLink], kind: Kind, programmes: Sequence[Cell]
) -> RecordList:
    """``programmes`` is the names of those that were read on the page, in its order."""
    if kind.mention:
        return _mentioned(cells, kind)
    if kind.linked_as:
        titled = [(link, field_linked_by(link.text, kind.fields)) for link in links if _is_own_document(link)]
        # A bare «Читать» under a programme's name opens that programme.
        buttons = [(link.part(0), kind.linked_as) for link in links if _is_bare_button(link)]
        with_buttons = sorted([*titled, *buttons], key=lambda pair: pair[0].start)
        return _under_programmes(with_buttons, kind, programmes) or _linked(titled, kind)
    is_of_programmes = role("term") in kind.fields and len({name.text for name in programmes}) == 1
    return whole_page(cells if kind.loose else (), kind, programmes[0] if is_of_programmes else None)


def whole_page(cells: Sequence[LabelledCell], kind: Kind, programme: Cell | None = None) -> RecordList:
    """Return one record of what is said once for the whole institution: «Форма обучения: очная. Срок: 5 лет».

    ``programme`` is the name of its only programme.
    """
    slots = CardSlots(cells, (), kind.fields)
    for index, cell in enumerate(cells):
        title = cell.label or (title_of(cells[index - 1]) if index and not cell.heading_level else None)
        if cell.end == cell.start or is_link(cell) or denies(cell.text):
            continue
        if title and fields_headed(title.text, kind.fields) not in ((), (OTHER,)):
            slots.put_labelled(title.text, cell)
        slots.put_inline_values(cell.whole, [target for target in kind.fields if target.in_prose])
    found = slots.finish()
    if programme and found.slots:
        found.slots.append(Slot(0, cells={0: programme}, found_as=role("programme")))
    values = sorted((slot.cells[0] for slot in found.slots), key=lambda cell: cell.start)
    found.records += [Record(values[0].through(values[-1]), is_entry=False)] if values else []
    return found


def _under_programmes(titled: _Titled, kind: Kind, programmes: Sequence[Cell]) -> RecordList | None:
    """Return each programme with the documents that follow it, or None if they all follow the last of several."""
    by_programme: dict[Cell, list[tuple[Cell, str]]] = defaultdict(list)
    for link, tag in titled:
        before = bisect_right(programmes, link.start, key=lambda name: name.start)
        if tag and before and link.start - programmes[before - 1].end <= _REACH_OF_A_NAME:
            by_programme[programmes[before - 1]].append((link, tag))
    if not by_programme or (len(programmes) > 1 and list(by_programme) == [programmes[-1]]):
        return None
    slots = CardSlots((), (), kind.fields)
    for name, own in by_programme.items():
        slots.put_value(field(kind.keys[0]), name)
        for link, tag in own:
            slots.put_value(field(tag), link)
        slots.close(Record(name.through(own[-1][0])))
    return slots.finish()


def _linked(titled: _Titled, kind: Kind) -> RecordList:
    """Return the links to programmes' texts, each named by its title. A plan and the like may follow it."""
    starts = [number for number, (_, tag) in enumerate(titled) if tag == kind.linked_as]
    slots = CardSlots((), (), kind.fields)
    for start in starts:
        # Among several programmes, nothing tells whose the other documents are.
        own = [(link, tag) for link, tag in titled[start : None if len(starts) == 1 else start + 1] if tag]
        slots.put_value(field(kind.keys[0]), own[0][0])
        for link, tag in own:
            slots.put_value(field(tag), link)
        first = own[0][0]
        group = next(reversed(first.stands_in.headings), None) if isinstance(first, TitledLink) else None
        slots.close(Record(first if len(own) == 1 else first.through(own[-1][0]), group))
    return slots.finish()


def _is_bare_button(link: TitledLink) -> bool:
    return link.is_file and not link.titles and not link.is_labelled


def _is_own_document(link: TitledLink) -> bool:
    return bool(link.titles) and not link.is_law and not only_names_topic(link.text)


def _mentioned(cells: Sequence[LabelledCell], kind: Kind) -> RecordList:
    """Return the facilities that a statement tells of: «В школе есть спортивный зал и библиотека»."""
    slots, seen = CardSlots(cells, (), kind.fields), set()
    mention = re.compile(rf"(?<![\w-])(?:{kind.mention})", re.IGNORECASE)
    for cell in cells:
        for sentence in _statements(cell, kind) if mention.search(cell.raw_text) else ():
            for found in mention.finditer(sentence.raw_text):
                if (name := fold(found[0])[:_LETTERS_OF_A_MENTION]) not in seen:
                    seen.add(name)
                    slots.put_value(field(kind.keys[0]), sentence.part(*found.span()))
                    _put_address(slots, sentence.part(found.end()))
                    slots.close(Record(sentence, is_entry=False))
    return slots.finish()


def _put_address(slots: CardSlots, rest: Cell) -> None:
    """Add the address in the brackets that follow a facility's name, before its clause ends."""
    aside = _ASIDE.match(rest.raw_text)
    if aside and (address := evident_value_in(rest.part(*aside.span(1)), "address")):
        slots.put_value(next(target for target in slots.fields if target.shape == "address"), address)


def _statements(cell: LabelledCell, kind: Kind) -> Iterator[Cell]:
    is_labelled = kind.tag in lexicon_of((kind,)).named_by(cell.label_text) or has_verb(cell.label_text)
    for sentence in sentences(cell):
        text = sentence.text
        is_said = is_labelled or has_verb(text) or cell.label_text[:1].isdigit() or word_pattern("counting").match(text)
        if is_said and not (denies(text) or promises(text) or retells_law(text) or only_names_topic(text)):
            yield sentence
