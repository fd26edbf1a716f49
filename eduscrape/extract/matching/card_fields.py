"""The fields of one record that is laid out as lines: by their labels first, then by known values and shapes."""

from collections.abc import Sequence
from statistics import fmean

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.fields import OTHER, field_hint, fields_headed, role
from eduscrape.extract.matching.sentences import has_verb
from eduscrape.extract.matching.shapes import has_shape, is_person, unlabelled_value_in, value_in
from eduscrape.layout.cells import Cell, LabelledCell

BY_LABEL, BY_VALUE = 0.9, 0.75
_LONGEST_BARE_VALUE = 150
# A value with no label must stand this near to the cell that opens its record.
_BARE_REACH = 4
_CUT_OUT = ("phone", "email", "url", "address", "person", "year")
_FOUND_ANYWHERE = ("phone", "email")

Found = dict[str, tuple[Cell, float]]


def fields_in(cells: Sequence[LabelledCell], card: range, start: int, fields: tuple[str, ...]) -> Found:
    found: Found = {}
    others = [index for index in card if index != start]
    for index in others:
        cell = cells[index]
        for name in fields_headed(cell.label_text, fields) if cell.label and cell.end > cell.start else ():
            if name != OTHER and name not in found and (value := labelled_value(cell, name)):
                found[name] = (_run_on(cells, index, card, fields) if field_hint(name).runs_on else value, BY_LABEL)
    for index in sorted(others, key=lambda index: (index < start, abs(index - start))):
        cell = cells[index]
        if not cell.label and abs(index - start) <= _BARE_REACH and (guess := guess_field(cell.text, fields)):
            found.setdefault(guess, (cell, BY_VALUE))
    for name in fields:
        shape = field_hint(name).shape
        if name not in found and shape in _FOUND_ANYWHERE:
            values = (unlabelled_value_in(cells[index], shape) for index in card)
            if value := next(filter(None, values), None):
                found[name] = (value, BY_VALUE)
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
