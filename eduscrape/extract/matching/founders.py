"""The founders' records, from the cells that are about them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from eduscrape.extract.matching.card_fields import BY_LABEL, fields_in, labelled_value
from eduscrape.extract.matching.fields import field_hint, field_labels
from eduscrape.extract.matching.row_kinds import FoundRow, row_rules
from eduscrape.extract.matching.sentences import denies, is_no_information, sentences
from eduscrape.extract.matching.shapes import has_shape, is_person, unlabelled_value_in, value_in
from eduscrape.extract.matching.stems import vocabulary, word_pattern, words_of
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.labels import BOLD_LEVEL
from eduscrape.markup.lookalikes import as_cyrillic

LONGEST_MENTION = 120


def party_rules() -> Any:
    return vocabulary("rows")["parties"]


def names_founder(cell: LabelledCell) -> bool:
    key = row_rules()[party_rules()["founder"]]["key"]
    return cell.label is not None and field_labels((key,)).best(cell.label_text) == key


def private_founders(cells: Sequence[LabelledCell], run: range) -> int:
    """How many cells name the founders, if they are people. The contacts after them are then the institution's."""
    opener = cells[run.start]
    if (
        not opener.label
        or 0 < opener.heading_level < BOLD_LEVEL
        or not word_pattern("person").match(as_cyrillic(opener.text))
    ):
        return 0
    return next((n for n in range(1, len(run)) if cells[run[n]].label or not is_person(cells[run[n]].text)), len(run))


def add_founders(cells: Sequence[LabelledCell], run: range, founders: list[FoundRow]) -> None:
    kind = party_rules()["founder"]
    key, opener = row_rules()[kind]["key"], cells[run.start]
    contacts = tuple(party_rules()["contacts"])
    is_contact = opener.label is not None and field_labels((key, *contacts)).best(opener.label_text) in contacts
    names = [] if is_contact else list(_founder_names(cells, run))
    # «Функции и полномочия учредителя осуществляет…» goes on about the founder just named.
    goes_on = bool(founders) and word_pattern("acts_for_founder").search(opener.whole.text.lower()) is not None
    extent = opener.whole.through(cells[run[-1]].whole)
    if not goes_on:
        founders += [FoundRow(kind, extent if len(names) == 1 else name, {key: [name]}, BY_LABEL) for name in names]
    if founders and (len(names) <= 1 or goes_on):
        add_contacts(cells, run, founders[-1])


def add_contacts(cells: Sequence[LabelledCell], run: range, founder: FoundRow) -> None:
    contacts = tuple(party_rules()["contacts"])
    found = {name: cell for name, (cell, _) in fields_in(cells, run, None, contacts).items()}
    for index in run:
        cell = cells[index]
        for name in field_labels(contacts).names(cell.label_text):  # «Адрес, телефон учредителя» labels two.
            if name in contacts and name not in found and (value := labelled_value(cell, name)):
                found[name] = value
    for name in (name for name in contacts if name not in found):
        unlabelled = [*_after_name(founder, cells[run.start]), *(cells[n] for n in run[1:] if not cells[n].label)]
        values = (unlabelled_value_in(cell, field_hint(name).shape or "") for cell in unlabelled)
        if value := next(filter(None, values), None):
            found[name] = value
    founder.fields = {name: [cell] for name, cell in found.items() if cell.text} | founder.fields
    if founder.cell.end >= cells[run.start].whole.start - LONGEST_MENTION:
        founder.cell = founder.cell.through(cells[run[-1]].whole)


def _after_name(founder: FoundRow, opener: Cell) -> list[Cell]:
    """The contacts that follow the name on its own line."""
    name = next(iter(founder.fields.values()))[0]
    return [opener.part(name.end - opener.start, None, " \n(),.;")] if opener.holds(name) else []


def _founder_names(cells: Sequence[LabelledCell], run: range) -> Iterator[Cell]:
    opener = cells[run.start]
    value: Cell = opener
    if not opener.label or opener.end == opener.start:
        is_title = opener.label is not None or (opener.heading_level and len(words_of(opener.text).words) < 6)
        if is_title and len(run) > 1:
            value = cells[run[1]]
        elif is_title or not word_pattern("linking", r"\b{0}\b").search(opener.text):
            return
    if link := word_pattern("linking", r"\b{0}\b:?").search(value.raw_text[:400]):
        value = value.part(link.end())
    if denies(value.text) or is_no_information(value.text):
        return
    if (count := private_founders(cells, run)) > 1:
        value = value.through(cells[run[count - 1]])
    people = [value.part(*found.span()) for found in word_pattern("person").finditer(as_cyrillic(value.raw_text))]
    if len(people) > 1 and sum(len(person.text) for person in people) * 2 > len(value.text):
        yield from people
        return
    lines = [value.part(*line.span()) for line in re.finditer(r"[^\n]+", value.raw_text)]
    for line in lines if all(map(_names_a_body, lines)) else lines[:1]:
        name = next(sentences(line))
        contacts = word_pattern("address_start").search(name.raw_text, 10)
        name = name.part(0, contacts.start()) if contacts else name
        name = (value_in(name, "address") or name).part(0, None, " \n.,;:–—-(")
        if name.text:
            yield name


def _names_a_body(line: Cell) -> bool:
    text = line.text
    is_official = has_shape(text, "person") or text[:1].isdigit()
    return word_pattern("founder_body").search(text.lower()) is not None and not is_official
