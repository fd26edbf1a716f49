"""The corrections that an answer stands for."""

from collections.abc import Sequence
from typing import Any

from eduscrape.app.refusal import RefusalError
from eduscrape.app.review.judging import JudgedSection
from eduscrape.app.review.questions import Question
from eduscrape.audit.record_parts import LEFT_OUT
from eduscrape.catalogue.model import Entry
from eduscrape.corrections.file import Correction
from eduscrape.corrections.pieces import is_quoted, overlap
from eduscrape.corrections.quoting import is_quotable, opening_of, quotation_of
from eduscrape.fix.placement import Marking
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.unmarked.learned import Verdict

# So many fields tell a row from its neighbours.
_QUOTED_FIELDS = 3


def settled(question: Question, verdict: Verdict, section: JudgedSection) -> list[Correction]:
    """Return ``lacking`` or ``not_due`` for the item, or for all that is due in a section that was not found."""
    if question.pair:
        return [_correction(section, section.item.section.entries[question.pair], verdict)]
    due = [entry for entry, said in section.published.items() if not entry.parent and said.reason not in LEFT_OUT]
    return [_correction(section, entry, verdict) for entry in due]


def confirmed(question: Question, section: JudgedSection) -> Correction | None:
    """Return that the reader's best candidate is the item, or None if there is none that could be and can be quoted."""
    if not question.pair or not question.may_be_confirmed:
        return None
    entry = section.item.section.entries[question.pair]
    place = section.published[entry].place
    # A marked value that is hidden is a range of the robot's text, and cannot be shown.
    if not isinstance(place, Cell) or not isinstance(place.content, Document):
        return None
    piece = _piece_if_any(place, section)
    return _correction(section, entry, "published", values=[piece]) if piece else None


def taught(entry: Entry, cells: Sequence[Cell], field: str | None, section: JudgedSection) -> Correction:
    """Return that the item is in these places. For a list they are examples of ``field``, if that is given."""
    if not cells:
        raise RefusalError("nothing_picked")
    if field:
        return _correction(section, entry, "published", rows=[{field: _piece(cell, section)} for cell in cells])
    if entry.parent:
        return _correction(section, entry, "published", values=[_piece(cell, section) for cell in cells])
    pieces = [quotation_of(cell, section.pages) for cell in cells]
    if None in pieces:
        raise RefusalError("words_repeat")
    return _correction(section, entry, "published", values=pieces)


def accepted(entry: Entry, section: JudgedSection) -> Correction:
    """Return that the tags are right. Of a list it quotes the first row, which leaves the rows as they were read."""
    markings = section.markings[entry]
    if entry.kind == "row":
        markings = markings[:1]
    cells = [_what_was_read(marking, section) for marking in markings]
    pieces = [opening_of(cell) if is_quotable(cell.text) else _piece(cell, section) for cell in cells]
    return _correction(section, entry, "published", values=list(dict.fromkeys(pieces)))


def rejected(markings: Sequence[Marking], section: JudgedSection) -> Correction:
    """Return that these values, fields or rows, all of one tag, are something else."""
    values, rows = [], []
    for marking in markings:
        if fields := _quoted_fields(marking, section):
            rows.append(fields)
        else:
            values.append(_own_words(_what_was_read(marking, section), section))
    return _correction(section, markings[0].entry, "wrong", values=list(dict.fromkeys(values)), rows=rows)


def marking_at(cell: Cell, markings: Sequence[Marking], *, as_row: bool) -> Marking:
    """Return the value or the field in which a place lies, or its whole row."""
    for marking in markings:
        if overlap(marking.cell, cell):
            fields = [field for field in marking.fields if overlap(field.cell, cell)]
            return fields[0] if fields and not as_row else marking
    raise RefusalError("not_tagged")


def _what_was_read(marking: Marking, section: JudgedSection) -> Cell:
    """Return the value behind a tag, which may stand on one of its paragraphs, or on the link beside its title."""
    entry, learned = marking.entry, section.item.learned
    if entry.kind == "row":
        return learned.denied_rows.get(entry.tag, marking.cell)
    cells = [value.cell for value in learned.standalone.get(entry.tag, ()) if not entry.parent]
    same = [cell for cell in cells if overlap(cell, marking.cell)]
    same += [cell for cell in cells if set(cell.hrefs).intersection(marking.cell.hrefs)]
    return same[0] if same else marking.cell


def _quoted_fields(row: Marking, section: JudgedSection) -> dict[str, str]:
    """Return nothing for a value, and for words which say that a list has no rows."""
    if row.entry.tag in section.item.learned.denied_rows:
        return {}
    fields = [field for field in row.fields if is_quotable(field.cell.text)]
    return {field.entry.tag: opening_of(field.cell) for field in fields[:_QUOTED_FIELDS]}


def _own_words(cell: Cell, section: JudgedSection) -> str:
    """Return a piece that the cell itself has, since ``wrong`` looks no further."""
    piece = _piece(cell, section)
    return piece if is_quoted(piece, cell) else opening_of(cell)


def _piece(cell: Cell, section: JudgedSection) -> str:
    piece = _piece_if_any(cell, section)
    if not piece:
        raise RefusalError("no_words")
    return piece


def _piece_if_any(cell: Cell, section: JudgedSection) -> str | None:
    """Return the cell's words, or an address that tells its link or its picture from the others."""
    opening = opening_of(cell)
    if not cell.hrefs and is_quotable(opening):
        return opening
    piece = quotation_of(cell, section.pages) or opening
    return piece if is_quotable(piece) else None


def _correction(section: JudgedSection, entry: Entry, verdict: Verdict, **quoted: Any) -> Correction:
    item = section.item
    return Correction(
        site=item.site.id, section=item.section.id, tag=entry.tag, parent=entry.parent, verdict=verdict, **quoted
    )
