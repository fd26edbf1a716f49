"""What was read, and is still not certain enough to be written into a site. A wrong tag outlives a wrong report."""

from collections.abc import Sequence
from itertools import chain

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.rows import Row
from eduscrape.extract.values import Value
from eduscrape.fix.change_list import Reason
from eduscrape.layout.cells import Block, Cell
from eduscrape.unmarked.lexicon import lexicon_of, section_lexicon, tags_spoken_of
from eduscrape.unmarked.records.openers import known_kinds
from eduscrape.unmarked.targets import all_kinds, field
from eduscrape.unmarked.text.words import vocabulary, word_pattern


def doubt_about_row(row: Row[Cell]) -> Reason | None:
    """Return why a row of one bare value should get no tag, or None if it may."""
    cells = [value.cell for value in chain.from_iterable(row.fields.values())]
    if len(cells) != 1:
        return None
    if cells[0].start > row.cell.start and cells[0].text[:1].islower():  # «…пользуются библиотекой»
        return "in_prose"
    kind = all_kinds()[row.type]
    is_in_table = isinstance(row.cell, Block) and row.cell.element == "tr"
    if is_in_table or kind.is_of_people or not kind.alone:
        return None
    # Only the title above it speaks for an unknown name, and a list often runs on past its title.
    return None if known_kinds(cells[0].text, [kind]) else "unsure"


def surest_values(values: Sequence[Value[Cell]], section: Section) -> list[Value[Cell]]:
    """Return a text's values without the links that only mention it, as «Положение об использовании ресурсов» does."""
    lexicon = section_lexicon(section)
    kept = []
    for value in values:
        is_paper = value.hrefs and word_pattern("not_a_name").match(fold(value.text))
        if value.entry.kind == "document" or not (is_paper and lexicon.named_by(value.text).get(value.entry.tag)):
            kept.append(value)
    return kept or list(values)


def on_topic(pieces: Sequence[Cell], entry: Entry, section: Section) -> Sequence[Cell]:
    """Return those of a passage's paragraphs that are about its item. A long one often strays from its title."""
    lexicon = section_lexicon(section)
    if entry.parent or entry.tag not in lexicon.targets or lexicon.targets[entry.tag].shape:
        return pieces
    kept = []
    for piece in pieces:
        element = piece.element if isinstance(piece, Block) else None
        if entry.tag in tags_spoken_of(piece.text, [section]) or (piece is pieces[0] and element != "tr"):
            kept.append(piece)
            continue
        is_close = piece.hrefs or element in ("li", "ul", "ol") or (len(pieces) == 2 and element != "tr")
        if is_close and not tags_spoken_of(piece.text, [section] if piece.hrefs else None):
            kept.append(piece)
    return kept or [piece for piece in pieces if entry.tag in lexicon.resemblance(piece.text)] or pieces[:1]


def undenied_fields(denial: Cell) -> set[str]:
    """Return the sources of funding of which a denial such as «бюджетных мест нет» says nothing."""
    funded = tuple(map(field, vocabulary("rows")["funded_places"]))
    denied = lexicon_of(funded).resemblance(denial.text)
    return {target.tag for target in funded if denied and target.tag not in denied}
