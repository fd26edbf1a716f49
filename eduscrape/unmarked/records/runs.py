"""Runs of lines whose labels repeat, as lists: each label heads a column, and its second coming opens a record."""

from collections.abc import Iterator, Sequence

from eduscrape.catalogue.phrases import fold
from eduscrape.layout.cells import LabelledCell
from eduscrape.unmarked.lexicon import fields_headed, lexicon_of
from eduscrape.unmarked.records.record_list import Record, RecordList, Slot
from eduscrape.unmarked.targets import Kind, all_fields, role

_LONGEST_RECORD = 40
#: For each cell, its folded label. It is empty for a cell with none, and None for a title, which no run goes past.
_Labels = Sequence[str | None]


def labelled_runs(cells: Sequence[LabelledCell], kinds: tuple[Kind, ...]) -> Iterator[RecordList]:
    """Yield the runs of two records or more in which some label is that of a record's name."""
    labels = [None if _is_title(cell, kinds) else fold(cell.label_text) for cell in cells]
    start = 0
    while start < len(cells):
        records = _records_from(labels, start)
        if len(records) > 1 and any(_labels_a_name(cells[index], kinds) for index in records[0]):
            yield _list_of([cells[record.start : record.stop] for record in records])
            start = records[-1].stop
        else:
            start = records[-1].start + 1 if records else start + 1


def _records_from(labels: _Labels, start: int) -> list[range]:
    """Return the records that open with this cell's label and follow one another."""
    opening, records = labels[start], list[range]()
    known: set[str | None] = set()
    while opening and start < len(labels) and labels[start] == opening:
        record = _record_from(labels, start)
        start = record.stop
        if start == len(labels) or labels[start] != opening:  # Other text may follow the last record.
            last = max((index for index in record if labels[index] in known), default=record.start)
            record = range(record.start, last + 1)
        own = {labels[index] for index in record} - {""}
        if len(own) < 2:
            break
        known |= own
        records.append(record)
    return records


def _record_from(labels: _Labels, start: int) -> range:
    """Return the cells up to a title, or to a label that they have had."""
    limit = min(len(labels), start + _LONGEST_RECORD)
    for index in range(start + 1, limit):
        if labels[index] is None or (labels[index] and labels[index] in labels[start:index]):
            return range(start, index)
    return range(start, limit)


def _list_of(runs: Sequence[Sequence[LabelledCell]]) -> RecordList:
    slots: dict[str, Slot] = {}
    for number, cells in enumerate(runs):
        for cell in cells:
            if label := fold(cell.label_text):
                slots.setdefault(label, Slot(len(slots), [cell.label_text])).cells[number] = cell
    headings = runs[0][0].headings[::-1]
    records = [Record(cells[0].whole.through(cells[-1].whole), next(iter(headings), None)) for cells in runs]
    return RecordList(
        records, list(slots.values()), is_table=True, titles=[title.text for title in headings[:2]] or [""]
    )


def _is_title(cell: LabelledCell, kinds: tuple[Kind, ...]) -> bool:
    """Return whether it is a heading, or a label with no value that names a list and no field."""
    if not cell.label:
        return cell.heading_level > 0
    if cell.end > cell.start or fields_headed(cell.label_text, all_fields()):
        return False
    return lexicon_of(kinds).labels.best(cell.label_text) is not None


def _labels_a_name(cell: LabelledCell, kinds: Sequence[Kind]) -> bool:
    for kind in kinds:
        if not {*kind.keys, role("programme").tag}.isdisjoint(fields_headed(cell.label_text, kind.fields)):
            return True
    return False
