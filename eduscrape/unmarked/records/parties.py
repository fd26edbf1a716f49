"""The founder, a branch or a bank as a record, which ends where a field repeats or its block does."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import dropwhile, islice, pairwise

from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.document import Table
from eduscrape.layout.labels import BOLD_LEVEL, LABEL_LEVEL
from eduscrape.unmarked.candidates.candidate import Candidate
from eduscrape.unmarked.lexicon import Lexicon, fields_headed
from eduscrape.unmarked.records.cards import CardSlots, contact_in
from eduscrape.unmarked.records.openers import is_list_entry
from eduscrape.unmarked.records.record_list import Record, RecordList
from eduscrape.unmarked.targets import OTHER, Kind, role
from eduscrape.unmarked.text.phrases import Phrases
from eduscrape.unmarked.text.sentences import denies, has_verb, lines, links_to_another_site, promises, sentences, split
from eduscrape.unmarked.text.shapes import evident_value_in, has_shape, is_person, people_in, value_in
from eduscrape.unmarked.text.words import vocabulary, word_pattern, words_of

_FOUNDER, _BRANCH, _OTHER, _OWN = "founder", "branch", "other", "own"
_LONGEST_MENTION, _LONGEST_RECORD, _WORDS_OF_A_TITLE = 120, 10, 6
_POSTCODE, _PAUSE = re.compile(r"\d{6}\b"), re.compile(r"[,;(] ?")
_NUMBER_OF_ENTRY = re.compile(r"(?:^|[,;.]\s|\n)\d[.)] ")
# A contact that merely follows another party's name may be the institution's after all.
_FOREIGNNESS_OF_A_SEQUEL = 0.7


@dataclass
class Party:
    is_founder: bool
    cells: range
    #: Whether a heading or a block of its own sets it apart.
    is_set_apart: bool
    #: The kinds of contact that it has so far.
    contacts: list[str] = field(default_factory=list)


def with_parties_apart(cells: Sequence[LabelledCell]) -> list[LabelledCell]:
    """Return the cells with a paragraph that tells of the founder among other things parted, one party to a cell."""
    parts = []
    for cell in cells:
        mention = word_pattern("founder_named").search(cell.raw_text)
        if mention is None or _party_words().best(cell.label_text) == _FOUNDER:
            parts.append(cell)
            continue
        about = next(sentences(cell.part(mention.start())))
        before, after = cell.part(0, mention.start()), cell.part(about.end - cell.start)
        label, name = about.part(0, len(mention[0]), " :–—-"), about.part(len(mention[0]))
        parts += [replace(cell, end=before.end)] if before.text or cell.label else []
        parts.append(replace(cell, start=name.start, end=name.end, label=label, heading_level=0))
        parts += [replace(cell, start=after.start, label=None)] if after.text else []
    return parts


def find_parties(cells: Sequence[LabelledCell], lexicon: Lexicon) -> list[Party]:
    parties: list[Party] = []
    is_branch = _is_of_a_branch(cells, lexicon)
    for index, cell in enumerate(cells):
        mention, contact = _party_of(cell), _contact_in(cell, lexicon)
        if mention == _BRANCH:
            mention = _OWN if is_branch else _OTHER
        last = parties[-1] if parties and parties[-1].cells.stop == index else None
        if last and not _ends(last, cells, mention, contact, lexicon):
            last.cells = range(last.cells.start, index + 1)
        elif mention in (_FOUNDER, _OTHER):
            parties.append(last := Party(mention == _FOUNDER, range(index, index + 1), _is_set_apart(cells, index)))
        if last and index in last.cells:
            last.contacts += [contact] if contact else _evident_contacts(cell)
    for party in parties:
        if party.is_founder:
            _give_back_contacts(party, parties, cells, lexicon)
    return parties


def foreignness_of(parties: Sequence[Party], cells: Sequence[LabelledCell]) -> dict[int, float]:
    """Return, by a cell's index, how surely it is not about the institution."""
    foreignness = {}
    for party in parties:
        opener = cells[party.cells.start]
        for index in party.cells:
            answers_opener = index == party.cells.start + 1 and opener.start == opener.end
            is_sure = party.is_set_apart or answers_opener or _party_of(cells[index])
            foreignness[index] = 1.0 if is_sure else _FOREIGNNESS_OF_A_SEQUEL
    return foreignness


def mark_other_parties(in_tables: Mapping[Table, Sequence[Candidate]]) -> None:
    """Mark the denials in a table of branches or offices, whose dashes say nothing of the institution's own address."""
    for table, candidates in in_tables.items():
        if _party_words().best(table.title[:_LONGEST_MENTION]) not in (_BRANCH, _OTHER):
            continue
        for candidate in candidates:
            if candidate.form == "denial":
                candidate.foreignness = 1.0


def founder_list(parties: Sequence[Party], cells: Sequence[LabelledCell], kind: Kind) -> RecordList:
    """Return a record for each founder. A party that names none goes on about the one before."""
    founders: list[tuple[Cell, list[LabelledCell]]] = []
    for party in (party for party in parties if party.is_founder):
        own = list(cells[party.cells.start : party.cells.stop])
        goes_on = founders and word_pattern("acts_for_founder").search(own[0].whole.text.lower())
        entries = [cell for cell in own[1:] if _is_bare_entry(cell)]
        if len(entries) > 1 and all(map(_is_founders_name, entries)):
            founders += [(_name_in(cell), [cell]) for cell in entries]
            continue
        own[0] = _without_sentence_as_label(own[0])
        names = [] if goes_on else _founder_names(own, kind)
        founders += [(name, own if len(names) == 1 else []) for name in names]
        if founders and not names:
            founders[-1][1].extend(own)
    slots = CardSlots(cells, (), kind.fields)
    for name, own in founders:
        slots.put_value(role("founder"), name)
        _put_contacts(slots, name, own, kind)
        is_whole = own and all(b.whole.start - a.end < _LONGEST_MENTION for a, b in pairwise(own))
        slots.close(Record(own[0].whole.through(own[-1].whole) if is_whole else name))
    return replace(slots.finish(), titles=kind.labels[:1])


@cache
def _party_words() -> Phrases:
    return Phrases(vocabulary("rows")["parties"])


def _party_of(cell: LabelledCell) -> str | None:
    text = cell.label_text or cell.text[:_LONGEST_MENTION]
    named = _party_words().names(text)
    if _FOUNDER in named:
        return _FOUNDER
    # «Место нахождения организации и её филиалов» is about the institution.
    if named[:1] == [_OWN] and (cell.label or cell.heading_level or has_verb(text)):
        return _OWN
    is_yes_or_no = 0 < len(cell.text) < 15 and cell.text[1:].islower()
    names_none = cell.label is not None and (is_yes_or_no or word_pattern("reference").match(cell.text))
    others = [party for party in named if party != _OWN]
    return others[0] if others and not (denies(cell.whole.text) or names_none) else None


def _contact_in(cell: LabelledCell, lexicon: Lexicon) -> str | None:
    """Return the shape of the contact that a cell gives, by its label or else by its text."""
    shapes = vocabulary("rows")["contact_shapes"]
    if cell.label:
        named = (
            lexicon.targets[tag].shape
            for tag in lexicon.named_by(cell.label_text)
            if tag != OTHER and lexicon.targets[tag].bare
        )
        return next((shape for shape in named if shape in shapes), None)
    return next(iter(_evident_contacts(cell)), None)


def _evident_contacts(cell: Cell) -> list[str]:
    return [shape for shape in vocabulary("rows")["contact_shapes"][:-1] if evident_value_in(cell, shape)]


def _is_of_a_branch(cells: Sequence[LabelledCell], lexicon: Lexicon) -> bool:
    """Return whether the institution's own name calls it a branch."""
    for cell in cells:
        if any(lexicon.takes_shape(tag, "full_name") for tag in lexicon.named_by(cell.label_text) if tag != OTHER):
            return _BRANCH in _party_words().names(cell.whole.text[:_LONGEST_MENTION])
    return False


def _is_set_apart(cells: Sequence[LabelledCell], index: int) -> bool:
    """Return whether a party opens with a heading that its contacts do not share, or has a paragraph to itself."""
    opener, following = cells[index], cells[index + 1 : index + 3]
    after_names = dropwhile(_is_bare_entry, cells[index + 1 : index + _LONGEST_RECORD])
    is_shared = any(cell.heading_level == opener.heading_level for cell in (*following, *islice(after_names, 1)))
    if 0 < opener.heading_level < LABEL_LEVEL and not is_shared:
        return True
    if index and "\n" not in cells[index - 1].through(opener).raw_text:  # The paragraph is about other things too.
        return False
    return any("\n" not in opener.through(cell).raw_text for cell in following[:1])


def _is_bare_entry(cell: LabelledCell) -> bool:
    return is_list_entry(cell) and not cell.label


def _ends(
    party: Party, cells: Sequence[LabelledCell], mention: str | None, contact: str | None, lexicon: Lexicon
) -> bool:
    """Return whether the cell after a party is no longer about it."""
    opener, cell = cells[party.cells.start], cells[party.cells.stop]
    is_fellow_heading = 0 < cell.heading_level <= opener.heading_level < BOLD_LEVEL
    names_an_item = bool(lexicon.named_by(cell.label_text).keys() - {OTHER})
    if len(party.cells) == 1 and _is_title(opener) and not contact and not is_fellow_heading:
        founder = role("founder")
        names_founder = party.is_founder and fields_headed(cell.label_text, (founder,)) == (founder.tag,)
        # Anything else under a bare title is the party's name.
        return mention is None and names_an_item and not names_founder
    if mention == _OWN or len(party.cells) >= _LONGEST_RECORD or _leaves_block(opener, cells[party.cells[-1]], cell):
        return True
    if mention == _FOUNDER:
        return not (party.is_founder and contact)
    if contact:
        return _repeats(party, contact, cell)
    if mention == _OTHER:
        return not party.is_founder or bool(party.contacts) or cell.heading_level > 0
    return names_an_item or 0 < cell.heading_level <= (opener.heading_level or BOLD_LEVEL)


def _repeats(party: Party, contact: str, cell: LabelledCell) -> bool:
    """Return whether a party has such a contact already. A fax after a phone is the same one in a second form."""
    is_second_form = party.contacts[-1:] == [contact] and word_pattern("second_form").search(cell.label_text.lower())
    return contact in party.contacts and not is_second_form


def _leaves_block(opener: LabelledCell, last: LabelledCell, cell: LabelledCell) -> bool:
    """Return whether a party that had a block to itself, with several lines, has come to its end."""
    for block in opener.block.ancestors()[:3]:
        is_own = opener.whole.start - block.start < 8 and block.end > opener.end and block.end == last.end
        if is_own and last is not opener and cell.whole.start >= block.end:
            return True
    return False


def _is_title(cell: LabelledCell) -> bool:
    if cell.label:
        return cell.end == cell.start
    return len(words_of(cell.text).words) < _WORDS_OF_A_TITLE and not word_pattern("linking").search(cell.text)


def _give_back_contacts(
    party: Party, parties: Sequence[Party], cells: Sequence[LabelledCell], lexicon: Lexicon
) -> None:
    """End a founder before the page's only address: the regulator's order is founder, address, hours, phone."""
    opener, is_private = cells[party.cells.start], _is_private(party, cells)
    if (party.is_set_apart and not is_private) or len(parties) > _LONGEST_RECORD:
        return
    addresses = [index for index, cell in enumerate(cells) if _contact_in(cell, lexicon) == "address"]
    own = (index for index in addresses if not _is_of_a_venue(cells[index], lexicon))
    if not is_private and any(all(index not in other.cells for other in parties) for index in own):
        return
    for index in party.cells[1:]:
        cell = cells[index]
        is_same_block = cell.block.table_cell is not None and cell.block.table_cell.start == opener.start
        is_given_back = (index in addresses and cell.label) or (is_private and not has_shape(cell.text, "person"))
        if is_given_back and not is_same_block and _party_of(cell) is None:
            party.cells = range(party.cells.start, index)
            return


def _is_private(party: Party, cells: Sequence[LabelledCell]) -> bool:
    """Return whether the founder is a person, whose address and phone a site seldom gives."""
    name = next((cells[index].text for index in party.cells[:2] if cells[index].text), "")
    return has_shape(name, "person") and not word_pattern("founder_body").search(name.lower())


def _is_of_a_venue(cell: LabelledCell, lexicon: Lexicon) -> bool:
    """Return whether an address is that of a place of examinations, of practice or the like."""
    targets = (lexicon.targets[tag] for tag in lexicon.spoken_of(cell.whole.text))
    return any(target.shape == "address" and not target.bare for target in targets)


def _without_sentence_as_label(cell: LabelledCell) -> LabelledCell:
    """Return the whole of «Учредителем является Комитет, расположенный по адресу: …», whose label has the name."""
    link = word_pattern("linking", r"\b{0} (?=\w)").search(cell.label_text)
    if link is None or not _is_founders_name(cell.whole.part(link.end(), len(cell.label_text))):
        return cell
    return replace(cell, start=cell.whole.start, label=None)


def _founder_names(own: Sequence[LabelledCell], kind: Kind) -> list[Cell]:
    value = _naming_text(own, kind)
    if value is None or denies(next(sentences(value)).text) or promises(value.text):
        return []
    people = people_in(value)
    if len(people) > 1 and sum(len(person.text) for person in people) * 2 > len(value.text):
        return people
    if _NUMBER_OF_ENTRY.match(value.raw_text):  # «1) ООО «Вектор»; 2) АО «Старт»»
        entries = list(split(value, _NUMBER_OF_ENTRY))[1:]
        if all(map(_is_founders_name, entries)):
            return [_name_in(entry) for entry in entries]
    bodies = list(lines(value))
    names = map(_name_in, bodies if all(map(_names_a_body, bodies)) else bodies[:1])
    return [name for name in names if _may_be_a_name(name)]


def _may_be_a_name(name: Cell) -> bool:
    """Return False for a row's number, an address, or a bare «её учредителем»."""
    if _POSTCODE.match(name.text) or _party_words().names(name.text)[:1] == [_FOUNDER]:
        return False
    return any(map(str.isalpha, name.text))


def _naming_text(own: Sequence[LabelledCell], kind: Kind) -> Cell | None:
    """Return the part of a party that says who the founder is."""
    opener = own[0]
    if opener.label and fields_headed(opener.label_text, kind.fields)[:1] not in ((), (role("founder").tag,), (OTHER,)):
        return None  # «Адрес учредителя»
    named = list(own[1:] if _is_title(opener) else own)
    if not named or not (opener.label or _is_title(opener) or word_pattern("linking").search(opener.text)):
        return None
    while len(named) > 1 and (named[-1].label or not all(is_person(cell.text) for cell in named)):
        named.pop()
    value = named[0].through(named[-1])
    link = word_pattern("linking", r"\b{0}\b:?").search(value.raw_text[:400])
    if link and (body := word_pattern("body_before_founder").search(value.raw_text[:400])):
        return value.part(*body.span("name"))
    if (
        link
        and named[0] is opener
        and not opener.label
        and _FOUNDER not in _party_words().names(value.raw_text[: link.start()])
    ):
        return None  # «Институт является некоммерческой организацией и создан решением учредителя»
    return value.part(link.end()) if link else value


def _name_in(line: Cell) -> Cell:
    name = next(sentences(line))
    if contacts := word_pattern("address_start").search(name.raw_text, 10):
        name = name.part(0, contacts.start())
    for pause in _PAUSE.finditer(name.raw_text):
        rest = name.part(pause.end())
        if word_pattern("address_opening").match(rest.raw_text) and evident_value_in(rest, "address"):
            name = name.part(0, pause.start())
            break
    return (value_in(name, "address") or name).part(0, None, " \n.,;:–—-(")


def _is_founders_name(cell: Cell) -> bool:
    return has_shape(cell.text, "person") or _names_a_body(cell)


def _names_a_body(line: Cell) -> bool:
    is_official = has_shape(line.text, "person") or line.text[:1].isdigit()
    return word_pattern("founder_body").search(line.text.lower()) is not None and not is_official


def _put_contacts(slots: CardSlots, name: Cell, own: Sequence[LabelledCell], kind: Kind) -> None:
    for cell in own:
        for part in cell.label_text.split(", ") if cell.end > cell.start and not cell.holds(name) else ():
            slots.put_labelled(part, cell)  # «Адрес, телефон учредителя» labels two values.
    for cell in own:
        text = cell.part(name.end - cell.start, None, " \n(),.;") if cell.holds(name) else cell
        for target in kind.fields:
            if target.shape and (value := contact_in(text, target.shape)):
                slots.put_value(target, value)
    site = next(target for target in kind.fields if target.shape == "url")
    for cell in own:
        for link in cell.content.links_in(cell.start, cell.end):
            title = Cell(cell.content, link.start, link.end)
            if links_to_another_site(title) and word_pattern("site_link").search(title.text):
                slots.put_value(site, title)
