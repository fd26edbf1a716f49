"""A last look at a section's plain text, so that what the reader cut wrongly or passed over is not called lacking."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from eduscrape.catalogue.model import Pair, Section
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.layout.cells import Cell, LabelledCell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.candidate import Candidate, Heading
from eduscrape.unmarked.learned import Doubt, Learned
from eduscrape.unmarked.lexicon import field_linked_by, fields_headed, lexicon_of, section_lexicon
from eduscrape.unmarked.marked_ranges import MarkedRanges
from eduscrape.unmarked.targets import Field, Item, Kind, Target, kinds_of
from eduscrape.unmarked.text.sentences import (
    clauses,
    denies,
    enumerated,
    has_verb,
    is_link,
    links_to_another_site,
    only_names_topic,
    promises,
    retells_law,
)
from eduscrape.unmarked.text.shapes import evident_value_in, is_person
from eduscrape.unmarked.weights import Weights

_MOST_PAGES, _MOST_LINES, _MOST_ROWS = 5, 300, 20
_CONTACT_SHAPES = ("address", "phone", "email")
_NUMBERING = re.compile(r"^[\d.]+\)? ")
_Trace = tuple[Pair, Candidate, Target]


class ReadPage(NamedTuple):
    document: Document
    content: Sequence[Cell]
    #: What stands outside the tables that are lists.
    cells: Sequence[LabelledCell]

    def lines(self) -> Iterator[Line]:
        lines = (line for part in self.content for line in self.document.lines(part.start, part.end))
        return islice(lines, _MOST_LINES)


def add_traces(
    learned: Learned, pages: Sequence[ReadPage], section: Section, marks: SectionMarks, weights: Weights
) -> None:
    """Make unsure each item and field that was neither read nor doubted, and of which the text has some trace."""
    for page in pages[:_MOST_PAGES]:
        items = _missing_items(learned, section, marks)
        traces = [*_item_traces(page, items, section), *_contact_traces(page, items, section, learned)]
        traces += _link_traces(page, items, section)
        for kind in kinds_of(section):
            if missing := _missing_fields(learned, kind, section):
                traces += _field_traces(page, kind, missing, learned)
        for pair, candidate, target in traces:
            if pair not in learned.unsure:
                learned.unsure[pair] = Doubt(candidate.cell, weights.weigh(candidate, target).confidence)


def _missing_items(learned: Learned, section: Section, marks: SectionMarks) -> dict[str, Target]:
    given = {*learned.standalone, *learned.rows, *learned.denied_rows, *learned.doubtful_denials}
    given.update(tag for parent, tag in learned.unsure if parent is None)
    targets = section_lexicon(section).targets
    return {tag: targets[tag] for tag in targets if tag not in given and not marks.gives(section.entries[None, tag])}


def _item_traces(page: ReadPage, missing: dict[str, Target], section: Section) -> Iterator[_Trace]:
    """Yield each clause that states or denies a missing item, be it in a label, a table or another item's value."""
    if not missing:
        return
    lexicon = section_lexicon(section)
    for line in page.lines():
        for clause in clauses(line):
            text, is_denial = clause.text, denies(clause.text)
            tags = lexicon.spoken_of(text) if is_denial else lexicon.stated_by(text, is_statement=True)
            if missing.keys().isdisjoint(tags) or not _may_inform(clause, line):
                continue
            header = _header_over(line, page.document)
            candidate = Candidate("denial" if is_denial else "text", [clause], lexicon, (), header, text)
            for tag in sorted(missing.keys() & candidate.stated):
                if _may_give(candidate, missing[tag], section):
                    yield (None, tag), candidate, missing[tag]


def _contact_traces(page: ReadPage, missing: dict[str, Target], section: Section, learned: Learned) -> Iterator[_Trace]:
    """Yield each address, phone or e-mail that the institution lacks and that no founder's record has taken."""
    contacts = [target for target in missing.values() if target.bare and target.shape in _CONTACT_SHAPES]
    if not contacts:
        return
    lexicon, marked = section_lexicon(section), MarkedRanges(page.document, section)
    taken = _values_on(page, (row for rows in learned.rows.values() for row in rows))
    for target in contacts:
        for line in page.lines():
            value = evident_value_in(line, target.shape or "")
            if not value or any(taken.overlapping(value)) or marked.is_in_a_value(value):
                continue
            if lexicon.named_by(line.text).keys() <= {target.tag}:
                yield (None, target.tag), Candidate("text", [value], lexicon), target


def _link_traces(page: ReadPage, missing: dict[str, Target], section: Section) -> Iterator[_Trace]:
    """Yield each line that links to another site, for an item that is a list of such links."""
    for target in missing.values():
        if not (isinstance(target, Item) and target.outside):
            continue
        for line in page.lines():
            if links_to_another_site(line) and line.text:
                yield (None, target.tag), Candidate("text", [line], section_lexicon(section), words=line.text), target


def _values_on(page: ReadPage, rows: Iterable[Row[Cell]]) -> Ranges:
    cells = (value.cell for row in rows for values in row.fields.values() for value in values)
    return Ranges(cell for cell in cells if cell.content is page.document)


def _header_over(line: Line, document: Document) -> list[Heading]:
    """Return the first row of a line's table, which may say that all of it concerns the disabled too."""
    tables = (document.tables[block] for block in line.block.ancestors() if block in document.tables)
    return [Heading(row.text, 0) for row in islice(next(tables, ()), 1)]


def _may_inform(clause: Cell, line: Line) -> bool:
    """Return False for a heading, a link's title, a promise or a quotation of the law."""
    text = _NUMBERING.sub("", clause.text)
    is_bare_label = text.endswith(":") and not line.content.links_in(line.end + 1, line.end + 2)
    looks_like_title = line.block.heading_level > 0 or is_link(clause) or is_bare_label
    is_title = looks_like_title and not (has_verb(text) or denies(text))
    return not (is_title or only_names_topic(text) or promises(text) or retells_law(text))


def _may_give(candidate: Candidate, target: Target, section: Section) -> bool:
    """Return False for the denial of what cannot be absent, and for words about a document that link to nothing."""
    if candidate.form == "denial":
        return not section.entries[None, target.tag].never_absent
    return not (isinstance(target, Item) and target.forms == {"link"}) or bool(candidate.cell.hrefs)


def _rows_of(learned: Learned, tag: str) -> list[Row[Cell]]:
    rows = learned.rows.get(tag, [])
    return [*rows, *(repeat for row in rows for repeat in learned.repeats.get(row, ()))]


def _missing_fields(learned: Learned, kind: Kind, section: Section) -> list[Field]:
    """Return the fields that no row of this kind has, if there are any rows."""
    rows = _rows_of(learned, kind.tag)
    if not rows:
        return []
    given = {tag for row in rows for tag in row.fields}
    due = {tag for parent, tag in section.entries.keys() - learned.unsure.keys() if parent == kind.tag}
    return [target for target in kind.fields if target.tag in due - given]


def _field_traces(page: ReadPage, kind: Kind, missing: Sequence[Field], learned: Learned) -> Iterator[_Trace]:
    """Yield what speaks of a missing field in the rows themselves, and for a section's main list also round them."""
    lexicon = lexicon_of(kind.fields)
    rows = [row for row in _rows_of(learned, kind.tag) if row.cell.content is page.document][:_MOST_ROWS]
    values = _values_on(page, rows)
    found = [(part, _spoken_of_in_row(part, values, kind, missing)) for row in rows for part in enumerated(row.cell)]
    if kind.main and (rows or not _is_about_other_people(page, kind, learned)):
        found += [(cell, _given_by_line(cell, kind, missing)) for cell in _outside_rows(page, learned)]
    for cell, targets in found:
        if targets and not promises(cell.text):
            labels = [cell.label_text] if isinstance(cell, LabelledCell) else []
            candidate = Candidate("text", [cell], lexicon, labels, words=cell.text)
            yield from (((kind.tag, target.tag), candidate, target) for target in targets)


def _is_about_other_people(page: ReadPage, kind: Kind, learned: Learned) -> bool:
    """Return whether a page names only people who are not in this list, as the head's own page does."""
    if not kind.is_of_people:
        return False
    surnames = {cell.text.split()[0] for cell in page.cells[:_MOST_LINES] if is_person(cell.text)}
    listed = {word for row in _rows_of(learned, kind.tag) for word in row.cell.text.split()}
    return bool(surnames) and surnames.isdisjoint(listed)


def _outside_rows(page: ReadPage, learned: Learned) -> Iterable[LabelledCell]:
    every_row = (row for tag in learned.rows for row in _rows_of(learned, tag))
    taken = Ranges(row.cell for row in every_row if row.cell.content is page.document)
    return (cell for cell in page.cells[:_MOST_LINES] if cell.text and not taken.holds(cell.start, cell.end))


def _spoken_of_in_row(part: Cell, values: Ranges, kind: Kind, missing: Sequence[Field]) -> list[Field]:
    """Return the fields that a piece of a row may be. In another field's value, only their own patterns count."""
    found = [target for target in missing if target.trace.search(part.text)]
    if values.holds(part.start, part.end) or part.text.endswith(":"):
        return found
    stated = lexicon_of(kind.fields).stated_by(part.text, is_statement=True)
    return found + [target for target in missing if target.tag in stated or _looks_like(part, target)]


def _given_by_line(cell: LabelledCell, kind: Kind, missing: Sequence[Field]) -> list[Field]:
    """Return the fields that a line's label or link names. By shape it may give contacts, or a unit's head."""
    linked = field_linked_by(cell.text, kind.fields) if cell.hrefs else None
    named = (*fields_headed(cell.label_text, kind.fields), linked)
    shapes = ("phone", "email") if kind.is_of_people else ("person",)
    return [one for one in missing if one.tag in named or (one.shape in shapes and _looks_like(cell, one))]


def _looks_like(cell: Cell, target: Field) -> bool:
    if target.shape == "email" and any(href.startswith("mailto:") for href in cell.hrefs):
        return True
    if target.shape in _CONTACT_SHAPES:
        return evident_value_in(cell, target.shape) is not None
    return target.inline.search(cell.text) is not None or (target.bare and target.recognises(cell.text))
