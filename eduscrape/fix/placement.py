"""Where each tag would go, decided on the layout alone. No byte of the source is looked at yet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise

from eduscrape.audit.context import AuditContext
from eduscrape.catalogue.kinds import CHECKED_KINDS, LINK_KINDS, fits_kind
from eduscrape.catalogue.model import Entry
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.fix.change_list import Reason
from eduscrape.fix.doubts import doubt_about_row, on_topic, surest_values, undenied_fields
from eduscrape.fix.elements import LISTS_AND_TABLES, Elements, NewElement, first_named, is_below, tags_of
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.html.nesting import TABLE_CELLS
from eduscrape.layout.text import PageText
from eduscrape.unmarked.learned import Learned

_MOST_PIECES = 40


@dataclass(eq=False)
class Marking:
    """One tag in one place."""

    entry: Entry
    #: The text that it will hold.
    cell: Cell
    element: Block | NewElement
    #: For a source whose tags cross the value's edges: the same tag round the value and its label.
    fallback: "Marking | None" = None
    fields: "list[Marking]" = field(default_factory=list)
    #: False for a row that has its tag already, and only lacks fields.
    is_new: bool = True

    @property
    def block(self) -> Block | None:
        """The page's own element that will carry the tag, or None if a wrapper will."""
        return self.element if isinstance(self.element, Block) else None


@dataclass
class LeftAlone:
    entry: Entry
    reason: Reason
    cell: Cell
    #: What was read there, to show in the HTML that a person can use instead.
    values: dict[str, list[Value[Cell]]] = field(default_factory=dict)


@dataclass
class Plan:
    markings: list[Marking] = field(default_factory=list)
    left_alone: list[LeftAlone] = field(default_factory=list)


def plan_markup(context: AuditContext, learned: Learned) -> Plan:
    """Return a place for the tag of each value and row that was read without one, or the reason why it has none."""
    return _Planner(context, learned).plan()


def is_unmarked(found: Value[Cell] | Row[Cell]) -> bool:
    """Return whether it was read from a page's layout. What a sub-page has marked needs only a link to that page."""
    return isinstance(found.cell.content, Document)


class _Planner:
    def __init__(self, context: AuditContext, learned: Learned) -> None:
        self.context = context
        self.learned = learned
        self.result = Plan()
        self._elements: dict[Document, Elements] = {}
        #: The kind of row that each range was first given to.
        self._row_kinds: dict[tuple[PageText, int, int], str] = {}
        #: Each range that a field's tag was planned for, with that tag.
        self._planned: set[tuple[PageText, int, int, str]] = set()

    def plan(self) -> Plan:
        learned = self.learned
        for entry in self.context.section.entries.values():
            if entry.parent is not None or not self.context.profile.uses(entry):
                continue
            if entry.kind != "row":
                values = list(filter(is_unmarked, learned.standalone.get(entry.tag, ())))
                vouched = [value for value in values if value.cell in learned.vouched]
                surest = [value for value in surest_values(values, self.context.section) if value not in vouched]
                for value in (*vouched, *surest):
                    self.result.markings += self._value_markings(value, None)
            elif entry.tag in learned.denied_rows and entry.tag not in learned.absent_rows:
                self._plan_denial(entry, learned.denied_rows[entry.tag])
            else:
                self._plan_rows(entry)
        return self.result

    def _elements_of(self, cell: Cell) -> Elements:
        document = cell.content
        assert isinstance(document, Document)
        if document not in self._elements:
            self._elements[document] = Elements(document)
        return self._elements[document]

    def _leave_value(self, value: Value[Cell], reason: Reason) -> None:
        self.result.left_alone.append(LeftAlone(value.entry, reason, value.cell, {value.entry.tag: [value]}))

    def _value_markings(self, value: Value[Cell], inside: Block | None) -> list[Marking]:
        """Return the markings for a value, all below the element ``inside``. If it gets none, note the reason."""
        # The robot reads only what stands inside a tag, with no label or heading to help it.
        as_marked = Value.of(Cell(value.cell.content, value.cell.start, value.cell.end), value.entry)
        if reason := _why_misread(value, as_marked):
            self._leave_value(value, reason)
            return []
        if own := self._own_element(value, as_marked.hrefs, inside):
            return [Marking(value.entry, own, own)]
        markings = self._piece_markings(value, inside)
        if not markings:
            self._leave_value(value, "no_element")
        return markings

    def _own_element(self, value: Value[Cell], hrefs: Sequence[str], inside: Block | None) -> Block | None:
        """Return the element that holds the value and nothing else, or for a document the one link that it has."""
        elements = self._elements_of(value.cell)
        if value.entry.kind == "document" and len(set(hrefs)) == 1 and not isinstance(value.cell, Block):
            link = elements.of_link(value.cell)
            if link and is_below(link, inside):
                return link
        return elements.of_value(value.cell, inside)

    def _piece_markings(self, value: Value[Cell], inside: Block | None) -> list[Marking]:
        """Return a marking for each element or line of a value that has no one element."""
        entry, elements = value.entry, self._elements_of(value.cell)
        markings = []
        pieces = elements.pieces(value.cell, inside)[:_MOST_PIECES]
        if value.cell not in self.learned.vouched:
            pieces = list(on_topic(pieces, entry, self.context.section))
        for piece in pieces:
            if isinstance(piece, Block) and piece is not value.cell:
                markings.append(Marking(entry, piece, piece))
            elif own := elements.of_value(piece, inside):
                markings.append(Marking(entry, own, own))
            elif span := elements.span_for(piece):
                markings.append(Marking(entry, piece, span, fallback=self._line_marking(entry, piece, inside)))
        return [marking for marking in markings if _is_acceptable(Value.of(marking.cell, entry))]

    def _line_marking(self, entry: Entry, cell: Cell, inside: Block | None) -> Marking | None:
        """Return a marking of the value together with its label, if the robot would accept that."""
        elements = self._elements_of(cell)
        line = elements.labelled_line(cell)
        if line is None or not _is_acceptable(Value.of(line, entry)):
            return None
        element = elements.of_value(line, inside) or elements.span_for(line)
        return Marking(entry, line, element) if element else None

    def _plan_denial(self, entry: Entry, cell: Cell) -> None:
        """Mark the words that say there are none as the one row, and as its every field."""
        row = self._row_marking(entry, cell, is_only_row=True)
        if row is None:
            self.result.left_alone.append(LeftAlone(entry, "no_element", cell))
            return
        taken = self._fields_of_other_kind(row) | undenied_fields(cell)
        for own in filter(self.context.profile.uses, self.context.section.rows[entry.tag]):
            if own.kind == "row" or own.optional or own.tag in taken:
                continue
            value = Value.of(cell, own)
            if value.state is State.ABSENT:
                row.fields += self._value_markings(value, row.block)
        self.result.markings.append(row)

    def _plan_rows(self, entry: Entry) -> None:
        extents = {}
        for by_kind in (self.learned.rows, self.learned.marked_rows, self.learned.absent_rows):
            for row in filter(is_unmarked, by_kind.get(entry.tag, ())):
                extents[row] = _extent(row)
        interleaved = _interleaved(extents)
        for row, extent in extents.items():
            is_only_row = all(other is extent for other in extents.values())
            if row in interleaved:
                self.result.left_alone.append(LeftAlone(entry, "interleaved", extent, row.fields))
            elif row.cell not in self.learned.vouched and (reason := doubt_about_row(row)):
                self.result.left_alone.append(LeftAlone(entry, reason, extent, row.fields))
            elif marking := self._row_marking(entry, extent, is_only_row=is_only_row):
                self._plan_fields(marking, row)
            else:
                self.result.left_alone.append(LeftAlone(entry, "no_element", extent, row.fields))

    def _row_marking(self, entry: Entry, extent: Cell, *, is_only_row: bool) -> Marking | None:
        elements = self._elements_of(extent)
        ancestors = elements.holding(extent)
        for block in ancestors:
            if entry.tag in tags_of(block):
                return Marking(entry, block, block, is_new=False)
        if own := elements.of_record(extent):
            return Marking(entry, own, own)
        if span := elements.span_for(extent):
            return Marking(entry, extent, span)
        if not elements.is_inline(extent) and (div := elements.div_for(extent)):
            return Marking(entry, *div)
        # The lines of a sole record may be rows of a table that has other things too, as a founder's often are.
        outer = first_named(ancestors, LISTS_AND_TABLES)
        if outer and is_only_row:
            return Marking(entry, outer, outer)
        return None

    def _fields_of_other_kind(self, row: Marking) -> set[str]:
        """Return the fields that the robot would give to another kind of row, which this same element is first."""
        first = self._row_kinds.setdefault((row.cell.content, row.cell.start, row.cell.end), row.entry.tag)
        if first == row.entry.tag:
            return set()
        return {entry.tag for entry in self.context.section.rows[first]}

    def _plan_fields(self, marking: Marking, row: Row[Cell]) -> None:
        """Give the row's marking its fields, and add it to the plan unless it would have none."""
        inner = self._elements_of(marking.cell).within(row.cell)
        marked = [block for block in inner if block is not marking.element and tags_of(block)]
        taken = self._fields_of_other_kind(marking)
        for block in marked:
            taken.update(tags_of(block))
        for name, values in row.fields.items():
            if name not in taken:
                for value in values:
                    self._plan_field(marking, row, value, marked)
        if marking.fields or (marking.is_new and taken):
            self.result.markings.append(marking)

    def _plan_field(self, marking: Marking, row: Row[Cell], value: Value[Cell], marked: Sequence[Block]) -> None:
        if value.state not in CREDITED or not self.context.profile.uses(value.entry):
            return
        if not row.cell.holds(value.cell) and _spans_rows(self._elements_of(marking.cell).holding(value.cell)):
            return  # It gets its tag once, with the row in which it stands.
        if not marking.cell.holds(value.cell):
            self._leave_value(value, "outside_row")
            return
        for block in marked:
            if block.holds(value.cell) and self.context.section.names.intersection(tags_of(block)):
                return  # What the site has marked as something else is not ours to overrule.
        for own in self._value_markings(value, marking.block):
            # Rows may share a value, such as a heading over them.
            place = (own.cell.content, own.cell.start, own.cell.end, own.entry.tag)
            has_tag = own.block is not None and own.entry.tag in tags_of(own.block)
            if place not in self._planned and not has_tag:
                marking.fields.append(own)
            self._planned.add(place)


def _spans_rows(ancestors: Sequence[Block]) -> bool:
    """Return whether the innermost table cell among these spans rows."""
    cell = first_named(ancestors, TABLE_CELLS)
    return cell is not None and "rowspan" in cell.attributes


def _why_misread(value: Value[Cell], as_marked: Value[Cell]) -> Reason | None:
    """Return why the robot would not read this value in a tag round its text, or None if it would."""
    is_prose = value.entry.kind == "url" and as_marked.state is State.FILLED and not _is_acceptable(as_marked)
    if as_marked.state is State.NO_LINK or is_prose:
        return "needs_link"
    is_link = value.entry.kind in LINK_KINDS and bool(as_marked.hrefs)
    if _is_acceptable(as_marked) and (as_marked.text == value.text or is_link):
        return None
    return "not_a_value"


def _is_acceptable(value: Value[Cell]) -> bool:
    if value.state not in CREDITED:
        return False
    kind = value.entry.kind
    is_checked = kind in CHECKED_KINDS and value.state is State.FILLED
    return not is_checked or fits_kind(kind, value.text, value.hrefs)


def _extent(row: Row[Cell]) -> Cell:
    """Return the row's own element, or else the range from its first value to its last."""
    if isinstance(row.cell, Block):
        return row.cell
    cells = [value.cell for value in chain.from_iterable(row.fields.values()) if row.cell.holds(value.cell)]
    if not cells:
        return row.cell
    return Cell(row.cell.content, min(cell.start for cell in cells), max(cell.end for cell in cells))


def _interleaved(extents: dict[Row[Cell], Cell]) -> set[Row[Cell]]:
    """Return the records that run through one another, as in a transposed table. No element can hold just one."""
    ordered = sorted(extents, key=lambda row: (id(extents[row].content), extents[row].start))
    found = set()
    for first, second in pairwise(ordered):
        if extents[first].content is extents[second].content and extents[second].start < extents[first].end:
            found |= {first, second}
    return found
