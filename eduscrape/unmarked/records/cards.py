"""Cards as a list: cells with the same label, the same kind of value or the same place make a slot."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from eduscrape.catalogue.phrases import fold
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.unmarked.candidates.links import TitledLink
from eduscrape.unmarked.lexicon import field_linked_by, fields_headed
from eduscrape.unmarked.records.bounds import Card, find_cards
from eduscrape.unmarked.records.openers import Opener, fields_of, is_post, people_openers, thing_openers
from eduscrape.unmarked.records.parts import starts_with_post, with_lists_apart, with_people_apart
from eduscrape.unmarked.records.record_list import Record, RecordList, Slot
from eduscrape.unmarked.targets import Field, Kind, field, role
from eduscrape.unmarked.text.sentences import EDGES, enumerated, has_digit, has_verb, promises, sentences
from eduscrape.unmarked.text.shapes import evident_value_in, has_shape, is_person, may_be_person, value_in
from eduscrape.unmarked.text.words import word_pattern

_LONGEST_BARE_VALUE, _LONGEST_PROSE, _FEWEST_ENTRIES = 150, 600, 3
_BARE_REACH = 4  # A value with no label must stand this near to the name.
_FOUND_ANYWHERE = ("phone", "email")


def card_list(cells: Sequence[LabelledCell], links: Sequence[TitledLink], kinds: tuple[Kind, ...]) -> RecordList:
    """Return the cards of a page, for kinds that are all of people or all of things."""
    cells = list(with_lists_apart(cells, kinds))
    if kinds[0].is_of_people:
        cells = with_people_apart(cells)
        openers = people_openers(cells)
    else:
        cells = _with_heads_apart(cells) if role("person") in fields_of(kinds) else cells
        openers = thing_openers(cells, kinds)
    builder = CardSlots(cells, links, fields_of(kinds))
    for card in find_cards(cells, sorted(openers), builder.fields):
        builder.add(card, openers[card.opener], is_entry=len(openers) >= _FEWEST_ENTRIES)
    return builder.finish()


def _with_heads_apart(cells: Sequence[LabelledCell]) -> list[LabelledCell]:
    """Return a unit's lines with each head's name and post parted, but for a name under its own label."""
    parts = []
    for cell in cells:
        is_labelled = fields_headed(cell.label_text, (role("person"),)) == (role("person").tag,)
        parts += [cell] if is_labelled or has_verb(cell.text) else with_people_apart([cell])
    return parts


class CardSlots:
    """Gathers cards into the slots of one list."""

    def __init__(self, cells: Sequence[LabelledCell], links: Sequence[TitledLink], fields: tuple[Field, ...]) -> None:
        self.fields = fields
        self._cells = cells
        self._links = links
        self._records: list[Record] = []
        self._slots: dict[object, Slot] = {}
        self._last_opener: LabelledCell | None = None
        #: How often each field was recognised at each distance from the name.
        self._recognised: dict[int, Counter[Field]] = {}

    def add(self, card: Card, opener: Opener, *, is_entry: bool = False) -> None:
        first, extent = self._cells[card.opener], card.extent(self._cells)
        self._put("name", Slot(0, is_name=True), opener.name)
        if opener.code:
            self.put_value(role("code"), opener.code)
        rest = first.whole.part(opener.name.end - first.whole.start, None, EDGES + ".")
        self._add_head(opener.name, rest.through(first.whole) if rest.text else rest)
        rest = self._add_opening_address(opener.name, rest)
        lines = {index - card.opener: self._cells[index] for index in card.cells if index != card.opener}
        if rest.text:
            rest_of_line = LabelledCell(rest.content, rest.start, rest.end, None, (), first.block, 0)
            lines = {place + (place > 0): cell for place, cell in lines.items()} | {1: rest_of_line}
        self._add_lines(
            lines, describes=bool(rest.text or card.block or first.heading_level or _opens_list(first, lines))
        )
        self._add_links(extent)
        group = next(reversed(self._cells[card.cells[0]].headings), None)
        if (
            group
            and self._last_opener
            and self._last_opener.holds(group)
            and first.heading_level == self._last_opener.heading_level
        ):
            group = None  # It is the title of the card before.
        self._last_opener = first if first.heading_level else None
        if first.label and opener.name.start == first.start and role("unit") in self.fields:  # «Филиал: Заречная школа»
            group = first.label
        is_title = (
            first.heading_level > 0 and first.block.element != "li" and not any(map(_says_something, lines.values()))
        )
        self.close(Record(extent, group, is_entry, is_title))

    def put_labelled(self, label: str, value: Cell, place: int = _BARE_REACH) -> None:
        self._put(fold(label), Slot(place, [label]), value)

    def put_value(self, target: Field, value: Cell, place: int = _BARE_REACH) -> None:
        self._put(target, Slot(place, found_as=target), value)

    def put_inline_values(self, cell: Cell, fields: Sequence[Field]) -> None:
        """Add each degree, term of study, phone and the like that stands amid other words."""
        for target in fields:
            if found := target.inline.search(cell.raw_text[:_LONGEST_PROSE]):
                self.put_value(target, cell.part(*found.span(found.lastgroup or 0)))
            elif target.shape in _FOUND_ANYWHERE and (value := contact_in(cell, target.shape)):
                self.put_value(target, value)

    def close(self, record: Record) -> None:
        """End the record whose cells have been put."""
        self._records.append(record)

    def finish(self) -> RecordList:
        """Return the list. A line that stands where most cards have some field is taken for that field too."""
        for place, counts in self._recognised.items():
            (target, count), unknown = counts.most_common(1)[0], self._slots.get(place)
            if unknown and count * 2 > len(self._records) and not target.shape:
                known = self._slots[target].cells
                for index, cell in list(unknown.cells.items()):
                    if index not in known and _is_bare(cell.text) and not _has_contact(cell):
                        known[index] = unknown.cells.pop(index)
        return RecordList(self._records, [slot for slot in self._slots.values() if slot.cells])

    def _put(self, key: object, new: Slot, cell: Cell) -> None:
        self._slots.setdefault(key, new).cells.setdefault(len(self._records), cell)

    def _add_lines(self, lines: Mapping[int, LabelledCell], *, describes: bool) -> None:
        in_order = [lines[place] for place in sorted(lines)]
        for number, place in enumerate(sorted(lines)):
            cell = lines[place]
            if cell.label and cell.end > cell.start:
                self._add_labelled(cell, self._with_further_lines(cell, in_order[number + 1 :]), place)
        # A line that is only a post goes before the «профессор» of a line of titles, and before a biography.
        for place in sorted(lines, key=lambda place: (abs(place), not _is_only_a_post(lines[place]), place < 0)):
            cell = lines[place]
            if not cell.label and not self._add_known_values(cell, place) and (describes or place != 1):
                self._put(min(place, _BARE_REACH), Slot(place), cell)
        for cell in in_order:
            # A form of study often goes on with its term.
            is_field = fields_headed(cell.label_text, self.fields) not in ((), (role("form").tag,))
            self.put_inline_values(cell, [f for f in self.fields if not is_field or f.shape in _FOUND_ANYWHERE])

    def _add_labelled(self, cell: LabelledCell, value: Cell, place: int) -> None:
        """Add a label's value, without what it goes on to say of other fields."""
        named = fields_headed(cell.label_text, self.fields)
        others = [target for target in self.fields if target.tag not in named]
        if named and value is cell and (rest := _rest_of_another_field(cell, field(named[0]), others)):
            self.put_inline_values(rest, others)
            value = cell.part(0, rest.start - cell.start, EDGES)
        self.put_labelled(cell.label_text, value, place)

    def _add_known_values(self, cell: Cell, place: int) -> bool:
        """Add a line's known values, and return whether it has any. «Доцент, кандидат наук» is two of them."""
        found: list[tuple[Field, Cell]] = []
        for sentence in sentences(cell) if abs(place) <= _BARE_REACH else ():
            found += _known_values(sentence, self.fields)
        for target, value in found:
            self.put_value(target, _without_brackets(_without_own_label(value, target)), place)
        if found:
            self._recognised.setdefault(place, Counter())[found[0][0]] += 1
        return bool(found)

    def _add_head(self, name: Cell, rest: Cell) -> None:
        """Add the person on the line of a unit's name. In a sentence, only one who is called its head."""
        if role("person") not in self.fields or is_person(name.text) or (may_be_person(name.text) and not rest.text):
            return
        if starts_with_post(name.text):
            self.put_value(role("post"), name)
        cue = word_pattern("head_cue").search(rest.raw_text)
        if (cue or not has_verb(rest.text)) and (person := value_in(rest.part(cue.end() if cue else 0), "person")):
            self.put_value(role("person"), person)

    def _add_opening_address(self, name: Cell, rest: Cell) -> Cell:
        """Add the address in «Автодром, ул. Полевая, 1 — эстакада», and return what is left of the line."""
        target = next((target for target in self.fields if target.shape == "address"), None)
        if target is None or not word_pattern("before_address").match(
            name.through(rest).raw_text, name.end - name.start
        ):
            return rest
        end = word_pattern("after_opening_address").search(rest.raw_text)
        self.put_value(target, rest.part(0, end.start() if end else None, EDGES + "()."))
        return rest.part(end.end() if end else rest.end - rest.start, None, EDGES + ".")

    def _add_links(self, extent: Cell) -> None:
        first, stop = (
            bisect_left(self._links, edge, key=lambda link: link.start) for edge in (extent.start, extent.end)
        )
        for link in self._links[first:stop]:
            tags = (field_linked_by(title, self.fields) for title in link.titles or [link.above])
            tag = next(filter(None, tags), None)
            if tag and extent.holds(link):
                self.put_value(field(tag), link)

    def _with_further_lines(self, cell: LabelledCell, following: Sequence[LabelledCell]) -> Cell:
        """Return a labelled value with the lines after it, if its field runs on, as a list of courses does."""
        value: Cell = cell
        if any(field(tag).runs_on for tag in fields_headed(cell.label_text, self.fields)):
            for line in following:
                if fields_headed(line.label_text, self.fields) or line.heading_level or is_post(line):
                    break
                value = cell.through(line)
        return value


def contact_in(cell: Cell, shape: str) -> Cell | None:
    """Return an evident phone or e-mail, or a short number that opens its line."""
    value = evident_value_in(cell, shape)
    if value or shape != "phone" or "-" not in cell.raw_text or (isinstance(cell, LabelledCell) and cell.label):
        return value
    value = value_in(cell, shape)
    return value if value and value.start == cell.start else None


def _rest_of_another_field(cell: Cell, own: Field, others: Sequence[Field]) -> Cell | None:
    """Return a value from the clause on that opens with another field. A form or a level takes only one sentence."""
    first_sentence = next(sentences(cell))
    for part in list(enumerated(cell))[1:]:
        if (own.shared and part.start > first_sentence.end) or any(one.inline.match(part.raw_text) for one in others):
            return part.through(cell)
    return None


def _has_contact(cell: Cell) -> bool:
    return any(contact_in(cell, shape) for shape in _FOUND_ANYWHERE)


def _known_values(sentence: Cell, fields: Sequence[Field]) -> Iterator[tuple[Field, Cell]]:
    last: tuple[Field, Cell] | None = None
    is_first = True
    for part in enumerated(sentence) if _is_bare(sentence.text) else ():
        target = _field_by_value(part.text, fields)
        if target and (not last or (target is not last[0] and last[0].shape in (None, "person"))):
            if last:
                yield last
            has_lead_in = is_first and target.shape != "person" and not target.strict
            last = target, sentence.through(part) if has_lead_in else part
            is_first = False
        elif last and last[0].shape is None and _speaks_of_another(part.text, last[0], fields):
            yield last
            last = None
        elif last and last[0].shape != "person":
            last = last[0], last[1].through(part)
    if last:
        yield last


def _speaks_of_another(text: str, own: Field, fields: Sequence[Field]) -> bool:
    others = (target for target in fields if target is not own)
    return not starts_with_post(text) and any(one.trace.search(text) or one.inline.search(text) for one in others)


def _without_own_label(value: Cell, target: Field) -> Cell:
    """Return the «очная» of «форма обучения очная»."""
    found = target.inline.search(value.raw_text)
    is_labelled = found and not found.lastgroup and fields_headed(value.raw_text[: found.start()], (target,))
    return value.part(found.start()) if found and is_labelled else value


def _without_brackets(value: Cell) -> Cell:
    """Return the «4 года» of «(4 года)» or «4 года)»."""
    inner = value.part(0, None, "().")
    return inner if value.raw_text.rstrip(".").endswith(")") and "(" not in inner.text else value


def _field_by_value(text: str, fields: Sequence[Field]) -> Field | None:
    # «Доктор наук, профессор» is a degree, though it also has a word that is a post.
    for target in fields:
        if target.bare and target.shape in (None, "address") and target not in (role("post"), role("unit")):
            if target.recognises(text) and (target.shape or not has_shape(text, "person")):
                return target
        elif target.shape == "person" and is_person(text):
            return target
    is_bare_post = role("post") in fields and starts_with_post(text) and not has_shape(text, "person")
    return role("post") if is_bare_post else None


def _is_only_a_post(cell: LabelledCell) -> bool:
    return is_post(cell) and len(list(sentences(cell))) == 1


def _is_bare(text: str) -> bool:
    return len(text) <= _LONGEST_BARE_VALUE and not has_verb(text)


def _opens_list(first: LabelledCell, lines: Mapping[int, LabelledCell]) -> bool:
    return first.block.element != "li" and 1 in lines and lines[1].block.element == "li"


def _says_something(cell: LabelledCell) -> bool:
    is_title = cell.heading_level > 0 and not cell.label and not has_digit(cell.text)
    has_text = cell.end > cell.start or cell.label_text.endswith(".")
    return has_text and not promises(cell.text) and not is_title
