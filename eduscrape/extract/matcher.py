"""The one matcher. It gives cells their catalogue entries: by ``itemprop`` first, and then by labels and values."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.filler import is_cloak
from eduscrape.extract.learned import Learned, Unread
from eduscrape.extract.learned_rows import add_rows
from eduscrape.extract.marked_ranges import MarkedRanges
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.matching.page_matches import PageMatches, match_page
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value, opens_with_statement
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.markup.page import Page

_LEFTOVER = 12  # More characters than a row's number takes.
_SAMPLE_ROWS = 20
_CONTACT_KINDS = frozenset({"address", "phone", "email"})


class UnmarkedPage(NamedTuple):
    document: Document
    #: The ranges that belong to the section, or None for the whole page.
    parts: Sequence[Cell] | None = None
    #: Whether it is dropped if it only repeats an earlier page, as a pager's page may.
    may_repeat: bool = False
    #: The markup of a page that the robot does not reach, and that is therefore not among the section's marks.
    marks: SectionMarks | None = None
    #: The hidden blocks that no control shows.
    concealed: Sequence[Cell] = ()


def may_have_unmarked_data(page: Page, section: Section, marks: SectionMarks, *, is_first: bool) -> bool:
    """Return whether reading the page's layout could add anything to its markup."""
    rows = [row for rows in marks.rows.values() for row in _sample(rows, page)]
    if any(_has_unmarked_field(row, section) for row in rows):
        return True
    if not is_first:
        return not rows
    if any(_lacks_a_field(row, section) for row in rows):  # It may stand outside the row, as a group's heading does.
        return True
    entries = (entry for entry in section.entries.values() if entry.parent is None and not entry.optional)
    return not all(marks.gives(entry) for entry in entries)


def learn_section(
    pages: Iterable[UnmarkedPage],
    section: Section,
    marks: SectionMarks,
    template: Template = frozenset(),
    followed: Collection[str] = (),
    additional_urls: Collection[str] = (),
) -> Learned:
    """Return what the pages publish without markup.

    ``followed`` is the tags whose sub-pages are among the pages or do not exist, so their links hide nothing. Nor do
    the links to ``additional_urls``, which are the section's own pages.
    """
    learned, seen = Learned(), set()
    denied: dict[str, Cell] = {}
    absent = Learned()
    for document, parts, may_repeat, own_marks, concealed in pages:
        content = without(parts or [document.blocks[0]], frame_of(document, template))
        visible = without(content, concealed)
        matches = match_page(document, visible, section)
        fingerprint = hash(tuple(row.cell.raw_text for row in matches.rows))
        if may_repeat and fingerprint in seen:  # It paged something else, beside the same list.
            continue
        seen.add(fingerprint)
        ranges = MarkedRanges(document, section)
        taken = _add_marks(learned, own_marks, section, marks) if own_marks else set()
        _add_items(learned, {t: c for t, c in matches.items.items() if t not in taken}, ranges, section, marks)
        add_rows(learned, [row for row in matches.rows if row.kind not in taken], ranges, section, marks)
        add_rows(absent, matches.absent_rows, ranges, section, marks)
        denied = _own_denials(matches.denied, ranges, section) | denied
        for tag, unread in matches.unread:
            learned.add_unreadable([tag], unread)
        for tag, unread in matches.on_other_pages:
            if tag not in followed and unread.url not in additional_urls:
                learned.add_unreadable([tag], unread)
        if concealed:
            _add_hidden(learned, match_page(document, without(content, visible), section), section)
        learned.cloaked_email = learned.cloaked_email or _cloaked_email(document, visible, section)
    _add_denials(learned, denied, section, marks)
    learned.absent_rows = {kind: rows[:1] for kind, rows in absent.rows.items() if kind in learned.denied_rows}
    return learned


def _own_denials(denied: Mapping[str, Cell], ranges: MarkedRanges, section: Section) -> dict[str, Cell]:
    """Return the denials, but for those that the page marks as something else and that would accuse the site."""
    never_absent = {entry.tag for entry in section.entries.values() if entry.never_absent}
    return {tag: cell for tag, cell in denied.items() if tag not in never_absent or not ranges.is_in_a_value(cell)}


def _add_denials(learned: Learned, denied: Mapping[str, Cell], section: Section, marks: SectionMarks) -> None:
    for tag, cell in denied.items():
        entry = section.entries.get((None, tag))
        if entry is None or marks.gives(entry) or tag in (*learned.rows, *learned.standalone):
            continue
        if entry.never_absent:
            learned.doubtful_denials[tag] = cell
        elif entry.kind == "row":
            learned.denied_rows[tag] = cell
        else:
            learned.standalone[tag] = [Value(cell, entry, cell.text, (), State.ABSENT, exact=False)]


def _add_hidden(learned: Learned, hidden: PageMatches, section: Section) -> None:
    first_cells = {row.kind: row.cell for row in reversed(hidden.rows)}
    first_cells |= {tag: cells[0] for tag, cells in hidden.items.items() if cells}
    leads = {tag: unread.cell for tag, unread in (*hidden.unread, *hidden.on_other_pages)}
    never_absent = {entry.tag for entry in section.entries.values() if entry.never_absent}
    denials = {tag: cell for tag, cell in hidden.denied.items() if tag not in never_absent}
    for tag, cell in (leads | denials | first_cells).items():
        learned.add_unreadable([tag], Unread("hidden", cell=cell))


def _cloaked_email(document: Document, content: Sequence[Cell], section: Section) -> Cell | None:
    """Return the first line with a notice in place of an e-mail address, if the section asks for any address."""
    if all(entry.kind != "email" for entry in section.entries.values()):
        return None
    lines = (line for part in content for line in document.lines(part.start, part.end))
    return next((line for line in lines if is_cloak(fold(line.text))), None)


def _sample(rows: Sequence[Row], page: Page) -> list[Row]:
    content = page.content
    return list(islice((row for row in rows if row.cell.content is content), _SAMPLE_ROWS))


def _lacks_a_field(row: Row, section: Section) -> bool:
    entries = section.rows.get(row.type, ())
    return not row.is_placeholder and not all(entry.tag in row.fields or entry.optional for entry in entries)


def _has_unmarked_field(row: Row, section: Section) -> bool:
    """Return whether the row lacks a field, and has text that no field holds."""
    if not _lacks_a_field(row, section):
        return False
    # Where one tag holds a whole table, a row is known only by its first field, so its other text cannot be measured.
    if any(values[0].cell is row.cell for values in row.fields.values()):
        return True
    marked = sum(len(value.text) + 1 for values in row.fields.values() for value in values)
    return len(row.cell.text) > marked + _LEFTOVER


def _add_marks(learned: Learned, found: SectionMarks, section: Section, marks: SectionMarks) -> set[str]:
    """Take a sub-page's markup for what it says, and return the tags that it gave."""
    taken = set()
    for entry in section.entries.values():
        if entry.parent is None and found.gives(entry) and not marks.gives(entry):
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
        if marks.gives(entry) or (tag in learned.standalone and entry.kind != "document"):
            continue
        # A contact that is marked as the founder's is not the institution's too.
        own = (cell for cell in cells if not (entry.kind in _CONTACT_KINDS and ranges.is_in_a_field(cell)))
        for value in (_item_value(cell, entry) for cell in own):
            if value.state in CREDITED:
                values = learned.covered_values if ranges.is_taken(value.cell) else learned.standalone
                values.setdefault(tag, []).append(value)


def _item_value(cell: Cell, entry: Entry) -> Value[Cell]:
    value = Value.of(cell, entry)
    # The matcher gives a document as text only where the text is what the law asks for, such as the language.
    is_text = value.state is State.NO_LINK or (value.state is State.ABSENT and opens_with_statement(value.text))
    if is_text or (value.hrefs and value.state is State.HEADING):
        value.state = State.FILLED
    return value
