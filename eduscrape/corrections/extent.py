"""How far a taught list reaches. A page often builds several lists alike, and the same XPath selects them all."""

from collections.abc import Sequence

from eduscrape.corrections.pieces import element_round, overlap
from eduscrape.corrections.selecting import Record
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges


def in_quoted_part(records: Sequence[Record], examples: Sequence[Record]) -> list[Record]:
    """Return the records that stand in one element with the examples, and under the same headings."""
    kept = []
    for document in dict.fromkeys(example.cell.content for example in examples):
        assert isinstance(document, Document)
        own = [record for record in records if record.cell.content is document]
        quoted = [record.cell for record in own if any(overlap(record.cell, example.cell) for example in examples)]
        if quoted:
            part = _part_round(quoted[0].through(quoted[-1]), own, document)
            kept += [record for record in own if part.holds(record.cell)]
    return kept


def _part_round(quoted: Cell, records: Sequence[Record], document: Document) -> Cell:
    """Return the smallest element that holds more than the quoted rows' first, cut at the nearest titles."""
    first = next(record.cell for record in records if quoted.holds(record.cell))
    blocks = [block for block in element_round(quoted).ancestors() if block.end - block.start > first.end - first.start]
    start, end = (blocks[0].start, blocks[0].end) if blocks else (0, len(document.text))
    in_records = Ranges(record.cell for record in records)
    for line in document.lines(start, end):
        is_title = line.block.heading_level or line.bold_end >= line.end
        if not is_title or any(in_records.overlapping(line)) or _starts_a_card(line, records):
            continue
        if line.end <= quoted.start:
            start = line.end
        elif line.start >= quoted.end:
            return Cell(document, start, line.start)
    return Cell(document, start, end)


def _starts_a_card(title: Cell, records: Sequence[Record]) -> bool:
    """Return whether a title shares an element with just one record, as a card's own heading does."""
    for block in element_round(title).ancestors():
        held = [record for record in records if block.holds(record.cell)]
        if held:
            return len(held) == 1
    return False
