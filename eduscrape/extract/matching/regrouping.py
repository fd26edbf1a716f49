"""Cells joined or parted where a page's line breaks do not follow its values."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.card_names import is_known_name
from eduscrape.extract.matching.people import starts_with_post
from eduscrape.extract.matching.row_kinds import row_rules, topics
from eduscrape.extract.matching.sentences import denies
from eduscrape.extract.matching.shapes import is_person
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_PART = 150


def with_values_whole(cells: Sequence[LabelledCell]) -> list[LabelledCell]:
    """Join a surname to the rest of the name, and a town to the street, where they stand on two lines."""
    joined: list[LabelledCell] = []
    for cell in cells:
        previous = joined[-1] if joined and not cell.label and 0 < cell.start - joined[-1].end <= 2 else None
        if previous and cell.end - previous.start <= 2 * _LONGEST_PART and _continues(previous, cell):
            joined[-1] = replace(previous, end=cell.end)
        else:
            joined.append(cell)
    return joined


def with_lists_apart(cells: Sequence[LabelledCell], kinds: Sequence[str]) -> Iterator[LabelledCell]:
    """The value of «Учебные кабинеты:» is a list of records, one a line."""
    listed = topics(tuple(kind for kind in kinds if row_rules()[kind].get("listed")))
    for cell in cells:
        text = cell.text[:250]
        topic = listed.opening(cell.label.text) if cell.label and text else None
        if not cell.label or not topic or denies(text) or declares_absence(text):
            yield cell
            continue
        if is_known_name(cell.label.text, topic.name) and not is_known_name(text, topic.name):
            yield cell  # «Библиотека: 9000 книг» is one record.
            continue
        for line in _lines(cell):
            yield ListEntry(cell.content, line.start, line.end, None, (*cell.headings, cell.label), cell.block, 0)


class ListEntry(LabelledCell):
    """A line of a label's value, which is an entry of a list whether or not it has a bullet."""

    __slots__ = ()


def _lines(cell: Cell) -> Iterator[Cell]:
    start = 0
    for text in cell.raw_text.split("\n"):
        yield cell.part(start, start + len(text), " ;-–—•")
        start += len(text) + 1


def _continues(first: Cell, second: Cell) -> bool:
    head, tail = first.text, second.text
    if head.count(" ") + tail.count(" ") == 1 and head[:1].isupper() and tail[:1].isupper():
        return is_person(f"{head} {tail}") and not starts_with_post(head) and not starts_with_post(tail)
    is_town = word_pattern("town").search(head) is not None and not word_pattern("street").search(head)
    return is_town and word_pattern("street").search(tail) is not None and any(map(str.isdigit, tail))
