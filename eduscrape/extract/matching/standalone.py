"""A section's stand-alone values and texts, each by the strongest evidence that the page has for it."""

from collections.abc import Container, Sequence

from eduscrape.extract.matching.item_rules import Items, item_rule
from eduscrape.extract.matching.statements import bare_value, stated_values
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.extract.matching.titled_values import titled_values
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_SCHEDULE_LINE = 150


def read_standalone(cells: Sequence[LabelledCell], items: Items, foreign: Container[int]) -> dict[str, Cell]:
    """``foreign`` is the indexes of the cells that are about someone else."""
    if not items.entries:
        return {}
    own = [cell for index, cell in enumerate(cells) if index not in foreign]
    found = stated_values(own, items) | titled_values(cells, items, foreign)
    for tag, entry in items.entries.items():
        if value := found.get(tag) or bare_value(own, entry):
            found[tag] = _continued(value, cells, item_rule(tag).get("continues"))
    return _with_short_name(found, items)


def _continued(value: Cell, cells: Sequence[LabelledCell], pattern: str | None) -> Cell:
    """Working hours often take a line for each day."""
    for cell in (cell.whole for cell in cells if pattern and cell.whole.start >= value.end):
        is_next = cell.start - value.end < 10 and cell.end - cell.start <= _LONGEST_SCHEDULE_LINE
        if not is_next or not word_pattern(str(pattern)).match(cell.text):
            break
        value = value.through(cell)
    return value


def _with_short_name(found: dict[str, Cell], items: Items) -> dict[str, Cell]:
    """One value often gives both names: «Школа № 1 (МБОУ СОШ № 1)»."""
    for tag, full in list(found.items()):
        short_tag = item_rule(tag).get("may_end_with")
        if short_tag not in items.entries:
            continue
        short = found.get(short_tag)
        is_shared = short is not None and short.start == full.start
        # The short name may stand just after a full one that was cut out of its sentence, or on the next line.
        around = Cell(full.content, full.start, max(full.end, _line_end(full, lines=2 - bool(short))))
        match = word_pattern("short_name").search(around.raw_text, 20) if not short or is_shared else None
        if match and match.start() <= full.end - full.start + 3:
            found[short_tag] = around.part(*match.span("name"), strip=" .;,")
            found[tag] = full.part(0, match.start(), strip=" \n.;,(/")
        elif is_shared:
            del found[short_tag]
    return found


def _line_end(cell: Cell, lines: int) -> int:
    text, end = cell.content.text, cell.end - 1
    for _ in range(lines):
        end = found if (found := text.find("\n", end + 1)) >= 0 else len(text)
    return end
