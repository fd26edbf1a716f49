"""Cells joined or parted where a page's line breaks do not follow its values."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from eduscrape.catalogue.kinds import CODE
from eduscrape.catalogue.phrases import fold
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.unmarked.lexicon import fields_headed, lexicon_of
from eduscrape.unmarked.targets import Kind, all_fields, all_kinds, field, role
from eduscrape.unmarked.text.sentences import EDGES, answers_none, denies, has_digit, has_verb, lines, sentences, split
from eduscrape.unmarked.text.shapes import is_person, people_in, value_in
from eduscrape.unmarked.text.words import word_pattern

_LONGEST_LINE, _LONGEST_POST = 600, 150
_BETWEEN_PEOPLE = re.compile(r"; ?|\n")
_ABBREVIATION_AT_END = re.compile(r"\.\w\.$")


class ListEntry(LabelledCell):
    """A line of a label's value, which is an entry of a list whether or not it has a bullet."""

    __slots__ = ()


def with_values_whole(cells: Iterable[LabelledCell]) -> list[LabelledCell]:
    """Return the cells with a name, an address, or a code and its name joined where it stands on two lines."""
    joined: list[LabelledCell] = []
    for cell in cells:
        is_next_line = bool(joined) and not cell.label and 0 < cell.start - joined[-1].end <= 2
        is_next_line = is_next_line and (cell.heading_level > 0 or not _is_heading(joined[-1]))
        is_near = is_next_line and cell.end - joined[-1].start <= 2 * _LONGEST_POST
        if is_near and (_continues(joined[-1].text, cell.text) or _is_code_of(joined[-1], cell)):
            joined[-1] = replace(joined[-1], end=cell.end)
        else:
            joined.append(cell)
    return joined


def with_lists_apart(cells: Iterable[LabelledCell], kinds: tuple[Kind, ...]) -> Iterator[LabelledCell]:
    """Yield the cells, but the value of a label such as «Учебные кабинеты:» as one entry for each record."""
    for cell in cells:
        if not cell.label or not _labels_a_list(cell, kinds):
            yield cell
            continue
        for entry in _entries(cell):
            yield ListEntry(cell.content, entry.start, entry.end, None, (*cell.headings, cell.label), cell.block, 0)


def _labels_a_list(cell: LabelledCell, kinds: tuple[Kind, ...]) -> bool:
    """Return whether a label names a list of records, or else most of the entries under it are known names."""
    if cell.end == cell.start or denies(cell.text) or answers_none(cell.text):
        return False
    lexicon = lexicon_of(tuple(kind for kind in kinds if kind.listed or kind.anchors))
    kind = all_kinds().get(lexicon.labels.best(cell.label_text) or "")
    if kind is None:
        return _lists_records(cell, kinds)
    if not kind.listed and "\n" not in cell.raw_text and fields_headed(cell.label_text, kind.fields):
        return False  # «Вакантных мест: 5»
    is_record = kind.name_pattern.match(fold(cell.label_text)) or not lexicon.labels.opening(cell.label_text)
    opens_with_name = kind.name_pattern.match(fold(cell.text[:_LONGEST_POST])) is not None
    return opens_with_name or not is_record  # «Библиотека: 9000 книг» is one record.


def _lists_records(cell: Cell, kinds: Sequence[Kind]) -> bool:
    """Return whether most of a value's lines are known rooms, or have the agreement or the places that records have."""
    names = [kind.name_pattern for kind in kinds if kind.mention]
    details = [field(tag).inline for kind in kinds if not kind.listed for tag in kind.anchors]
    entries = [entry.text[:_LONGEST_LINE] for entry in _entries(cell)] if names or details else []
    known = [
        text for text in entries if any(n.match(fold(text)) for n in names) or any(d.search(text) for d in details)
    ]
    return len(known) > max(1, len(entries) / 2)


def _entries(cell: Cell) -> list[Cell]:
    parts = (line.part(0, None, " ;-–—•·●") for line in split(cell, _BETWEEN_PEOPLE))
    return [part for part in parts if part.end > part.start]


def with_people_apart(cells: Iterable[LabelledCell]) -> list[LabelledCell]:
    """Return the cells with each line that holds a name and a post parted into a cell for each."""
    return [part for cell in cells for part in _person_parts(cell)]


def starts_with_post(text: str) -> bool:
    return (
        role("post").value_pattern.match(word_pattern("before_post", "^{0}*").sub("", fold(text[:_LONGEST_POST])))
        is not None
    )


def _is_heading(cell: LabelledCell) -> bool:
    return not cell.label and cell.block.heading_level > 0


def _is_code_of(code: LabelledCell, name: LabelledCell) -> bool:
    """Return whether a line is only a programme's code, with its name under it and not in the next column."""
    is_code = code.text.count(".") == 2 and CODE.fullmatch(code.text) is not None
    return is_code and name.text[:1].isalpha() and code.block.table_cell is name.block.table_cell


def _continues(head: str, tail: str) -> bool:
    if head.count(" ") + tail.count(" ") == 1 and head[:1].isupper() and tail[:1].isupper():
        return is_person(f"{head} {tail}") and not starts_with_post(head) and not starts_with_post(tail)
    goes_on = tail.startswith(("«", '"')) or tail[:1].islower() or (head.isupper() and tail.isupper())
    if goes_on and word_pattern("legal_form").fullmatch(head):
        return True
    if word_pattern("short_name").match(f"\n{tail}", 1) and word_pattern("full_name").match(head):
        return True
    is_town = word_pattern("town").search(head) is not None and not word_pattern("street").search(head)
    return is_town and word_pattern("street").search(tail) is not None and has_digit(tail)


def _person_parts(cell: LabelledCell) -> Iterator[LabelledCell]:
    label = cell.label
    if label and (is_person(label.text) or _is_post_label(label.text)):
        people = people_in(cell) if cell.end - cell.start <= _LONGEST_LINE else []
        # Over several people, a post is the heading of a group.
        headings = (*cell.headings, label) if len(people) > 1 else cell.headings
        if len(people) <= 1:
            yield from _person_parts(_unlabelled(cell, label, cell.heading_level))
        for line in lines(cell) if cell.end > cell.start else ():
            yield from _person_parts(replace(_unlabelled(cell, line), headings=headings))
    elif label and any(name.start == label.start for name in people_in(label)):  # All before a colon was taken for one.
        yield from _person_parts(_unlabelled(cell, cell.whole))
    elif cell.end - cell.start > _LONGEST_LINE or (label and not _may_label_a_person(label.text)):
        yield cell
    elif len(people_in(cell)) > 1 and _BETWEEN_PEOPLE.search(cell.raw_text):
        headings = (*cell.headings, label) if label else cell.headings
        for piece in split(cell, _BETWEEN_PEOPLE):
            yield from _parted_at_name(replace(_unlabelled(cell, piece), headings=headings))
    else:
        yield from _parted_at_name(cell)


def _parted_at_name(cell: LabelledCell) -> Iterator[LabelledCell]:
    name = value_in(cell, "person") or _bold_name(cell)
    if name is None:
        yield cell
        return
    before, after = (
        cell.part(0, name.start - cell.start, EDGES + "("),
        cell.part(name.end - cell.start, None, EDGES + "("),
    )
    is_set_apart = cell.content.text[before.end : name.start].strip() in ("-", "–", "—") and not has_verb(before.text)
    post = _post_before_name(before)
    if before.text and not post and not is_set_apart:
        yield cell
        return
    label, level = cell.label, cell.heading_level
    if before.text and label and not fields_headed(label.text, (role("person"),)):  # «Высший орган: директор Иванов»
        yield replace(cell, end=cell.start)
        label, level = None, 0
    if post and (earlier := before.part(0, list(sentences(before))[-1].start - before.start)).text:
        yield _unlabelled(cell, earlier)
    if before.text:
        yield _unlabelled(cell, post or before)
    yield LabelledCell(cell.content, name.start, name.end, label, cell.headings, cell.block, level)
    for sentence in sentences(after) if re.search(r"\w", after.text) else ():
        yield from (_unlabelled(cell, part) for part in _post_and_contacts(sentence) if part.text)


def _bold_name(cell: Cell) -> Cell | None:
    """Return a name of two words that opens a line in bold, where nothing else shows its end."""
    end = cell.content.bold_end(cell.start) if isinstance(cell.content, Document) else cell.start
    name = cell.part(0, end - cell.start, EDGES)
    return name if is_person(name.text) else None


def _post_before_name(before: Cell) -> Cell | None:
    """Return the post in «Директор школы», «Директором является» or «Школой руководит директор»."""
    before = list(sentences(before))[-1]
    if link := word_pattern("linking", r" {0}$").search(before.raw_text):
        before = before.part(0, link.start())
    if not has_verb(before.text):
        return before if len(before.text) <= _LONGEST_POST and starts_with_post(before.text) else None
    for word in list(re.finditer(r"\S+", before.raw_text))[-6:]:
        tail = before.part(word.start())
        if starts_with_post(tail.text) and not has_verb(tail.text):
            return tail
    return None


def before_contacts(cell: Cell) -> Cell:
    """Return the «учитель» of «учитель, тел. 8 (000) 000-00-00», or the cell itself if it has no contact or name."""
    people = people_in(cell) if starts_with_post(cell.text) else []
    names = (name for name in people if name.start > cell.start)
    contacts = (*(value_in(cell, shape) for shape in ("phone", "email")), *names)
    cut = min((found.start - cell.start for found in contacts if found and found is not cell), default=None)
    if cut is None:
        return cell
    return cell.part(0, len(word_pattern("contact_cue").sub("", cell.raw_text[:cut], count=1)), EDGES + "(")


def _post_and_contacts(cell: Cell) -> list[Cell]:
    post = before_contacts(cell)
    if post is cell:
        keeps_its_end = "(" in cell.text or _ABBREVIATION_AT_END.search(cell.text)
        return [cell.part(0, None, EDGES if keeps_its_end else EDGES + ").")]
    return [post, cell.part(post.end - cell.start, None, EDGES + "(")]


def _is_post_label(label: str) -> bool:
    """Return False for the label of a field, such as «Руководитель: телефон» or «Должность»."""
    if len(label) > _LONGEST_POST or not starts_with_post(label):
        return False
    return fields_headed(label, (role("post"), role("phone"), role("email"))) == ()


def _may_label_a_person(label: str) -> bool:
    return fields_headed(label, all_fields())[:1] in ((), (role("person").tag,))


def _unlabelled(cell: LabelledCell, part: Cell, level: int = 0) -> LabelledCell:
    return LabelledCell(cell.content, part.start, part.end, None, cell.headings, cell.block, level)
