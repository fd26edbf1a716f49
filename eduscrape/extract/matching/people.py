"""Lines that hold a name and a post together, parted into a cell for each."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.fields import field_hint, fields_headed, role
from eduscrape.extract.matching.sentences import has_verb, sentences
from eduscrape.extract.matching.shapes import is_person, value_in
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_LINE, _LONGEST_POST = 600, 150
_EDGES = " \n,;:–—-(\ufffc"
_FIRST_WORDS = re.compile(r"(\S+\s*){1,3}")


def with_people_apart(cells: Iterable[LabelledCell]) -> list[LabelledCell]:
    return [part for cell in cells for part in _parts(cell)]


def starts_with_post(text: str) -> bool:
    first_words = _FIRST_WORDS.match(text.replace("-", " "))
    return first_words is not None and field_hint(role("post")).recognises(first_words[0])


def _parts(cell: LabelledCell) -> Iterator[LabelledCell]:
    label = cell.label
    if label and (is_person(label.text) or _is_post_label(label.text)):
        yield from _parts(_unlabelled(cell, label))
        if cell.end > cell.start:
            for start, end in _line_spans(cell):
                yield from _parts(_unlabelled(cell, cell.part(start, end), level=0))
        return
    name = value_in(cell, "person") if cell.end - cell.start <= _LONGEST_LINE else None
    if name is None or (label and not _may_label_a_person(label.text)):
        yield cell
        return
    before, after = cell.part(0, name.start - cell.start, _EDGES), cell.part(name.end - cell.start, None, _EDGES)
    after = after if re.search(r"\w", after.text) else after.part(0, 0)
    if before.text:
        is_pair = len(before.text) <= _LONGEST_POST and starts_with_post(before.text) and not has_verb(before.text)
        is_pair = is_pair and not has_verb(after.text[:40])
    else:
        is_pair = bool(label) or not after.text or starts_with_post(after.text) or _is_only_detail(after)
    if not is_pair:
        yield cell
        return
    if before.text and label and not fields_headed(label.text, (role("person"),)):  # «Высший орган: директор Иванов»
        yield replace(cell, end=cell.start)
        label = None
    if before.text:
        yield _unlabelled(cell, before, level=0)
    yield LabelledCell(cell.content, name.start, name.end, label, cell.headings, cell.block, cell.heading_level)
    if after.text:
        yield from (_unlabelled(cell, part, level=0) for said in sentences(after) for part in _post_and_rest(said))


def _post_and_rest(cell: Cell) -> list[Cell]:
    """«учитель, 8 (000) 000-00-00» is a post and a phone."""
    if cue := word_pattern("phone_cue").search(cell.raw_text):
        return [part for part in (cell.part(0, cue.start(), _EDGES), cell.part(cue.start())) if part.text]
    contacts = (value_in(cell, shape) for shape in ("phone", "email"))
    cut = min((found.start - cell.start for found in contacts if found and found.text != cell.text), default=None)
    if cut is None:
        return [cell.part(0, None, _EDGES + ")." if "(" not in cell.text else _EDGES)]
    head = re.sub(r"[,;]\s*[\w./-]*\s*$", "", cell.raw_text[:cut])
    return [part for part in (cell.part(0, len(head), _EDGES), cell.part(cut)) if part.text]


def _is_only_detail(after: Cell) -> bool:
    return len(after.text) <= _LONGEST_POST and not has_verb(after.text) and value_in(after, "person") is None


def _is_post_label(label: str) -> bool:
    """Not «Руководитель», which labels the name of a unit's head, nor «Руководитель: телефон»."""
    is_field = fields_headed(label, (role("person"), role("post"), role("phone"), role("email")))
    return (
        len(label) <= _LONGEST_POST
        and starts_with_post(label)
        and (not is_field or len(fold(label).split()) > 3)
        and (not is_field or is_field == (role("person"),))
    )


def _may_label_a_person(label: str) -> bool:
    return fields_headed(label, (role("person"),)) == (role("person"),) or not fields_headed(label, ())


def _line_spans(cell: Cell) -> Iterator[tuple[int, int]]:
    return (line.span() for line in re.finditer(r"[^\n]+", cell.raw_text))


def _unlabelled(cell: LabelledCell, part: Cell, level: int | None = None) -> LabelledCell:
    level = cell.heading_level if level is None else level
    return LabelledCell(cell.content, part.start, part.end, None, cell.headings, cell.block, level)
