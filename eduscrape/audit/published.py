"""For each item, whether the section publishes it, marked up or not. docs/scores.md gives the rule."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import get_args

from eduscrape.audit.context import AuditContext
from eduscrape.audit.decisions import with_decisions
from eduscrape.audit.item_links import LinkResult, Links, is_only_links
from eduscrape.audit.migration import place_in_neighbours
from eduscrape.audit.outcomes import NO_SUCH_PAGE
from eduscrape.audit.record_parts import ItemState, Reason
from eduscrape.audit.verdict import Published
from eduscrape.catalogue.kinds import fits_kind
from eduscrape.catalogue.model import Entry
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Learned, Obstacle

# Other kinds, such as a number, may be given in words.
_EXACT_KINDS = ("phone", "email", "date")


def published_entries(
    context: AuditContext, learned: Learned, links: Mapping[str, LinkResult]
) -> dict[Entry, Published]:
    """Return, for each scored entry, what a visitor finds."""
    inspector = _Inspector(context.shown, learned, links)
    found: dict[Entry, Published] = {}
    rows: dict[str, Published] = {}
    for entry in context.scored:  # A row tag comes before its fields.
        if entry.parent in rows:
            found[entry] = inspector.field(entry, rows[entry.parent])
        elif entry.kind == "row":
            found[entry] = rows[entry.tag] = inspector.row_tag(entry)
        else:
            found[entry] = inspector.standalone(entry)
    given = {entry.pair for entry, said in found.items() if said.share}
    for entry, said in found.items():
        if said.share and context.credits[entry] >= said.share:
            found[entry] = Published(said.share, "absent" if said.state == "absent" else "marked")
        elif not said.share and any((entry.parent, other) in given for other in entry.alternatives):
            found[entry] = Published.not_confirmed("conditional")
        elif said.share and entry.parent is None:
            found[entry] = replace(said, confidence=learned.confidence.get(entry.tag))
    return with_decisions(found, learned.decisions.values())


class _Inspector:
    def __init__(self, context: AuditContext, learned: Learned, links: Mapping[str, LinkResult]) -> None:
        self._context = context
        self._marks = context.marks.without(learned.forbidden_marks)
        self._learned = learned
        self._links = Links(context, learned, links)

    def standalone(self, entry: Entry) -> Published:
        values = [*self._marks.standalone.get(entry.tag, ()), *self._learned.standalone.get(entry.tag, ())]
        values += self._learned.covered_values.get(entry.tag, ())
        if confirmed := self._confirmed(values):
            return Published(1.0, _state_of(confirmed), place=confirmed[0].cell)
        doubts = self._doubts(values)
        if denial := self._learned.doubtful_denials.get(entry.tag):
            doubts.append(self._denied(entry, denial))
        return self._not_given(entry, doubts)

    def row_tag(self, entry: Entry) -> Published:
        learned, doubts = self._learned, []
        rows = [*self._marked_rows(entry.tag), *self._unmarked_rows(entry.tag), *learned.marked_rows.get(entry.tag, ())]
        for row in rows:
            if doubt := self._doubt_about_row(row):
                doubts.append(Published.not_confirmed(doubt, row.cell))
            elif not row.is_denial:
                return Published(1.0, "unmarked", place=row.cell)
        denials = [row.cell for row in rows if row.is_denial and row.cell not in learned.concealed]
        denials += filter(None, (learned.denied_rows.get(entry.tag), learned.doubtful_denials.get(entry.tag)))
        if denials:
            return self._not_given(entry, [*doubts, self._denied(entry, denials[0])])
        # A row tag may stand round a text that has no fields.
        bare = [row for row in self._marks.rows.get(entry.tag, ()) if not row.fields]
        texts: list[Value[Cell]] = [Value.of(row.cell, entry) for row in bare]
        if confirmed := self._confirmed(texts):
            return Published(1.0, _state_of(confirmed), place=confirmed[0].cell)
        return self._not_given(entry, doubts + self._doubts(texts))

    def field(self, entry: Entry, row_tag: Published) -> Published:
        is_owed = self._context.profile.owes(entry)
        if row_tag.state == "absent":
            return row_tag
        if not row_tag.share:
            return Published.not_confirmed(row_tag.reason if is_owed and row_tag.reason else "conditional")
        share, confirmed, values = self._share_of_rows(entry)
        if confirmed:
            # Where a field is due only if there is such a thing, a row without it lacks nothing.
            return Published(share if is_owed else 1.0, _state_of(confirmed), place=confirmed[0].cell)
        return self._not_given(entry, self._doubts(values))

    def _share_of_rows(self, entry: Entry) -> tuple[float, list[Value[Cell]], list[Value[Cell]]]:
        """Return the share of the rows that have the field, a confirmed value of each, and all its values."""
        kind = entry.parent or ""
        marked, unmarked = self._real(self._marked_rows(kind)), self._real(self._unmarked_rows(kind))
        # The marked rows were read again by their layout, which may cut them into rows otherwise.
        again = self._real(self._learned.marked_rows.get(kind, []))
        in_marked, in_unmarked, in_again = (self._one_a_row(entry, rows) for rows in (marked, unmarked, again))
        size = len(marked) or len(again)
        having = max(len(in_marked), len(in_again) * size / max(size, len(again), 1)) + len(in_unmarked)
        if not having:
            return 0.0, [], [value for row in chain(marked, unmarked, again) for value in row.fields.get(entry.tag, ())]
        confirmed = [*in_unmarked, *(in_again if len(in_again) > len(in_marked) else ()), *in_marked]
        return having / (size + len(unmarked)), confirmed, confirmed

    def _one_a_row(self, entry: Entry, rows: Iterable[Row[Cell]]) -> list[Value[Cell]]:
        """Return a confirmed value for each row that has the field, whether itself or where a file repeats it."""
        found = []
        for row in rows:
            values = list(row.fields.get(entry.tag, ()))
            for repeat in self._learned.repeats.get(row, ()):
                values += repeat.fields.get(entry.tag, ())
            found += self._confirmed(values)[:1]
        return found

    def _not_given(self, entry: Entry, doubts: list[Published]) -> Published:
        """Return what speaks best for the site, of all that is known of an item with no confirmed value."""
        if self._context.profile.owes(entry):
            doubts = [*doubts, *self._obstacles(entry)]
        else:  # Only a link shows that there is such a thing.
            doubts = [doubt for doubt in doubts if doubt.share or doubt.reason in ("dead_link", "unread")]
        if doubts:
            return max(doubts, key=lambda doubt: (bool(doubt.share), doubt.share is None))
        if not self._context.profile.owes(entry):
            return Published.not_confirmed("conditional")
        if entry.parent is None and (place := self._context.pages.elsewhere.get(entry.tag)):
            return Published.not_confirmed("elsewhere", place)
        return Published.not_confirmed("no_section" if self._context.pages.status == "missing" else "nothing")

    def _obstacles(self, entry: Entry) -> list[Published]:
        """Return where else an item may be, or why it is not here, the likeliest first."""
        learned, tag, found = self._learned, entry.parent or entry.tag, []
        if entry.kind == "email" and learned.cloaked_email:
            found.append(Published.not_confirmed("script", learned.cloaked_email))
        for unread in sorted(learned.unreadable.get(tag, ()), key=lambda one: get_args(Obstacle).index(one.obstacle)):
            if entry.parent and unread.obstacle == "picture":  # Beside rows that were read, it is a portrait.
                continue
            link = self._links.doubt_about_link(unread.url, unread.cell) if unread.url and unread.cell else None
            if link != "dead_link":
                found.append(Published.not_confirmed(unread.obstacle, unread.cell))
            elif entry.parent is None:
                found.append(Published.not_confirmed(link, unread.cell))
        if doubt := learned.unsure.get(entry.pair):
            found.append(Published(None, "unknown", "unsure", doubt.cell, doubt.confidence))
        if entry.parent is None:
            found += self._leads_elsewhere(tag)
        return found

    def _leads_elsewhere(self, tag: str) -> list[Published]:
        found = []
        if moved := place_in_neighbours(tag, self._context.pages.neighbours, self._context.catalogue):
            found.append(Published.not_confirmed("elsewhere", moved.example))
        for page in self._context.pages.subpages:
            if page.outcome in NO_SUCH_PAGE and tag in page.named_tags:
                found.append(Published.not_confirmed("dead_link", page.referrer))
        return found

    def _doubts(self, values: Iterable[Value[Cell]]) -> list[Published]:
        doubts = []
        for value in values:
            if value.state is State.CANNOT_BE_ABSENT:
                doubts.append(self._denied(value.entry, value.cell))
            elif value.state is State.CLOAKED:
                doubts.append(Published.not_confirmed("script", value.cell))
            elif value.state in CREDITED and (reason := self._doubt_about(value)):
                doubts.append(Published.not_confirmed(reason, value.cell))
        return doubts

    def _denied(self, entry: Entry, denial: Cell) -> Published:
        if entry.never_absent and self._context.profile.owes(entry):
            return Published.not_confirmed("cannot_be_absent", denial)
        return Published(1.0, "absent", place=denial)

    def _confirmed(self, values: Iterable[Value[Cell]]) -> list[Value[Cell]]:
        return [value for value in values if value.state in CREDITED and not self._doubt_about(value)]

    def _doubt_about(self, value: Value[Cell]) -> Reason | None:
        if value.cell in self._learned.concealed:
            return "hidden"
        kind = value.entry.kind
        if kind in _EXACT_KINDS and value.state is State.FILLED and not fits_kind(kind, value.text, value.hrefs):
            return "unsure"
        return self._links.doubt_about(value)

    def _doubt_about_row(self, row: Row[Cell]) -> Reason | None:
        """Return why a row is not confirmed. One that is nothing but links to documents is worth what they are."""
        if row.cell in self._learned.concealed:
            return "hidden"
        values = [value for values in row.fields.values() for value in values]
        doubts = [self._links.doubt_about(value) for value in values if value.hrefs and value.entry.kind == "document"]
        has_text = any(value.state is State.FILLED and not value.cell.hrefs for value in values)
        if not doubts or has_text or not all(doubts) or not is_only_links(row.cell):
            return None
        return doubts[0]

    def _real(self, rows: Sequence[Row[Cell]]) -> list[Row[Cell]]:
        return [row for row in rows if not row.is_denial and row.cell not in self._learned.concealed]

    def _marked_rows(self, kind: str) -> list[Row[Cell]]:
        return [row for row in self._marks.all_rows(kind) if row.fields and not (row.is_placeholder or row.is_filler)]

    def _unmarked_rows(self, kind: str) -> list[Row[Cell]]:
        learned = self._learned
        return [*learned.rows.get(kind, ()), *learned.covered_rows.get(kind, ()), *learned.file_rows.get(kind, ())]


def _state_of(values: Sequence[Value[Cell]]) -> ItemState:
    return "absent" if all(value.state is State.ABSENT for value in values) else "unmarked"
