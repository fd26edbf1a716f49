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
    """Give marked records their untagged cells. The two readings' rows are paired by their order and texts."""
    if not any(untagged.values()):
        return
    waiting: dict[tuple[str, str], deque[Row[Cell]]] = defaultdict(deque)
    for row in untagged:
        waiting[row.type, row.cell.content.url].append(row)
    for record in records:
        queue = waiting.get((record["type"], record["url"]))
        if not queue or record["source"] != "markup" or record.get("placeholder"):
            continue
        own = _take(queue, record)
        texts = untagged[own] if own else {}
        found = {name: text for name, text in texts.items() if record["fields"].get(name, "") is None}
        if found:
            record["unmarked"] = found


def _take(queue: deque[Row[Cell]], record: DataRow) -> Row[Cell] | None:
    """Return the next row that shows all that the record has, and drop those before it."""
    lines = [line for text in record["fields"].values() if text for line in map(fold, text.split("\n")) if line]
    if not lines:
        return None
    for skipped, row in enumerate(islice(queue, _LOOK_AHEAD)):
        # A cell that spans rows lies outside all but the first of them.
        spanning = (value.text for values in row.fields.values() for value in values if not row.cell.holds(value.cell))
        shown = f" {fold(' '.join((row.cell.text, *spanning)))} "
        if all(f" {line} " in shown for line in lines):
            for _ in range(skipped + 1):
                queue.popleft()
            return row
    return None
