"""The fields of one record that is laid out as lines: by their labels first, then by known values and shapes."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.fields import OTHER, field_hint, field_labels, fields_headed, role
from eduscrape.extract.matching.sentences import clauses, denies, enumerated, has_verb, sentences
from eduscrape.extract.matching.shapes import has_shape, is_person, unlabelled_value_in, value_in
from eduscrape.layout.cells import Cell, LabelledCell

BY_LABEL, BY_VALUE = 0.9, 0.75
_LONGEST_BARE_VALUE, _LONGEST_PROSE = 150, 600
# A value with no label must stand this near to the cell that opens its record.
_BARE_REACH = 4
_CUT_OUT = ("phone", "email", "url", "address", "person", "year")
_FOUND_ANYWHERE = ("phone", "email")

Found = dict[str, tuple[Cell, float]]


def fields_in(cells: Sequence[LabelledCell], card: range, start: int | None, fields: tuple[str, ...]) -> Found:
    """``start`` is the cell that opens the record. With none, only labels and unmistakable shapes are trusted."""
    found: Found = {}
    for index in (index for index in card if index != start):
        cell = cells[index]
        for name in fields_headed(cell.label_text, fields) if cell.label and cell.end > cell.start else ():
            if name != OTHER and name not in found and (value := labelled_value(cell, name)):
                found[name] = (_run_on(cells, index, card, fields) if field_hint(name).runs_on else value, BY_LABEL)
    for name, value in _unlabelled(cells, card, start, fields) if start is not None else ():
        found.setdefault(name, (value, BY_VALUE))
    for name in fields:
        shape = field_hint(name).shape
        if name not in found and shape in _FOUND_ANYWHERE:
            values = (unlabelled_value_in(cells[index], shape) for index in card)
            if value := next(filter(None, values), None):
                found[name] = (value, BY_VALUE)
    return found


def _unlabelled(
    cells: Sequence[LabelledCell], card: range, start: int, fields: tuple[str, ...]
) -> Iterator[tuple[str, Cell]]:
    """The surest first: lines that are known values, then values amid other words, then denials."""
    plain = [index for index in card if index != start and not cells[index].label]
    tile = cells[start].block.parent or cells[start].block
    for index in sorted(plain, key=lambda index: (not tile.holds(cells[index]), index < start, abs(index - start))):
        for sentence in sentences(cells[index]) if abs(index - start) <= _BARE_REACH else ():
            yield from _guessed(sentence, fields)
    for cell in (cells[index] for index in plain):
        yield from ((name, value) for name in fields if (value := inline_value(cell, name)))
        for clause in (c for c in clauses(cell) if c.end - c.start <= _LONGEST_BARE_VALUE and denies(c.text)):
            yield from ((name, clause) for name in field_labels(fields).names(clause.text) if name != OTHER)


def _guessed(sentence: Cell, fields: tuple[str, ...]) -> list[tuple[str, Cell]]:
    """«Доцент, кандидат наук» is two fields, and «учитель физики, классный руководитель» is one."""
    found: list[tuple[str, Cell]] = []
    for part in enumerated(sentence) if len(sentence.text) <= _LONGEST_BARE_VALUE else ():
        name = guess_field(part.text, fields)
        if name and (not found or (name != found[-1][0] and not field_hint(found[-1][0]).shape)):
            found.append((name, part if found else sentence.through(part)))
        elif found:
            found[-1] = (found[-1][0], found[-1][1].through(part))
    return found


def _run_on(cells: Sequence[LabelledCell], index: int, card: range, fields: tuple[str, ...]) -> Cell:
    last = cells[index]
    for cell in cells[index + 1 : card.stop]:
        is_labelled = cell.label is not None and bool(fields_headed(cell.label_text, fields))
        if (
            is_labelled
            or cell.heading_level
            or is_person(cell.text)
            or guess_field(cell.text[:60], fields) == role("post")
        ):
            break
        last = cell
    return cells[index].through(last)


def inline_value(cell: Cell, name: str) -> Cell | None:
    """A degree, a term of study or a number of places, amid other words."""
    pattern = field_hint(name).inline
    found = pattern.search(cell.raw_text[:_LONGEST_PROSE]) if pattern else None
    return cell.part(*found.span(found.lastgroup or 0)) if found else None


def confidence_of(found: Found) -> float:
    return fmean(confidence for _, confidence in found.values())


def labelled_value(cell: Cell, name: str) -> Cell | None:
    hint = field_hint(name)
    if cell.end - cell.start <= 250 and declares_absence(cell.text):
        return cell
    if hint.shape in _CUT_OUT:
        return value_in(cell, hint.shape)
    return cell if not hint.is_strict or hint.recognises(cell.text) else None


def guess_field(text: str, fields: tuple[str, ...]) -> str | None:
    if len(text) > _LONGEST_BARE_VALUE or has_verb(text):
        return None
    # «Доктор наук, профессор» is a degree, though it also has a word that is a post.
    names = sorted((name for name in fields if field_hint(name).is_telling), key=lambda name: name == role("post"))
    for name in names:
        hint = field_hint(name)
        if hint.shape == "person" and is_person(text):
            return name
        if hint.shape in (None, "address") and hint.recognises(text) and (hint.shape or not has_shape(text, "person")):
            return name
    return None
