"""The cells of a marked row that have no tag, such as a programme's code in a table made for an older edition."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from itertools import islice

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.records import DataRow
from eduscrape.extract.rows import Row
from eduscrape.layout.cells import Cell

# How many rows that only the layout gave may lie between two marked ones.
_LOOK_AHEAD = 20


def add_unmarked_fields(records: Iterable[DataRow], untagged: Mapping[Row[Cell], Mapping[str, str]]) -> None:
    """The markup and the layout are read apart, so their rows are paired by their order and their texts."""
    if not any(untagged.values()):
        return
    waiting: dict[tuple[str, str], deque[Row[Cell]]] = defaultdict(deque)
    for row in untagged:
        waiting[row.type, row.cell.content.url].append(row)
    for record in records:
        queue = waiting.get((record["type"], record["url"]))
        if queue and record["source"] == "markup" and not record.get("placeholder") and (own := _take(queue, record)):
            found = {name: text for name, text in untagged[own].items() if record["fields"].get(name, "") is None}
            if found:
                record["unmarked"] = found


def _take(queue: deque[Row[Cell]], record: DataRow) -> Row[Cell] | None:
    """The next row that shows all that the record has. Those before it are dropped."""
    lines = [line for text in record["fields"].values() if text for line in map(fold, text.split("\n")) if line]
    for skipped, row in enumerate(islice(queue, _LOOK_AHEAD if lines else 0)):
        # A cell that spans rows lies outside all but the first of them.
        spanning = (value.text for values in row.fields.values() for value in values if not row.cell.holds(value.cell))
        shown = f" {fold(' '.join((row.cell.text, *spanning)))} "
        if all(f" {line} " in shown for line in lines):
            for _ in range(skipped + 1):
                queue.popleft()
            return row
    return None
