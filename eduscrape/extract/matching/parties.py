"""Whose address, phone or e-mail a line gives: the institution's, its founder's, or someone else's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from eduscrape.extract.matching.card_fields import BY_LABEL, fields_in, labelled_value
from eduscrape.extract.matching.fields import field_hint, field_labels
from eduscrape.extract.matching.item_rules import Items
from eduscrape.extract.matching.row_kinds import FoundRow, row_rules
from eduscrape.extract.matching.sentences import denies, has_verb, is_no_information, sentences
from eduscrape.extract.matching.shapes import has_shape, is_person, unlabelled_value_in, value_in
from eduscrape.extract.matching.stems import Phrases, vocabulary, word_pattern, words_of
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.labels import BOLD_LEVEL, LABEL_LEVEL

_REACH = 10
_LONGEST_MENTION = 120
_FOUNDER, _OTHER, _OWN = "founder", "other", "own"


@dataclass
class Parties:
    founders: list[FoundRow] = field(default_factory=list)
    #: The indexes of the cells that are not about the institution.
    foreign: set[int] = field(default_factory=set)


def with_parties_apart(cells: Sequence[LabelledCell]) -> list[LabelledCell]:
    """Part a paragraph that tells of the founder among other things, so that each cell is about one party."""
    parts = []
    for cell in cells:
        mention = word_pattern("founder_named").search(cell.raw_text)
        if mention is None or not mention.start() or _party_words().best(cell.label_text) == _FOUNDER:
            parts.append(cell)
            continue
        about = next(sentences(cell.part(mention.start())))
        before, after = cell.part(0, mention.start()), cell.part(about.end - cell.start)
        label, name = about.part(0, len(mention[0]), " :–—-"), about.part(len(mention[0]))
        parts += [replace(cell, end=before.end), replace(cell, start=name.start, end=name.end, label=label)]
        parts += [replace(cell, start=after.start, label=None)] if after.text else []
    return parts


def tell_parties(cells: Sequence[LabelledCell], items: Items) -> Parties:
    parties = Parties()
    mentions = [_party_of(cell) for cell in cells]
    runs = [
        (party, _run(cells, mentions, start, items))
        for start, party in enumerate(mentions)
        if party in (_FOUNDER, _OTHER)
    ]
    in_runs = {index for _, run in runs for index in run}
    own_labels = {tag for index, cell in enumerate(cells) if index not in in_runs for tag in _tags(cell, items)}
    for party, run in runs:
        if party == _FOUNDER and (people := _private_founders(cells, run)):
            run = run[:people]
        elif party == _FOUNDER and _is_institutions_own(cells, run, own_labels, items):
            run = run[:1]
        if party == _FOUNDER and run.start not in parties.foreign:
            _add_founders(cells, run, parties.founders)
        elif party == _FOUNDER and parties.founders:
            _add_contacts(cells, run, parties.founders[-1])
        parties.foreign.update(run)
    return parties


def _rules() -> Any:
    return vocabulary("rows")["parties"]


@cache
def _party_words() -> Phrases:
    return Phrases({party: _rules()[f"{party}_words"] for party in (_FOUNDER, _OTHER, _OWN)})


def _party_of(cell: LabelledCell) -> str | None:
    text = cell.label_text or cell.text[:_LONGEST_MENTION]
    named = _party_words().names(text)
    if _FOUNDER in named:
        return _FOUNDER
    # «Место нахождения организации и её филиалов» is about the institution.
    if _OWN in named and named[0] == _OWN and (cell.label or has_verb(text)):
        return _OWN
    is_yes_or_no = cell.label is not None and 0 < len(cell.text) < 15 and cell.text[1:].islower()
    return _OTHER if _OTHER in named and not (denies(cell.whole.text) or is_yes_or_no) else None


def _tags(cell: LabelledCell, items: Items) -> list[str]:
    return items.labelled(cell.label_text) if cell.label else []


def _run(cells: Sequence[LabelledCell], mentions: Sequence[str | None], start: int, items: Items) -> range:
    """The cells that go on about a party. They end at a heading, another party, another item or a repeated label."""
    contacts, level = set(_rules()["contacts"].values()), cells[start].heading_level or LABEL_LEVEL - 1
    seen: list[str] = []
    for index in range(start + 1, min(len(cells), start + _REACH)):
        cell, tags = cells[index], _tags(cells[index], items)
        if index == start + 1 and cells[start].end == cells[start].start and _names_founder(cell):
            continue
        is_contact = (
            contacts.intersection(tags) or has_shape(cell.text[:200], "address") or has_shape(cell.text[:200], "url")
        )
        is_heading = 0 < cell.heading_level <= level and not is_contact
        has_name = index > start + 1 or (cells[start].label is not None and cells[start].end > cells[start].start)
        is_other = mentions[index] == _OTHER and (mentions[start] == _OTHER or bool(seen) or cell.heading_level > 0)
        if (
            mentions[index] == _OWN
            or (has_name and (is_heading or is_other))
            or (mentions[index] == _FOUNDER and not tags)
        ):
            return range(start, index)
        if not contacts.union(_rules()["shared"]).issuperset(tags) or (
            tags and tags[0] in seen and tags[0] != seen[-1]
        ):
            return range(start, index)
        seen += tags[:1]
    return range(start, min(len(cells), start + _REACH))


def _names_founder(cell: LabelledCell) -> bool:
    key = row_rules()[_rules()["founder"]]["key"]
    return cell.label is not None and field_labels((key,)).best(cell.label_text) == key


def _private_founders(cells: Sequence[LabelledCell], run: range) -> int:
    """How many cells name the founders, if they are people. The contacts after them are then the institution's."""
    opener = cells[run.start]
    if not opener.label or 0 < opener.heading_level < BOLD_LEVEL or not word_pattern("person").match(opener.text):
        return 0
    return next((n for n in range(1, len(run)) if cells[run[n]].label or not is_person(cells[run[n]].text)), len(run))


def _is_institutions_own(cells: Sequence[LabelledCell], run: range, own_labels: set[str], items: Items) -> bool:
    """The regulator's order is founder, address, hours, phone. So the page's only address is not the founder's."""
    address = next(iter(_rules()["contacts"].values()))
    labelled = {tag for index in run[1:] if _party_of(cells[index]) != _FOUNDER for tag in _tags(cells[index], items)}
    has_heading = 0 < cells[run.start].heading_level < LABEL_LEVEL - 1 and not any(
        cells[index].heading_level == cells[run.start].heading_level for index in run[1:]
    )
    is_one_paragraph = len(run) > 1 and "\n" not in cells[run.start].through(cells[run[1]]).raw_text
    return address in labelled and address not in own_labels and not has_heading and not is_one_paragraph


def _add_founders(cells: Sequence[LabelledCell], run: range, founders: list[FoundRow]) -> None:
    kind = _rules()["founder"]
    key, opener = row_rules()[kind]["key"], cells[run.start]
    contacts = tuple(_rules()["contacts"])
    is_contact = opener.label is not None and field_labels((key, *contacts)).best(opener.label_text) in contacts
    names = [] if is_contact else list(_founder_names(cells, run))
    # «Функции и полномочия учредителя осуществляет…» goes on about the founder just named.
    goes_on = bool(founders) and word_pattern("acts_for_founder").search(opener.whole.text.lower()) is not None
    extent = opener.whole.through(cells[run[-1]].whole)
    if not goes_on:
        founders += [FoundRow(kind, extent if len(names) == 1 else name, {key: [name]}, BY_LABEL) for name in names]
    if founders and (len(names) <= 1 or goes_on):
        _add_contacts(cells, run, founders[-1])


def _add_contacts(cells: Sequence[LabelledCell], run: range, founder: FoundRow) -> None:
    contacts = tuple(_rules()["contacts"])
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
    if founder.cell.end >= cells[run.start].whole.start - _LONGEST_MENTION:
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
    if (count := _private_founders(cells, run)) > 1:
        value = value.through(cells[run[count - 1]])
    people = [value.part(*found.span()) for found in word_pattern("person").finditer(value.raw_text)]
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
