"""Stand-alone items that a page gives in running text, or with no label at all."""

import re
from collections.abc import Iterator, Sequence

from eduscrape.catalogue.model import Entry
from eduscrape.extract.matching.item_rules import Items, item_rule, shape_of
from eduscrape.extract.matching.sentences import (
    clauses,
    denies,
    enumerated,
    has_verb,
    is_link,
    is_no_information,
    sentences,
)
from eduscrape.extract.matching.shapes import quantity_in, unlabelled_value_in, value_in
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.layout.cells import Cell, LabelledCell

_FEWEST_WORDS, _LONGEST_BARE_VALUE = 3, 400


def stated_values(cells: Sequence[LabelledCell], items: Items) -> dict[str, Cell]:
    found: dict[str, Cell] = {}
    for cell in cells if items.entries else ():
        for tag, value in _stated(cell, items):
            found.setdefault(tag, value)
    return found


def bare_value(cells: Sequence[LabelledCell], entry: Entry) -> Cell | None:
    """The first line that looks beyond doubt like the item's value."""
    kind, shape = item_rule(entry.tag).get("bare"), shape_of(entry)
    for cell in cells if kind else ():
        if kind == "shape" and shape:
            is_other = shape == "address" and (cell.label or has_verb(cell.text))
            value = None if is_other else unlabelled_value_in(cell, shape)
        else:
            value = _matching(cell, word_pattern(str(kind)))
        if value:
            return value
    return None


def _matching(cell: LabelledCell, pattern: re.Pattern[str]) -> Cell | None:
    if cell.label and word_pattern("reception").search(cell.label_text.lower()):
        return None
    for sentence in sentences(cell.whole if cell.label and pattern.search(cell.label_text + " 9:00-9:00") else cell):
        if sentence.end - sentence.start <= _LONGEST_BARE_VALUE and (found := pattern.search(sentence.raw_text)):
            return sentence.part(*found.span("value")) if "value" in pattern.groupindex else sentence
    return None


def _stated(cell: LabelledCell, items: Items) -> Iterator[tuple[str, Cell]]:
    # A label that is no item's is just the start of a sentence: «В школе есть: пандус, поручни».
    is_sentence = cell.label is not None and "\n" not in cell.content.text[cell.label.start : cell.start]
    for sentence in sentences(cell.whole if is_sentence else cell):
        if sentence.end == sentence.start or is_link(sentence) or is_no_information(text := sentence.text):
            continue
        if word_pattern("topic_opening").match(text.lower()):
            continue
        for clause in clauses(sentence) if denies(text) else [sentence]:
            if not denies(clause.text):
                yield from _counted(clause, items)
                yield from _said(clause, items, is_title=cell.heading_level > 0 and not cell.label)


def _said(clause: Cell, items: Items, *, is_title: bool) -> Iterator[tuple[str, Cell]]:
    text = clause.text
    tags = []
    if len(text.split()) >= _FEWEST_WORDS:
        tags = [*items.says.names(text), *(tag for tag in items.labelled(text) if _may_be_prose(items.entries[tag]))]
    tags = tags if tags and has_verb(text) else []
    for tag in dict.fromkeys([*tags, *([] if is_title else items.things.names(text))]):
        entry, rule = items.entries[tag], item_rule(tag)
        if entry.kind == "address":
            cue = word_pattern("address_cue").search(clause.raw_text)
            value = unlabelled_value_in(clause.part(cue.end()) if cue else clause, "address")
        else:
            value = clause if rule.get("as_text") else value_in(clause, shape_of(entry))
        if value and ("needs_pattern" not in rule or word_pattern(rule["needs_pattern"]).search(text)):
            yield tag, value


def _counted(clause: Cell, items: Items) -> Iterator[tuple[str, Cell]]:
    """«Областной бюджет – 900 тыс. руб., местный – 200», «общежитие на 180 мест»."""
    if items.with_units and any(map(str.isdigit, clause.raw_text)):
        tag = None
        for part in enumerated(clause):
            tag = next((name for name in items.counted.names(part.text) if name in items.with_units), tag)
            if tag and (quantity := quantity_in(part, item_rule(tag).get("unit"))):
                yield tag, part if item_rule(tag).get("as_text") else quantity
                tag = None


def _may_be_prose(entry: Entry) -> bool:
    return entry.kind in ("text", "text_or_link", "url") and "inline" not in item_rule(entry.tag)
