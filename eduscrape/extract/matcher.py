"""The one matcher. It gives cells their catalogue entries: by ``itemprop`` first, and then by labels and values."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold, words
from eduscrape.extract.learned import Learned
from eduscrape.extract.marked_ranges import MarkedRanges
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.matching.fields import role
from eduscrape.extract.matching.page_matches import match_page
from eduscrape.extract.matching.row_kinds import FoundRow, row_rules
from eduscrape.extract.matching.stems import vocabulary
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.layout.html.parsing import collection_paused
from eduscrape.markup.page import Page

_LEFTOVER = 12  # More characters than a row's number takes.
_SAMPLE_ROWS = 20


class UnmarkedPage(NamedTuple):
    document: Document
    #: The ranges that belong to the section, or None for the whole page.
    parts: Sequence[Cell] | None = None
    #: Whether it is dropped if it only repeats an earlier page, as a pager's page may.
    may_repeat: bool = False
    #: The markup of a page that the robot does not reach, and that is therefore not among the section's marks.
    marks: SectionMarks | None = None


def may_have_unmarked_data(page: Page, section: Section, marks: SectionMarks, *, is_first: bool) -> bool:
    """Whether reading the page's layout could add anything to its markup."""
    rows = [row for rows in marks.rows.values() for row in _sample(rows, page)]
    if any(_has_unmarked_field(row, section) for row in rows):
        return True
    if not is_first:
        return not rows
    entries = (entry for entry in section.entries.values() if entry.parent is None and not entry.optional)
    return not all(_is_marked(entry, marks) for entry in entries)


@collection_paused()
def learn_section(
    pages: Iterable[UnmarkedPage],
    section: Section,
    marks: SectionMarks,
    template: Template = frozenset(),
    followed: Collection[str] = (),
) -> Learned:
    """``followed`` is the tags whose sub-pages are among the pages or do not exist, so their links hide nothing."""
    learned, seen = Learned(), set()
    denied: dict[str, Cell] = {}
    for document, parts, may_repeat, own_marks in pages:
        content = without(parts or [document.blocks[0]], frame_of(document, template))
        matches = match_page(document, content, section)
        fingerprint = hash(tuple(row.cell.raw_text for row in matches.rows))
        if may_repeat and fingerprint in seen:  # It paged something else, beside the same list.
            continue
        seen.add(fingerprint)
        ranges = MarkedRanges(document, section)
        taken = _add_marks(learned, own_marks, section, marks) if own_marks else set()
        _add_items(learned, {t: c for t, c in matches.items.items() if t not in taken}, ranges, section, marks)
        _add_rows(learned, [row for row in matches.rows if row.kind not in taken], ranges, section, marks)
        denied = matches.denied | denied
        learned.unreadable |= matches.unreadable | matches.on_other_pages.difference(followed)
        learned.has_content |= matches.has_content
    for tag, cell in denied.items():
        entry = section.entries.get((None, tag))
        if (
            entry is None
            or entry.never_absent
            or _is_marked(entry, marks)
            or tag in (*learned.rows, *learned.standalone)
        ):
            continue
        if entry.kind == "row":
            learned.denied_rows[tag] = cell
        else:
            learned.standalone[tag] = [Value(cell, entry, cell.text, (), State.ABSENT, exact=False)]
    return learned


def _is_marked(entry: Entry, marks: SectionMarks) -> bool:
    if entry.kind == "row":
        return any(row.fields and not row.is_placeholder for row in marks.all_rows(entry.tag))
    values = marks.standalone.get(entry.tag, ())
    return entry.tag in words("markup.furniture_tags") or any(value.state in CREDITED for value in values)


def _sample(rows: Sequence[Row], page: Page) -> list[Row]:
    return [row for row in rows if row.cell.content is page.content][:_SAMPLE_ROWS]


def _has_unmarked_field(row: Row, section: Section) -> bool:
    """Whether the row lacks a field, and has text that no field holds."""
    if row.is_placeholder or all(e.tag in row.fields or e.optional for e in section.rows.get(row.type, ())):
        return False
    marked = sum(len(value.text) + 1 for values in row.fields.values() for value in values)
    return len(row.cell.text) > marked + _LEFTOVER


def _add_marks(learned: Learned, found: SectionMarks, section: Section, marks: SectionMarks) -> set[str]:
    """Take a sub-page's markup for what it says, and return the tags that it gave."""
    taken = set()
    for entry in section.entries.values():
        if entry.parent is None and _is_marked(entry, found) and not _is_marked(entry, marks):
            taken.add(entry.tag)
            if rows := [row for row in found.all_rows(entry.tag) if not (row.is_placeholder or row.is_filler)]:
                learned.rows.setdefault(entry.tag, []).extend(rows)
            elif values := [value for value in found.standalone.get(entry.tag, ()) if value.state in CREDITED]:
                learned.standalone.setdefault(entry.tag, []).extend(values)
    return taken


def _add_items(
    learned: Learned, found: Mapping[str, list[Cell]], ranges: MarkedRanges, section: Section, marks: SectionMarks
) -> None:
    for tag, cells in found.items():
        entry = section.entries[None, tag]
        if _is_marked(entry, marks) or (tag in learned.standalone and entry.kind != "document"):
            continue
        values = (_item_value(cell, entry) for cell in cells if not ranges.is_taken(cell))
        if credited := [value for value in values if value.state in CREDITED]:
            learned.standalone.setdefault(tag, []).extend(credited)


def _item_value(cell: Cell, entry: Entry) -> Value[Cell]:
    value = Value.of(cell, entry)
    # The matcher gives a document as text only where the text is what the law asks for, such as the language.
    if value.state is State.NO_LINK or (value.hrefs and value.state is State.HEADING):
        value.state = State.FILLED
    return value


def _add_rows(
    learned: Learned, found: Sequence[FoundRow], ranges: MarkedRanges, section: Section, marks: SectionMarks
) -> None:
    for kind in dict.fromkeys(row.kind for row in found):
        entries = {entry.tag: entry for entry in section.rows[kind] if entry.kind != "row"}
        rows = [_row(row, entries) for row in found if row.kind == kind]
        rows = sorted(
            (row for row in rows if row.fields and not (row.is_filler or ranges.is_taken(row.cell))),
            key=lambda row: row.cell.start,
        )
        if _is_marked(section.entries[None, kind], marks):
            known = _marked_texts(kind, marks)
            blocks = ranges.starts_of_rows({kind, *entries})
            is_marked = {row: row.cell.start in blocks or _key_text(row) in known or not _key_text(row) for row in rows}
            learned.marked_rows.setdefault(kind, []).extend(row for row in rows if is_marked[row])
            rows = [row for row in rows if not is_marked[row]]
        # A manager is often listed again among the staff, and a library again among what is adapted.
        if "posts" in row_rules()[kind] or row_rules()[kind].get("once"):
            rows = list(_each_once(rows, {_identity(row) for row in learned.rows.get(kind, ())}))
        if rows:
            learned.rows.setdefault(kind, []).extend(rows)


def _each_once(rows: Iterable[Row[Cell]], seen: set[str]) -> Iterator[Row[Cell]]:
    for row in rows:
        if (key := _identity(row)) not in seen:
            seen.add(key)
            yield row


def _row(found: FoundRow, entries: dict[str, Entry]) -> Row[Cell]:
    cells = found.fields
    first, second = vocabulary("rows")["joint_fields"][0]
    if first in cells and first not in entries:  # An older version has one tag for both.
        cells = {second: cells[first]} | cells
    for name, others in vocabulary("rows")["stand_ins"].items():
        usable = (other for other in others if any(map(str.isalpha, "".join(c.text for c in cells.get(other, ())))))
        if name in entries and name not in cells and (other := next(usable, None)):
            cells = {name: cells[other]} | {
                n: c for n, c in cells.items() if n != role("programme_title") or n != other
            }
    row = Row(found.kind, found.cell, exact=False, confidence=found.confidence)
    for name, entry in entries.items():
        if name in cells and (values := [Value.of(cell, entry) for cell in cells[name] if cell.end > cell.start]):
            row.fields[name] = values
    row.is_filler = not any(value.state in CREDITED for values in row.fields.values() for value in values)
    return row


def _identity(row: Row[Cell]) -> str:
    place = row.fields.get(row_rules()[row.type].get("once", ""))
    return _key_text(row) + (fold(place[0].text) if place else "")


def _key_text(row: Row[Cell]) -> str:
    values = row.fields.get(row_rules()[row.type].get("key", "")) or next(iter(row.fields.values()))
    return fold(values[0].text)


def _marked_texts(kind: str, marks: SectionMarks) -> set[str]:
    texts = {value.text for row in marks.all_rows(kind) for values in row.fields.values() for value in values}
    return {fold(text) for text in texts if len(text) < 300}
