"""Cutting shaped values out of a cell: a date, an address, a phone, a sum, a name, working hours."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.grid import heads_row_numbers
from eduscrape.layout.labels import without_quoted_names
from eduscrape.unmarked.targets import Item
from eduscrape.unmarked.text.sentences import (
    answers_none,
    clauses,
    denies,
    enumerated,
    has_digit,
    has_verb,
    is_link,
    sentences,
    split,
)
from eduscrape.unmarked.text.shapes import evident_value_in, has_shape, quantities_in, value_in
from eduscrape.unmarked.text.words import word_pattern

_LONGEST_SENTENCE, _LONGEST_SCHEDULE_LINE, _SHORTEST_FULL_NAME, _REACH_OF_A_SHORT_NAME = 700, 150, 20, 200
# The shapes that the code cuts out in a way of its own. The first two are patterns of words.yaml.
_FULL_NAME, _SHORT_NAME, _HOURS = "full_name", "short_name", "timed"
_WORD, _OWN_NAME = re.compile(r"\b[а-яё]{4,}\b"), re.compile(r'\w[»"”]+|№ ?\d+')
# A place may follow: «Радуга» города Уфы.
_LAST_OF_A_NAME = re.compile(rf'{_OWN_NAME.pattern}|[А-ЯЁ][\w-]+[»"”]*(?: области| края| района)?')


class FoundValue(NamedTuple):
    cell: Cell
    shape: str
    #: Whether it would be taken for a value of this shape with no label.
    is_evident: bool
    #: The words that may say what it is.
    words: str


def without_general_label(cell: LabelledCell, items: Sequence[Item]) -> LabelledCell:
    """Return the cell without its label if it lists sums with words of their own, so that it names none of them."""
    if not cell.label or not cell.raw_text[:1].isalpha():
        return cell
    is_itemised = any(len(quantities_in(cell, unit)) > 1 for unit in {item.unit for item in items if item.unit})
    return replace(cell, label=None) if is_itemised else cell


def labelled_values(cells: Sequence[LabelledCell], index: int, items: Sequence[Item]) -> list[FoundValue]:
    """Return what a cell gives for the shapes of the items that its label names."""
    cell, first = cells[index], next(clauses(cells[index])).text
    if denies(first) or answers_none(first) or (cell.heading_level and not cell.label and not has_digit(first)):
        return []
    found = []
    shapes = list(dict.fromkeys(item.shape for item in items if item.shape))
    for shape in shapes:
        if shape == _FULL_NAME:
            found += [name._replace(words=first) for name in _names(cell)]
        elif shape == _HOURS:
            hours = _with_further_hours(cell, cells, index)
            found += (
                [FoundValue(hours, shape, has_shape(hours.text, "schedule"), first)]
                if has_shape(hours.text, shape)
                else []
            )
        elif shape == _SHORT_NAME:
            found += [] if _FULL_NAME in shapes else [FoundValue(_name_alone(cell), shape, True, first)]
        elif (value := value_in(cell, shape)) and value.text:
            is_evident = shape != "address" or evident_value_in(value, shape) is not None
            found += [FoundValue(value, shape, is_evident, first)] if is_evident or _may_be_address(value) else []
    return found


def found_values(cells: Sequence[LabelledCell], index: int, items: Sequence[Item]) -> Iterator[FoundValue]:
    """Yield the values of these items' shapes that any sentence of a cell holds."""
    cell = cells[index]
    shapes = dict.fromkeys(item.unit or item.shape or "" for item in items if item.unit or item.shape != "number")
    units = {item.unit for item in items}
    is_one_line = cell.label is not None and "\n" not in cell.content.text[cell.label.start : cell.start]
    if _FULL_NAME in shapes:
        yield from _names_in_text(cell)
    for sentence in sentences(cell.whole if is_one_line else cell):
        text = sentence.raw_text
        if len(text) <= _LONGEST_SENTENCE and (has_digit(text) or "@" in text):
            for shape in shapes:
                yield from _in_sentence(sentence, shape, shape in units, cells, index)


def _in_sentence(
    sentence: Cell, shape: str, is_unit: bool, cells: Sequence[LabelledCell], index: int
) -> Iterator[FoundValue]:
    if shape == _HOURS:
        yield from _hours(sentence, cells, index)
    elif is_unit:
        yield from _quantities(sentence, shape)
    elif shape not in (_FULL_NAME, _SHORT_NAME) and (value := evident_value_in(sentence, shape)):
        is_evident = shape != "date" or len(value.text) > len("2000 года")  # A whole date, not a year.
        yield FoundValue(value, shape, is_evident, Cell(sentence.content, sentence.start, value.end).text)


def _may_be_address(cell: Cell) -> bool:
    text = cell.text
    return len(text) <= _LONGEST_SCHEDULE_LINE and not (is_link(cell) or has_verb(text) or heads_row_numbers(text))


def _names_in_text(cell: LabelledCell) -> list[FoundValue]:
    """Return the first institution's names, unless a verb before them makes it a supplier or the like."""
    name = word_pattern(_FULL_NAME).search(cell.raw_text[:_LONGEST_SENTENCE].replace("\n", " "))
    if name is None:
        return []
    *_, before = sentences(Cell(cell.content, cell.whole.start, cell.start + name.start()))
    if has_verb(before.text) and not word_pattern("naming").search(before.text.lower()):
        return []
    return _names(cell.part(name.start()), name.end() - name.start())


def _names(cell: Cell, length: int | None = None) -> list[FoundValue]:
    """Return the full name, and the short one if it follows: «Школа № 1 (МБОУ СОШ № 1)»."""
    return [name._replace(cell=_name_alone(name.cell)) for name in _full_and_short(cell, length)]


def _name_alone(name: Cell) -> Cell:
    """Return a name without the statement that it stands in: «Школа № 1 открылась» or «Обучение ведёт Общество …»."""
    words = _WORD.finditer(without_quoted_names(name.raw_text))
    verb = next((word for word in words if has_verb(word[0])), None)
    if verb is None:
        return name
    if _OWN_NAME.search(name.raw_text, 0, verb.start()):
        *_, last = _LAST_OF_A_NAME.finditer(name.raw_text, 0, verb.start())
        return name.part(0, last.end())
    later = word_pattern(_FULL_NAME).search(name.raw_text, verb.end())
    return name.part(*later.span()) if later else name


def _full_and_short(cell: Cell, length: int | None) -> list[FoundValue]:
    full = cell.part(0, length)
    short = word_pattern(_SHORT_NAME).search(cell.raw_text, _SHORTEST_FULL_NAME)
    if short is None or short.start() > full.end - full.start + 3:
        rest = cell.part(full.end - cell.start)
        later = word_pattern("abbreviated_name").search(rest.raw_text[:_REACH_OF_A_SHORT_NAME])
        shorts = [FoundValue(rest.part(*later.span()), _SHORT_NAME, True, "")] if later else []
        return [FoundValue(full, _FULL_NAME, True, ""), *shorts]
    return [
        FoundValue(full.part(0, short.start(), strip=" \n.;,(/"), _FULL_NAME, True, ""),
        FoundValue(cell.part(*short.span("name"), strip=" .;,"), _SHORT_NAME, True, ""),
    ]


def _hours(sentence: Cell, cells: Sequence[LabelledCell], index: int) -> Iterator[FoundValue]:
    if has_shape(sentence.text, _HOURS):
        is_last = sentence.end == cells[index].end
        value = _with_further_hours(sentence, cells, index) if is_last else sentence
        yield FoundValue(value, _HOURS, has_shape(value.text, "schedule"), sentence.text)


def _with_further_hours(value: Cell, cells: Sequence[LabelledCell], index: int) -> Cell:
    """Return working hours with their further lines. They often take a line for each day."""
    for following in cells[index + 1 : index + 12]:
        line = following.whole
        if line.end - line.start > _LONGEST_SCHEDULE_LINE or not word_pattern("schedule_line").match(line.text):
            break
        value = value.through(line)
    return value


def _quantities(sentence: Cell, unit: str) -> Iterator[FoundValue]:
    """Yield each number with the words since the last: «Областной бюджет – 900 тыс. руб., местный – 200 руб.»."""
    start = sentence.start
    for part in (half for whole in enumerated(sentence) for half in split(whole, word_pattern("and_a_figure"))):
        quantities = quantities_in(part, unit)
        for quantity in quantities:
            end = part.end if quantity is quantities[-1] else quantity.end
            words = Cell(sentence.content, start, end).text
            if not denies(words):
                yield FoundValue(quantity, unit, True, words)
            start = end
