"""The values of each record of a list, cut out of the cells of its slots."""

import re
from collections.abc import Iterator, Sequence

from eduscrape.catalogue.phrases import fold
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Block, Cell
from eduscrape.unmarked.candidates.links import TitledLink, is_blank
from eduscrape.unmarked.lexicon import fields_headed, lexicon_of
from eduscrape.unmarked.records.openers import known_kinds
from eduscrape.unmarked.records.parts import before_contacts, starts_with_post
from eduscrape.unmarked.records.record_list import RecordList, Slot
from eduscrape.unmarked.slots import Placement, is_fellow
from eduscrape.unmarked.targets import Field, Kind, all_fields, all_kinds, field, role
from eduscrape.unmarked.text.sentences import (
    EDGES,
    answers_none,
    denies,
    enumerated,
    has_digit,
    has_verb,
    split,
    with_brackets_paired,
)
from eduscrape.unmarked.text.shapes import may_be_person, opening_code, value_in
from eduscrape.unmarked.text.words import vocabulary, word_pattern

_Fields = dict[str, list[Cell]]
_CUT_OUT = ("phone", "email", "url", "address", "person", "year")
_ALWAYS_CUT_OUT = ("year", "address", "phone", "email")
_END_OF_LABEL = re.compile(r"[^\d]*[-–—:] ?(?=\d)")
_FIGURE_AND_WORDS = re.compile(r"(?P<figure>\d+) (?P<words>\D+)")
# The rest of a name in brackets, a figure after its own label, a measure, a phone or an e-mail.
_NO_VALUE_OF_ITS_OWN = re.compile(r"\(|\w{6,} \d+$|\d[\d,. ]*[^\W\d]{1,2}[\d²]?(?:[,.;]|$)|[\d ()+-]+$|\S+@\S+$")
_BETWEEN_FIGURES = re.compile(r", | ?[/;\n] ?")


def row_values(found: RecordList, kind: Kind, placement: Placement) -> Iterator[tuple[int, _Fields]]:
    """Yield the index and the cells by field of each record that has any text."""
    rows: list[_Fields] = [{} for _ in found.records]
    for tag, slots in placement.slots.items():
        _add_field(rows, field(tag), slots, is_table=found.is_table)
    for target in kind.fields:
        if target.shared and target.values and target.tag not in placement.slots:
            _add_headings(rows, target, found.slots)
    for first, second in _joint_fields(kind, placement):
        for fields in rows:
            _split_cell(fields, first, second)
    if kind.is_of_people and found.is_table:
        _join_rows_of_one_person(rows)
    for index, fields in enumerate(rows):
        if any(cell.end > cell.start for cells in fields.values() for cell in cells):
            _add_group(fields, found.records[index].group, kind)
            _cut_out_code(fields, kind)
            _add_linked_name(fields, kind)
            _name_by_heading(fields, found.records[index].group, kind)
            _add_level(fields, kind)
            _add_forms(fields, kind)
            yield index, {tag: list(map(_whole_value, cells)) for tag, cells in fields.items()}


def _whole_value(cell: Cell) -> Cell:
    """Return a text with its brackets paired. A table's cell and a link were not cut out of anything."""
    return cell if isinstance(cell, (Block, TitledLink)) else with_brackets_paired(cell)


def _add_field(rows: list[_Fields], target: Field, slots: Sequence[Slot], *, is_table: bool) -> None:
    if is_table:
        for slot in sorted((s for s in slots if s is slots[0] or is_fellow(s, slots[0])), key=lambda s: s.place):
            for index, cell in slot.cells.items():
                rows[index].setdefault(target.tag, []).append(_value_in_column(cell, target))
        return
    for slot in slots:
        for index, cell in slot.cells.items():
            if target.beside and not slot.labels and _is_no_description(cell.text):
                continue
            if _is_remark(cell, target, is_labelled=bool(slot.labels)):
                continue
            may_run_on = slot.labels or target.shape in _ALWAYS_CUT_OUT or target is role("form")
            value = _cut_out(cell, target) if may_run_on else cell
            if value and target.tag not in rows[index]:
                rows[index][target.tag] = [before_contacts(value) if target.like == role("post").tag else value]


def _value_in_column(cell: Cell, target: Field) -> Cell:
    """Return the whole cell, but for the «тел.» before a phone and an e-mail address after a postal one."""
    if target.shape == "phone" and (cue := word_pattern("phone_cue").match(cell.raw_text)):
        return cell.part(cue.end())
    if target.shape == "address" and "@" in cell.raw_text:
        return value_in(cell, "address") or cell
    return cell


def _join_rows_of_one_person(rows: list[_Fields]) -> None:
    """Where a name's cell spans several rows, give the first of them what the others add, and empty those."""
    first: _Fields = {}
    for fields in rows:
        names = [[cell.start for cell in one.get(role("person").tag, ()) if cell.text] for one in (first, fields)]
        if not names[0] or names[0] != names[1]:
            first = fields
            continue
        for tag, cells in fields.items():
            known = first.setdefault(tag, [])
            known += [cell for cell in cells if all(cell.start != other.start for other in known[:1] + known[-1:])]
        fields.clear()


def _add_headings(rows: list[_Fields], target: Field, slots: Sequence[Slot]) -> None:
    """Give records the values that head their filled columns, as «очная» and «заочная» do under «Срок обучения»."""
    for slot in slots:
        if not slot.heading or len(slot.labels) < 2 or not target.value_pattern.match(fold(slot.heading.text)):
            continue
        for index, cell in slot.cells.items():
            if cell.text in ("", "0") or answers_none(cell.text):
                continue
            if slot.heading not in rows[index].setdefault(target.tag, []):
                rows[index][target.tag].append(slot.heading)


def _is_remark(cell: Cell, target: Field, *, is_labelled: bool) -> bool:
    """Return whether a card has, in the place of a person, a post, a term or a number, a remark that holds none."""
    if target.shape == "person":
        return not (answers_none(cell.text) or may_be_person(cell.text) or value_in(cell, "person"))
    if target.like == role("post").tag and not is_labelled:
        return has_verb(cell.text) and not starts_with_post(cell.text) and not denies(cell.text)
    if target is role("term"):
        return has_verb(cell.text) and not word_pattern("time_unit").search(cell.text) and not denies(cell.text)
    return target.shape == "number" and word_pattern("file_detail").match(fold(cell.text)) is not None


def _is_no_description(text: str) -> bool:
    """Return whether the text beside a name is only more of that name, figures or a contact."""
    facilities = [kind for kind in all_kinds().values() if kind.mention]
    if not _NO_VALUE_OF_ITS_OWN.match(text) and not known_kinds(text, facilities):
        return False
    further = text.split(", ")[1:]  # «48 кв. м, телевизор» goes on with what the room has.
    return all(has_digit(part) or known_kinds(part, facilities) for part in further)


def _cut_out(cell: Cell, target: Field) -> Cell | None:
    """Return the value alone of a card's labelled line, which often goes on with other things."""
    if answers_none(cell.text):
        return cell
    if target.links and not cell.hrefs:  # A document's label with no link after it publishes nothing.
        return None
    if target.shape in _CUT_OUT:
        return value_in(cell, target.shape)
    if target.shape == "number":
        cell = _without_label(cell)
    first, _, rest = cell.raw_text.partition(", ")
    if target is role("form") and role("term").inline.search(rest) and not target.inline.search(rest):
        cell = cell.part(0, len(first))
    elif target is role("form") and first[:1].isdigit() and (form := target.inline.search(first)):  # «4 года очно»
        cell = cell.part(form.start())
    return cell if not target.strict or target.recognises(cell.text) else None


def _without_label(cell: Cell) -> Cell:
    """Return a number without the end of its label before it, and without a label that follows it."""
    if label := _END_OF_LABEL.match(cell.raw_text):
        return cell.part(label.end())
    found = _FIGURE_AND_WORDS.fullmatch(cell.raw_text)
    if found and fields_headed(found["words"], all_fields()):
        return cell.part(*found.span("figure"))
    return cell


def _joint_fields(kind: Kind, placement: Placement) -> Iterator[tuple[Field, Field]]:
    """Yield the pairs of fields that may share a cell, in the order of their heading."""
    for pair in vocabulary("rows")["joint_fields"]:
        first, second = map(field, pair)
        slots = placement.slots.get(first.tag)
        if not slots or not (first.shape or second.strict) or second not in kind.fields:
            continue
        if placement.slots.get(second.tag, slots)[0] is slots[0]:
            is_reversed = first.shape == second.shape == "number" and fields_headed(
                " ".join(slots[0].labels), kind.fields
            )[:1] == (second.tag,)
            yield (second, first) if is_reversed else (first, second)


def _split_cell(fields: _Fields, first: Field, second: Field) -> None:
    if not fields.get(first.tag) or fields.get(second.tag, fields[first.tag])[0].start != fields[first.tag][0].start:
        return
    cell = fields[first.tag][0]
    if not first.shape:
        _split_by_values(fields, first, second)
        return
    if first.shape == second.shape:  # «32, 17»
        figures = list(split(cell, _BETWEEN_FIGURES))
        if second.tag in fields and len(figures) == 2:
            fields[first.tag], fields[second.tag] = figures[:1], figures[1:]
        return
    value = value_in(cell, first.shape)
    if value is None:
        if second.shape == "email" and (only := value_in(cell, second.shape)):  # «Контакты» has no phone here.
            del fields[first.tag]
            fields[second.tag] = [only]
        return
    sides = cell.part(0, value.start - cell.start, EDGES + "()"), cell.part(value.end - cell.start, None, EDGES + "()")
    rest = max(sides, key=lambda side: side.end - side.start)
    if re.search(r"\w{3}", rest.text) and (
        second.tag in fields or not second.knows_values or second.recognises(rest.text)
    ):
        fields[first.tag], fields[second.tag] = [value], [value_in(rest, second.shape) or rest]


def _split_by_values(fields: _Fields, first: Field, second: Field) -> None:
    """Give each field its known part of «к.т.н., доцент». A cell with neither, such as «нет», answers for both."""
    parts = list(enumerated(fields[first.tag][0]))
    known = {target.tag: [part for part in parts if target.recognises(part.text)] for target in (first, second)}
    if second.tag not in fields or not any(known.values()):
        return
    for tag, own in known.items():
        fields[tag] = own
        if not own:
            del fields[tag]


def _add_group(fields: _Fields, group: Cell | None, kind: Kind) -> None:
    """Give a record the field that the heading of its group is a value of, such as a level or the deputies' post."""
    if group is None:
        return
    if (
        role("code") in kind.fields
        and fields.keys().isdisjoint((role("programme").tag, role("programme_title").tag))
        and opening_code(group)
    ):
        fields[role("programme").tag] = [group]
    for target in kind.fields:
        if target.tag in fields or not target.bare or not target.values:
            continue
        is_post = target is role("post")
        if (
            (kind.strict and starts_with_post(group.text))
            if is_post
            else (target.shared and target.recognises(group.text))
        ):
            fields[target.tag] = [group]


def _cut_out_code(fields: _Fields, kind: Kind) -> None:
    """Give a programme whose name opens with its code a field for each."""
    if role("code").tag in fields or role("code") not in kind.fields:
        return
    for tag in (role("programme").tag, role("programme_title").tag):
        name = fields[tag][0] if fields.get(tag) else None
        if name and (code := opening_code(name)) and name.part(code.end(), None, EDGES + ".").text:
            fields[role("code").tag], fields[tag] = (
                [name.part(0, code.end())],
                [name.part(code.end(), None, EDGES + ".")],
            )
            return


def _add_linked_name(fields: _Fields, kind: Kind) -> None:
    """Where the name of a programme is a link to a file, the file is the programme's text."""
    if kind.linked_as and kind.linked_as not in fields:
        tags = (kind.keys[0], role("programme_title").tag, role("course").tag)
        names = next((fields[tag] for tag in tags if fields.get(tag)), [])
        if any(is_file_link(href) for name in names for href in name.hrefs):
            fields[kind.linked_as] = names


def _name_by_heading(fields: _Fields, group: Cell | None, kind: Kind) -> None:
    """Where a programme's name is only «Описание программы», the heading above names it, or else nothing does."""
    tag = role("programme").tag
    if not kind.linked_as or not fields.get(tag) or _may_name_a_programme(fields[tag][0].text):
        return
    title = group.text if group and not has_verb(group.text) else ""
    if group and _may_name_a_programme(title) and not lexicon_of((kind,)).labels.opening(title):
        fields[tag] = [group]
    elif kind.linked_as in fields:
        del fields[tag]


def _may_name_a_programme(text: str) -> bool:
    own = " ".join(word for word in fold(text).split() if not word.isalpha() or len(word) < 3 or not is_blank(word))
    return bool(own) and not word_pattern("no_programme").fullmatch(own)


def _add_level(fields: _Fields, kind: Kind) -> None:
    """Where a programme is called «Начальное общее образование», its name is its level too."""
    level, names = role("level"), fields.get(role("programme").tag)
    if not names or level not in kind.fields or role("code").tag in fields:  # 44.02.01 is «Дошкольное образование».
        return
    if level.tag not in fields and level.value_pattern.match(fold(names[0].text)):
        fields[level.tag] = names


def _add_forms(fields: _Fields, kind: Kind) -> None:
    """Where a programme's term is «4 года, очная форма», it tells the form of study too."""
    form = role("form")
    if form not in kind.fields or form.tag in fields:
        return
    for term in fields.get(role("term").tag, ()):
        for found in form.inline.finditer(term.raw_text):
            fields.setdefault(form.tag, []).append(term.part(*found.span()))
