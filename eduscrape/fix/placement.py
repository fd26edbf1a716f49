"""Where each tag would go, decided on the layout alone. No byte of the source is looked at yet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from eduscrape.audit.context import AuditContext
from eduscrape.catalogue.kinds import CHECKED_KINDS, fits_kind
from eduscrape.catalogue.model import Entry
from eduscrape.extract.learned import Learned
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.fix.change_list import Reason
from eduscrape.fix.elements import Elements, Wrapper, tags_of
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.text import PageText

_MOST_PIECES = 40
_LINK_KINDS = ("document", "text_or_link", "url")


@dataclass(eq=False)
class Marking:
    """One tag in one place."""

    entry: Entry
    #: The text that it will hold.
    cell: Cell
    element: Block | Wrapper
    #: For a source whose tags cross the value's edges: the same tag round the value and its label.
    fallback: "Marking | None" = None
    fields: "list[Marking]" = field(default_factory=list)
    #: False for a row that has its tag already, and only lacks fields.
    is_new: bool = True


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
    return _Planner(context, learned).plan()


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
                for value in filter(_is_unmarked, learned.standalone.get(entry.tag, ())):
                    self.result.markings += self._value(value, None)
            elif entry.tag in learned.denied_rows and entry.tag not in learned.absent_rows:
                self._denial(entry, learned.denied_rows[entry.tag])
            else:
                found = (learned.rows, learned.marked_rows, learned.absent_rows)
                self._rows(entry, [row for rows in found for row in rows.get(entry.tag, ()) if _is_unmarked(row)])
        return self.result

    def _elements_of(self, cell: Cell) -> Elements:
        document = cell.content
        assert isinstance(document, Document)
        if document not in self._elements:
            self._elements[document] = Elements(document)
        return self._elements[document]

    def _leave(self, entry: Entry, reason: Reason, cell: Cell, values: dict[str, list[Value[Cell]]]) -> list[Marking]:
        self.result.left_alone.append(LeftAlone(entry, reason, cell, values))
        return []

    def _value(self, value: Value[Cell], inside: Block | None) -> list[Marking]:
        entry, cell, elements = value.entry, value.cell, self._elements_of(value.cell)
        plain = Value.of(Cell(cell.content, cell.start, cell.end), entry)
        if reason := _doubt(value, plain):
            return self._leave(entry, reason, cell, {entry.tag: [value]})
        link = elements.of_link(cell) if entry.kind == "document" and plain.hrefs else None
        is_one_link = link is not None and len(set(plain.hrefs)) == 1 and (inside is None or link.index > inside.index)
        if own := (link if is_one_link and not isinstance(cell, Block) else elements.of_value(cell, inside)):
            return [Marking(entry, own, own)]
        markings = []
        for piece in elements.pieces(cell, inside)[:_MOST_PIECES]:
            if own := piece if isinstance(piece, Block) and piece is not cell else elements.of_value(piece, inside):
                markings.append(Marking(entry, own, own))
            elif span := elements.span_for(piece):
                markings.append(Marking(entry, piece, span, self._with_label(entry, piece, inside)))
        markings = [marking for marking in markings if Value.of(marking.cell, entry).state in CREDITED]
        return markings or self._leave(entry, "no_element", cell, {entry.tag: [value]})

    def _with_label(self, entry: Entry, cell: Cell, inside: Block | None) -> Marking | None:
        elements = self._elements_of(cell)
        if (line := elements.line_round(cell)) is None or not _is_fit(Value.of(line, entry)):
            return None
        element = elements.of_value(line, inside) or elements.span_for(line)
        return Marking(entry, line, element) if element else None

    def _denial(self, entry: Entry, cell: Cell) -> None:
        """The words that say there are none are the one row, and its every field."""
        row = self._row_marking(entry, cell, ())
        if row is None:
            self._leave(entry, "no_element", cell, {})
            return
        inside, taken = row.element if isinstance(row.element, Block) else None, self._fields_of_other_kind(row)
        for own in filter(self.context.profile.uses, self.context.section.rows[entry.tag]):
            if (
                own.kind != "row"
                and not own.optional
                and own.tag not in taken
                and (value := Value.of(cell, own)).state is State.ABSENT
            ):
                row.fields += self._value(value, inside)
        self.result.markings.append(row)

    def _rows(self, entry: Entry, rows: Sequence[Row[Cell]]) -> None:
        extents = {row: _extent(row) for row in rows}
        crossing = _interleaved(extents)
        for row, extent in extents.items():
            if row in crossing:
                self._leave(entry, "interleaved", extent, row.fields)
            elif _is_passing_mention(row):
                self._leave(entry, "in_prose", extent, row.fields)
            elif marking := self._row_marking(entry, extent, [o for o in extents.values() if o is not extent][:1]):
                self._add_fields(marking, row)
            else:
                self._leave(entry, "no_element", extent, row.fields)

    def _row_marking(self, entry: Entry, extent: Cell, others: Sequence[Cell]) -> Marking | None:
        elements = self._elements_of(extent)
        if marked := next((block for block in elements.round(extent) if entry.tag in tags_of(block)), None):
            return Marking(entry, marked, marked, is_new=False)
        if own := elements.of_record(extent):
            return Marking(entry, own, own)
        if span := elements.span_for(extent):
            return Marking(entry, extent, span)
        if not elements.is_inline(extent) and (siblings := elements.siblings_round(extent)):
            return Marking(entry, *siblings)
        # The lines of a sole record may be rows of a table that has other things too, as a founder's often are.
        outer = next((block for block in elements.round(extent) if block.element in ("table", "dl", "ul", "ol")), None)
        return Marking(entry, outer, outer) if outer and not others else None

    def _fields_of_other_kind(self, row: Marking) -> set[str]:
        """Where one element is a row of two kinds, the robot gives the fields that they share to the first."""
        first = self._row_kinds.setdefault((row.cell.content, row.cell.start, row.cell.end), row.entry.tag)
        return {entry.tag for entry in self.context.section.rows[first] if first != row.entry.tag}

    def _add_fields(self, marking: Marking, row: Row[Cell]) -> None:
        extent, elements = marking.cell, self._elements_of(marking.cell)
        inside = marking.element if isinstance(marking.element, Block) else None
        taken = self._fields_of_other_kind(marking)
        marked = [block for block in elements.within(row.cell) if block is not inside and tags_of(block)]
        taken.update(tag for block in marked for tag in tags_of(block))
        for value in (value for name, values in row.fields.items() if name not in taken for value in values):
            if value.state not in CREDITED or not self.context.profile.uses(value.entry):
                continue
            if not row.cell.holds(value.cell) and _spans_rows(elements.round(value.cell)):
                continue  # It gets its tag once, with the row in which it stands.
            if extent.holds(value.cell):
                # What the site has marked as something else is not ours to overrule.
                is_other = any(
                    b.holds(value.cell) and self.context.section.names.intersection(tags_of(b)) for b in marked
                )
                if not is_other:
                    marking.fields += filter(self._claim, self._value(value, inside))
            else:
                self._leave(value.entry, "outside_row", value.cell, {value.entry.tag: [value]})
        if marking.fields or (marking.is_new and taken):
            self.result.markings.append(marking)

    def _claim(self, marking: Marking) -> bool:
        """Return whether the place still lacks this tag. Rows may share a value, such as a heading over them."""
        cell, tag = marking.cell, marking.entry.tag
        if (cell.content, cell.start, cell.end, tag) in self._planned:
            return False
        self._planned.add((cell.content, cell.start, cell.end, tag))
        return not (isinstance(marking.element, Block) and tag in tags_of(marking.element))


def _spans_rows(blocks: Sequence[Block]) -> bool:
    """Whether the innermost table cell among these does."""
    cell = next((block for block in blocks if block.element in ("td", "th")), None)
    return cell is not None and "rowspan" in cell.attributes


def _is_unmarked(found: Value[Cell] | Row[Cell]) -> bool:
    """A sub-page's own markup is among what was learned, and needs only a link that the robot follows."""
    return isinstance(found.cell.content, Document)


def _doubt(value: Value[Cell], plain: Value[Cell]) -> Reason | None:
    """Why the robot, which reads only what stands inside the tag, would not read this value there."""
    if plain.state is State.NO_LINK:
        return "needs_link"
    is_link = value.entry.kind in _LINK_KINDS and bool(plain.hrefs)
    return None if _is_fit(plain) and (plain.text == value.text or is_link) else "not_a_value"


def _is_fit(value: Value[Cell]) -> bool:
    kind = value.entry.kind
    is_checked = kind in CHECKED_KINDS and kind != "url" and value.state is State.FILLED
    return value.state in CREDITED and (not is_checked or fits_kind(kind, value.text, value.hrefs))


def _extent(row: Row[Cell]) -> Cell:
    """The row's own element, or else the range from its first value to its last."""
    if isinstance(row.cell, Block):
        return row.cell
    cells = [value.cell for values in row.fields.values() for value in values if row.cell.holds(value.cell)]
    return Cell(row.cell.content, min(c.start for c in cells), max(c.end for c in cells)) if cells else row.cell


def _interleaved(extents: dict[Row[Cell], Cell]) -> set[Row[Cell]]:
    """The records of a transposed table run through one another, so no element can hold just one."""
    ordered = sorted(extents.items(), key=lambda pair: (id(pair[1].content), pair[1].start))
    return {row for pair in _overlapping(ordered) for row in pair}


def _overlapping(ordered: Sequence[tuple[Row[Cell], Cell]]) -> Iterator[tuple[Row[Cell], Row[Cell]]]:
    for (first, first_extent), (second, second_extent) in pairwise(ordered):
        if first_extent.content is second_extent.content and second_extent.start < first_extent.end:
            yield first, second


def _is_passing_mention(row: Row[Cell]) -> bool:
    """«…пользуются библиотекой»: a word in the middle of a sentence is no record."""
    cells = [value.cell for values in row.fields.values() for value in values]
    return len(cells) == 1 and cells[0].start > row.cell.start and cells[0].text[:1].islower()
