"""Absence in words: «общежития нет», «Стипендии: не предусмотрены», or a bare «отсутствует» under a heading."""

from collections.abc import Iterator, Sequence

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.item_rules import Items, item_rule
from eduscrape.extract.matching.row_kinds import row_rules, topics
from eduscrape.extract.matching.sentences import clauses, denies, is_link, is_no_information
from eduscrape.extract.matching.stems import word_pattern, words_of
from eduscrape.extract.matching.titled_values import title_of
from eduscrape.extract.values import is_stub
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_ANSWER, _LONGEST_EXPLANATION = 250, 400
_FEW_CELLS, _FEW_WORDS = 3, 8


def read_denials(cells: Sequence[LabelledCell], items: Items, rows: tuple[str, ...]) -> dict[str, Cell]:
    """For each item or kind of row that the section says it does not have, the words that say so."""
    found: dict[str, Cell] = {}
    for index, cell in enumerate(cells):
        for clause in _denying_clauses(cell):
            names = named_by(clause.text, items, rows)
            # Where a file or a number was due, a short text that denies anything is explaining why there is none.
            explains = cell.end - cell.start <= _LONGEST_EXPLANATION
            if not names and (clause.start == cell.start or explains):
                questions = (named_by(question, items, rows) for question in _questions(cells, index))
                asked = next(filter(None, questions), [])
                if clause.start == cell.start and _is_short(clause):
                    names = asked
                elif explains:
                    names = [name for name in asked if name not in items.entries or _is_never_prose(name, items)]
            if not names and len(cells) <= _FEW_CELLS and _is_short(clause):
                names = [tag for tag in items.entries if item_rule(tag).get("main")]
                names += [row for row in rows if row_rules()[row].get("main")]
            if names and cell.label and clause.start == cell.start and _is_short(clause):
                names = [*names, *_only_item_of(cell.label_text, items, rows)]
            for name in names:
                found.setdefault(name, clause)
    return found


def named_by(text: str, items: Items, rows: tuple[str, ...]) -> list[str]:
    text = word_pattern("side_topic", "(?i){0}[^,;]*").sub("", text)
    tags = items.topics.names(text)
    if word_pattern("including_adapted").search(text.lower()):
        tags += [general for tag in tags for general in items.general_of(tag)]
    return [*tags, *topics(rows).names(text)]


def _only_item_of(label: str, items: Items, rows: tuple[str, ...]) -> list[str]:
    """«Плата за проживание: общежития нет» denies what its label names, too."""
    named = next((names for names in (named_by(label, items, rows), items.labelled(label)) if len(names) == 1), [])
    return [name for name in named if "broad" not in item_rule(name)]


def _denying_clauses(cell: LabelledCell) -> Iterator[Cell]:
    if not cell.text.strip("_") or _leads_somewhere(cell):
        return
    for clause in clauses(cell):
        text = clause.text
        is_answer = (
            cell.label and clause.start == cell.start and len(text) <= _LONGEST_ANSWER and declares_absence(text)
        )
        if (is_answer or denies(text)) and not is_no_information(text):
            yield clause


def _questions(cells: Sequence[LabelledCell], index: int) -> Iterator[str]:
    """What a bare «нет» answers: its label, or else the heading or the line just above."""
    cell = cells[index]
    if cell.label:
        yield cell.label_text
    elif index and (previous := cells[index - 1]) and (not previous.label or previous.start == previous.end):
        title = title_of(previous) or previous
        if not denies(title.text) and not _leads_somewhere(title):
            yield title.text


def _is_never_prose(tag: str, items: Items) -> bool:
    return items.entries[tag].kind in ("document", "number", "address")


def _is_short(clause: Cell) -> bool:
    return sum(not word.is_padding for word in words_of(clause.text).words) <= _FEW_WORDS


def _leads_somewhere(cell: Cell) -> bool:
    return is_link(cell) and not all(map(is_stub, cell.hrefs))
