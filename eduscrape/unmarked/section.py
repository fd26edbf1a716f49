"""What all the pages of a section publish without markup, set beside what they mark up."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from eduscrape.catalogue.model import Entry, Pair, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.filler import is_cloak
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value, opens_with_statement
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.markup.page import Page
from eduscrape.unmarked.doubts import doubt_of, is_furniture
from eduscrape.unmarked.learned import Learned, Unread
from eduscrape.unmarked.learned_rows import add_rows, merge_people, new_programmes
from eduscrape.unmarked.marked_ranges import MarkedRanges
from eduscrape.unmarked.page import PageReading, read_page
from eduscrape.unmarked.rows import FoundRow
from eduscrape.unmarked.traces import ReadPage, add_traces
from eduscrape.unmarked.weights import Reading, shipped_weights

_LEFTOVER = 12  # More characters than a row's number takes.
_SAMPLE_ROWS = 20
_PAGES_WITH_OTHER_ITEMS = 4  # Any later page that has marked rows only goes on with a long list.
_CLEARLY_SURER = 0.05
_CONTACT_KINDS = frozenset({"address", "phone", "email"})


class UnmarkedPage(NamedTuple):
    document: Document
    #: The ranges that belong to the section, or None for the whole page.
    parts: Sequence[Cell] | None = None
    #: How it was reached. The page of a ``pager`` may repeat an earlier page, and a ``subpage`` some of its rows.
    via: str | None = None
    #: The markup of a page that the robot does not reach, and that is therefore not among the section's marks.
    marks: SectionMarks | None = None
    #: The hidden blocks that no control shows.
    concealed: Sequence[Cell] = ()


def may_have_unmarked_data(page: Page, section: Section, marks: SectionMarks, number: int) -> bool:
    """Return whether reading the page's layout could add anything to its markup. The section's own page is number 0."""
    rows = [row for rows in marks.rows.values() for row in _sample(rows, page)]
    if any(_has_unmarked_field(row, section) for row in rows):
        return True
    if number and (not rows or number >= _PAGES_WITH_OTHER_ITEMS):
        return not rows
    # It may stand outside the row, as a group's heading does.
    if not number and any(_lacks_a_field(row, section) for row in rows):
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
    reader = _SectionReader(section, marks, template)
    for page in pages:
        for tag, unread in reader.read(page):
            if tag not in followed and unread.url not in additional_urls:
                reader.learned.add_unreadable([tag], unread)
    return reader.finish()


class _SectionReader:
    def __init__(self, section: Section, marks: SectionMarks, template: Template) -> None:
        self.learned = Learned()
        self._section = section
        self._marks = marks
        self._template = template
        self._weights = shipped_weights()
        self._lists_seen: set[int] = set()
        self._denied: dict[str, Cell] = {}
        self._absent = Learned()
        self._loose: list[tuple[list[FoundRow], MarkedRanges]] = []
        self._doubts: dict[Pair, list[Reading]] = defaultdict(list)
        self._pages: list[ReadPage] = []

    def read(self, page: UnmarkedPage) -> list[tuple[str, Unread]]:
        """Add what a page says, and return its links to other pages of the site with the tags that they name."""
        document, section, learned = page.document, self._section, self.learned
        frame = frame_of(document, self._template)
        content = without(page.parts or [document.blocks[0]], frame)
        visible = without(content, page.concealed)
        found = read_page(document, visible, section, self._weights, self._template)
        fingerprint = hash(tuple(row.cell.raw_text for row in found.rows))
        # It paged something else, beside the same list. A list of documents has no rows to compare.
        if page.via == "pager" and found.rows and fingerprint in self._lists_seen:
            return []
        self._lists_seen.add(fingerprint)
        ranges = MarkedRanges(document, section)
        self._add_values(found, ranges, page)
        self._add_doubts(found, ranges, document)
        self._pages.append(ReadPage(document, visible, found.cells))
        for tag, unread in found.unread:
            learned.add_unreadable([tag], unread)
        if page.concealed:
            _add_hidden(learned, read_page(document, without(content, visible), section, self._weights), section)
        learned.cloaked_email = learned.cloaked_email or _cloaked_email(document, visible, section)
        return found.on_other_pages

    def finish(self) -> Learned:
        learned, section = self.learned, self._section
        for rows, ranges in self._loose:
            add_rows(learned, [row for row in rows if row.kind not in learned.rows], ranges, section, self._marks)
        merge_people(learned)
        _add_denials(learned, self._denied, section, self._marks)
        learned.absent_rows = {
            kind: rows[:1] for kind, rows in self._absent.rows.items() if kind in learned.denied_rows
        }
        is_silent = not (learned.confidence or self._marks.rows or self._marks.standalone)
        for pair, readings in self._doubts.items():
            if doubt := doubt_of(pair, readings, self._weights, is_silent=is_silent):
                learned.unsure[pair] = doubt
        add_traces(learned, self._pages, section, self._marks, self._weights)
        return learned

    def _add_doubts(self, found: PageReading, ranges: MarkedRanges, document: Document) -> None:
        forms = {one.candidate.cell: one.form for readings in found.doubts.values() for one in readings}
        explained = {cell for cell in forms if is_furniture(cell, document, self._template)}
        explained.update(cell for cell, form in forms.items() if form == "link" and ranges.is_taken(cell))
        for pair, readings in found.doubts.items():
            is_never_absent = pair in self._section.entries and self._section.entries[pair].never_absent
            for reading in readings:
                if reading.candidate.cell not in explained and not (is_never_absent and reading.form == "denial"):
                    self._doubts[pair].append(reading)

    def _add_values(self, found: PageReading, ranges: MarkedRanges, page: UnmarkedPage) -> None:
        learned, section, marks = self.learned, self._section, self._marks
        taken = _add_marks(learned, page.marks, section, marks) if page.marks else set()
        for tag, cells in found.items.items():
            if tag not in taken:
                _add_item(learned, section.entries[None, tag], cells, found.confidence[tag], ranges, marks)
        rows = [row for row in found.rows if row.kind not in taken]
        if page.via == "subpage":
            rows = new_programmes(learned, rows, section)
        add_rows(learned, [row for row in rows if not row.is_loose], ranges, section, marks)
        self._loose.append(([row for row in rows if row.is_loose], ranges))
        add_rows(self._absent, found.absent_rows, ranges, section, marks)
        self._denied = _own_denials(found.denied, ranges, section) | self._denied
        learned.confidence = found.confidence | learned.confidence


def _never_absent(section: Section) -> set[str]:
    return {entry.tag for entry in section.entries.values() if entry.never_absent}


def _own_denials(denied: Mapping[str, Cell], ranges: MarkedRanges, section: Section) -> dict[str, Cell]:
    """Return the denials, but for those that the page marks as something else and that would accuse the site."""
    never_absent = _never_absent(section)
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


def _add_hidden(learned: Learned, hidden: PageReading, section: Section) -> None:
    first_cells = {row.kind: row.cell for row in reversed(hidden.rows)}
    first_cells |= {tag: cells[0] for tag, cells in hidden.items.items() if cells}
    leads = {tag: unread.cell for tag, unread in (*hidden.unread, *hidden.on_other_pages)}
    never_absent = _never_absent(section)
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


def _add_item(
    learned: Learned, entry: Entry, cells: Sequence[Cell], confidence: float, ranges: MarkedRanges, marks: SectionMarks
) -> None:
    """Add an item's values. Documents add up over the pages, and any other item takes the page that is surest of it."""
    if marks.gives(entry):
        return
    if entry.tag in learned.standalone and entry.kind != "document":
        if confidence < learned.confidence.get(entry.tag, 1.0) + _CLEARLY_SURER:
            return
        del learned.standalone[entry.tag]
        learned.confidence[entry.tag] = confidence
    # A contact that is marked as the founder's is not the institution's too.
    own = (cell for cell in cells if not (entry.kind in _CONTACT_KINDS and ranges.is_in_a_field(cell)))
    for value in (_item_value(cell, entry) for cell in own):
        if value.state in CREDITED:
            values = learned.covered_values if ranges.is_taken(value.cell) else learned.standalone
            values.setdefault(entry.tag, []).append(value)


def _item_value(cell: Cell, entry: Entry) -> Value[Cell]:
    value = Value.of(cell, entry)
    # The matcher gives a document as text only where the text is what the law asks for, such as the language.
    is_text = value.state is State.NO_LINK or (value.state is State.ABSENT and opens_with_statement(value.text))
    if is_text or (value.hrefs and value.state is State.HEADING):
        value.state = State.FILLED
    return value
