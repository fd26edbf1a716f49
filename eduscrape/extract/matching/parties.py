"""Whose address, phone or e-mail a line gives: the institution's, its founder's, or someone else's."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from eduscrape.extract.matching.founders import (
    LONGEST_MENTION,
    add_contacts,
    add_founders,
    names_founder,
    party_rules,
    private_founders,
)
from eduscrape.extract.matching.item_rules import Items
from eduscrape.extract.matching.row_kinds import FoundRow
from eduscrape.extract.matching.sentences import denies, has_verb, sentences
from eduscrape.extract.matching.shapes import has_shape
from eduscrape.extract.matching.stems import Phrases, word_pattern
from eduscrape.layout.cells import LabelledCell
from eduscrape.layout.labels import LABEL_LEVEL

_REACH = 10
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
        if party == _FOUNDER and (people := private_founders(cells, run)):
            run = run[:people]
        elif party == _FOUNDER and _is_institutions_own(cells, run, own_labels, items):
            run = run[:1]
        if party == _FOUNDER and run.start not in parties.foreign:
            add_founders(cells, run, parties.founders)
        elif party == _FOUNDER and parties.founders:
            add_contacts(cells, run, parties.founders[-1])
        parties.foreign.update(run)
    return parties


@cache
def _party_words() -> Phrases:
    return Phrases({party: party_rules()[f"{party}_words"] for party in (_FOUNDER, _OTHER, _OWN)})


def _party_of(cell: LabelledCell) -> str | None:
    text = cell.label_text or cell.text[:LONGEST_MENTION]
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
    contacts, level = set(party_rules()["contacts"].values()), cells[start].heading_level or LABEL_LEVEL - 1
    seen: list[str] = []
    for index in range(start + 1, min(len(cells), start + _REACH)):
        cell, tags = cells[index], _tags(cells[index], items)
        if index == start + 1 and cells[start].end == cells[start].start and names_founder(cell):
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
        if not contacts.union(party_rules()["shared"]).issuperset(tags) or (
            tags and tags[0] in seen and tags[0] != seen[-1]
        ):
            return range(start, index)
        seen += tags[:1]
    return range(start, min(len(cells), start + _REACH))


def _is_institutions_own(cells: Sequence[LabelledCell], run: range, own_labels: set[str], items: Items) -> bool:
    """The regulator's order is founder, address, hours, phone. So the page's only address is not the founder's."""
    address = next(iter(party_rules()["contacts"].values()))
    labelled = {tag for index in run[1:] if _party_of(cells[index]) != _FOUNDER for tag in _tags(cells[index], items)}
    has_heading = 0 < cells[run.start].heading_level < LABEL_LEVEL - 1 and not any(
        cells[index].heading_level == cells[run.start].heading_level for index in run[1:]
    )
    is_one_paragraph = len(run) > 1 and "\n" not in cells[run.start].through(cells[run[1]]).raw_text
    return address in labelled and address not in own_labels and not has_heading and not is_one_paragraph
