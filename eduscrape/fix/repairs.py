"""The proposals that mend a page's own markup: respelling, renaming, and putting row tags on the rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from eduscrape.audit.migration import successors
from eduscrape.extract.marks import encloses, written_names
from eduscrape.extract.rows import Row
from eduscrape.fix.change_list import Action, Change, Skipped, shortened
from eduscrape.fix.edits import AddTag, Edit, Proposal, Rewrite
from eduscrape.fix.site_pages import CheckedSection
from eduscrape.fix.source_elements import OpenElement, enclosing_elements
from eduscrape.layout.text import PageText
from eduscrape.markup.page import ATTRIBUTE, MarkedTag, Page
from eduscrape.markup.source_places import find_places

_WHOLE_PAGE = frozenset({"html", "body", "main"})


def propose_repairs(checked: CheckedSection) -> tuple[list[Proposal], list[Skipped]]:
    repairer = _Repairer(checked)
    # A row tag is moved only once it is spelt right, so that no attribute is edited twice at a time.
    proposals = [*repairer.respellings(), *repairer.renamings()]
    moves = repairer.moves({edit for proposal in proposals for edit in proposal.edits})
    return [*proposals, *moves, *repairer.missing_row_tags()], repairer.skipped


class _Repairer:
    def __init__(self, checked: CheckedSection) -> None:
        self.checked = checked
        self.skipped: list[Skipped] = []
        self._pages = {page.content: page for page in checked.pages.read}
        self._offsets: dict[PageText, Sequence[int]] = {}

    def respellings(self) -> Iterator[Proposal]:
        for mark in self.checked.marks.misspelt:
            name = mark.meaning.name
            yield from self._rewrite(mark.tag, "respell", mark.written, name, mark.parent, f"respell {name}")

    def renamings(self) -> Iterator[Proposal]:
        section = self.checked.section
        # A name whose successor is in another section needs its text moved there, which is a person's work.
        renamed = {old: new for old, new in successors(self.checked.site.catalogue).items() if new in section.names}
        for page in self._pages.values():
            row: tuple[MarkedTag, str] | None = None
            for tag in (tag for tag in page.tags if not renamed.keys().isdisjoint(tag.signatures)):
                for old in (name for name in tag.signatures if name in renamed):
                    if renamed[old] in section.rows:
                        row = tag, old
                    is_field = row is not None and encloses(row[0], tag)
                    outer = row[1] if row and is_field else old
                    parent = renamed[outer] if is_field else None
                    yield from self._rewrite(tag, "rename", old, renamed[old], parent, f"rename {outer}")

    def moves(self, planned: set[Edit]) -> Iterator[Proposal]:
        edited = {edit.offset for edit in planned if isinstance(edit, Rewrite)}
        for name, container, _ in self.checked.marks.crowded:
            rows = [row for row in self.checked.marks.rows[name] if encloses(container, row.cell)]
            offsets = self._offsets_on(container)
            if offsets and (offsets[container.index] in edited or name not in container.signatures):
                continue
            starts = self._row_elements(rows, container) if offsets else {}
            if len(starts) < len(rows):
                self._skip(container, name, None)
                continue
            removal = Rewrite(offsets[container.index], name, None)
            edits: list[Edit] = [removal, *(AddTag(start, name) for start in starts.values())]
            yield Proposal(self._change(container, "move", name, None), edits, f"move {name}")

    def missing_row_tags(self) -> Iterator[Proposal]:
        """For records whose fields are marked, and stand in no row tag."""
        for _, on_page in groupby(self.checked.marks.stray_rows, key=lambda row: row.cell.content):
            rows = [row for row in on_page if not row.is_placeholder]
            for row, start in self._row_elements(rows, None).items() if rows and self._offsets_on(rows[0].cell) else ():
                yield Proposal(self._change(row.cell, "add", row.type, None), [AddTag(start, row.type)], row.type)

    def _row_elements(self, rows: Sequence[Row], container: MarkedTag | None) -> dict[Row, int]:
        """For each record that has one, the start of an element that holds its fields and no other record's."""
        offsets, floor = self._offsets_on(rows[0].cell), container.index if container else -1
        # A field that spans rows stands in the first of them.
        own = {value.cell.index: row for row in reversed(rows) for values in row.fields.values() for value in values}
        indexes = sorted(index for index in own if index > floor)
        source = self.checked.files[rows[0].cell.content.url].source.utf_8
        start = source.index(b">", offsets[floor]) + 1 if container else 0
        stacks: dict[Row, list[list[OpenElement]]] = defaultdict(list)
        holders: dict[OpenElement, set[Row]] = defaultdict(set)
        for index, stack in zip(indexes, enclosing_elements(source, start, (offsets[n] for n in indexes)), strict=True):
            stacks[own[index]].append(stack[:-1])  # The last is the field's own element.
            for opened in stack:
                holders[opened].add(own[index])
        starts = {}
        for row, (first, *others) in stacks.items():
            shared = (opened for opened in reversed(first) if all(opened in other for other in others))
            if alone := [opened for opened in shared if len(holders[opened]) == 1 and opened.name not in _WHOLE_PAGE]:
                starts[row] = next((opened for opened in alone if opened.name == "tr"), alone[0]).offset
        return starts

    def _rewrite(
        self, tag: MarkedTag, action: Action, old: str, new: str, parent: str | None, group: str
    ) -> Iterator[Proposal]:
        if (offsets := self._offsets_on(tag)) and old in written_names(tag):
            yield Proposal(self._change(tag, action, new, parent, old), [Rewrite(offsets[tag.index], old, new)], group)
        else:
            self._skip(tag, new, parent)

    def _offsets_on(self, tag: MarkedTag) -> Sequence[int]:
        """Of each tag's attribute on this tag's page. None at all if they cannot be told for certain."""
        if tag.content not in self._offsets:
            page = self._pages[tag.content]
            source = self.checked.files[page.url].source.utf_8
            self._offsets[tag.content] = find_places(source, len(page.tags), _misspellings(page)).offsets
        return self._offsets[tag.content]

    def _change(self, tag: MarkedTag, action: Action, name: str, parent: str | None, old: str | None = None) -> Change:
        path, text = (
            self.checked.files[tag.content.url].path,
            tag.content.all_text(tag.start, min(tag.end, tag.start + 2000)),
        )
        return Change(path, tag.line, action, name, parent, shortened(text), self.checked.section.id, old)

    def _skip(self, tag: MarkedTag, name: str, parent: str | None) -> None:
        change, entry = self._change(tag, "move", name, parent), self.checked.section.entries.get((parent, name))
        html = self.checked.context().sample(entry) if entry else None
        self.skipped.append(
            Skipped(change.path, tag.line, "no_element", name, parent, change.text, change.section, html)
        )


def _misspellings(page: Page) -> set[str]:
    return {tag.extras.miswritten[0] for tag in page.tags if tag.extras and tag.extras.miswritten} - {ATTRIBUTE}
