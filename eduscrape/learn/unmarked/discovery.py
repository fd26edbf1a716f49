"""The records of a page that lacks their markup."""

from collections.abc import Collection
from itertools import islice

from eduscrape.catalogue.model import Section
from eduscrape.extract.records import STANDALONE_TYPE
from eduscrape.layout.html.parsing import parse_dom
from eduscrape.learn.dom import Element
from eduscrape.learn.unmarked.candidates import FoundRow
from eduscrape.learn.unmarked.cards import read_cards, read_standalone
from eduscrape.learn.unmarked.hints import setting
from eduscrape.learn.unmarked.kinds_of_row import row_rules
from eduscrape.learn.unmarked.lines import read_lines
from eduscrape.learn.unmarked.tables import read_tables
from eduscrape.markup.page import ATTRIBUTE

#: Chosen by `python -m benchmarks.learning`, which measures the precision at each threshold.
MIN_CONFIDENCE = 0.65


def learnable_kinds(section: Section) -> dict[str, frozenset[str]]:
    """The kinds of record that can be learned in a section, and their fields."""
    kinds = {row: frozenset(field.tag for field in section.rows[row]) for row in row_rules() if row in section.rows}
    standalone = frozenset(tag for tag in setting("labelled_tags") if (None, tag) in section.entries)
    return kinds | ({STANDALONE_TYPE: standalone} if len(standalone) > 2 else {})


def discover_rows(html: bytes, section: Section, wanted: Collection[str], min_confidence: float) -> list[FoundRow]:
    """The rows of the ``wanted`` kinds. What is marked up already is left to its markup."""
    root = parse_dom(html).root
    kinds = learnable_kinds(section)
    rows = [row for row in kinds if row != STANDALONE_TYPE]
    fields = frozenset().union(*kinds.values())
    taken = _marked_blocks(root, fields)
    tables = read_tables([table for table in root.iter("table") if rows and table not in taken], rows, min_confidence)
    found = [row for table_rows in tables.values() for row in table_rows]
    taken.update(tables)
    if not any(row.type in wanted for row in found) or len(wanted) > 1:
        lines = read_lines(root, taken)
        found += read_cards(lines, [row for row in rows if row not in {known.type for known in found}])
        if STANDALONE_TYPE in wanted and (standalone := read_standalone(lines, kinds[STANDALONE_TYPE])):
            found.append(standalone)
    kept = [row for row in found if row.type in wanted and row.confidence >= min_confidence]
    return [_with_fields(row, kinds[row.type]) for row in kept]


def _marked_blocks(root: Element, fields: frozenset[str]) -> set[Element]:
    """Each marked field, and the table that it is in."""
    blocks = set()
    for element in root.iterfind(f".//*[@{ATTRIBUTE}]"):
        if not fields.isdisjoint(element.get(ATTRIBUTE, "").split()):
            blocks.add(element)
            blocks.update(islice(element.iterancestors("table"), 1))
    return blocks


def _with_fields(row: FoundRow, fields: frozenset[str]) -> FoundRow:
    """Keep the fields of this version, where one of two joint fields may stand for both."""
    slots = dict(row.slots)
    first, second = setting("joint_fields")
    if first in slots and first not in fields:
        slots.setdefault(second, slots[first])
    row.slots = {name: found for name, found in slots.items() if name in fields and found}
    return row
