"""Absence in words: «общежития нет», «Стипендии: не предусмотрены», or a bare «отсутствует» under a heading."""

from collections.abc import Iterator, Sequence

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.item_rules import Items, item_rule
from eduscrape.extract.matching.row_kinds import row_rules, topics
from eduscrape.extract.matching.sentences import clauses, denies, quotes_law
from eduscrape.extract.matching.standalone import title_of
from eduscrape.extract.matching.stems import word_pattern, words_of
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_ANSWER = 250
_FEW_CELLS, _FEW_WORDS = 3, 8


def read_denials(cells: Sequence[LabelledCell], items: Items, rows: tuple[str, ...]) -> dict[str, Cell]:
    """For each item or kind of row that the section says it does not have, the words that say so."""
    found: dict[str, Cell] = {}
    for index, cell in enumerate(cells):
        for clause in clauses(cell) if cell.end > cell.start and not _is_link(cell) else ():
            is_first = clause.start == cell.start
            is_answer = is_first and len(clause.text) <= _LONGEST_ANSWER and declares_absence(clause.text)
            if not (denies(clause.text) or (is_answer and cell.label)) or quotes_law(clause.text):
                continue
            names = _named(clause.text, items, rows)
            if is_first and (cell.label or not names):
                questions = (_named(question, items, rows) for question in _questions(cells, index))
                asked = next(filter(None, questions), [])
                names = [*names, *asked] if _is_short(clause) or set(asked) & set(names) else names
            if not names and len(cells) <= _FEW_CELLS and _is_short(clause):
                names = [tag for tag in items.entries if item_rule(tag).get("main")]
                names += [row for row in rows if row_rules()[row].get("main")]
            for name in names:
                found.setdefault(name, clause)
    return found


def _named(text: str, items: Items, rows: tuple[str, ...]) -> list[str]:
    if word_pattern("side_topic").search(text.lower()):
        return []
    return [*items.topics.names(text), *topics(rows).names(text)]


def _questions(cells: Sequence[LabelledCell], index: int) -> Iterator[str]:
    """What a bare «нет» answers: its label, or else the heading or the line just above."""
    cell = cells[index]
    if cell.label:
        yield cell.label_text
    elif index and (previous := cells[index - 1]) and (not previous.label or previous.start == previous.end):
        title = title_of(previous) or previous
        if not denies(title.text) and not _is_link(title):
            yield title.text


def _is_short(clause: Cell) -> bool:
    return sum(not word.is_padding for word in words_of(clause.text).words) <= _FEW_WORDS


def _is_link(cell: Cell) -> bool:
    links = cell.content.links_in(cell.start, cell.end)
    return sum(link.end - link.start for link in links) * 2 > cell.end - cell.start
