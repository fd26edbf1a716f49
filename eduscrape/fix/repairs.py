"""The proposals that mend a page's own markup: respelling, renaming, and putting row tags on the rows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, groupby

from eduscrape.audit.examples import shortened
from eduscrape.audit.migration import successors
from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.extract.marks import encloses, written_names
from eduscrape.extract.rows import Row
from eduscrape.fix.change_list import LISTED_TEXT, Action, Change, Skipped
from eduscrape.fix.edits import AddTag, Edit, Proposal, Rewrite
from eduscrape.fix.site_pages import CheckedSection
from eduscrape.fix.source_elements import OpenElement, enclosing_elements
from eduscrape.layout.text import PageText
from eduscrape.markup.page import ATTRIBUTE, MarkedTag, Page
from eduscrape.markup.source_places import find_places

_WHOLE_PAGE = frozenset({"html", "body", "main"})
_SEARCHED_TEXT = 2000


def propose_repairs(checked: CheckedSection) -> tuple[list[Proposal], list[Skipped]]:
    """Return the proposals, and the faults that have no safe repair."""
    repairer = _Repairer(checked)
    repairer.respell()
    repairer.rename()
    repairer.move_row_tags()
    repairer.add_missing_row_tags()
    return repairer.proposals, repairer.skipped


def renamable_tags(catalogue: Catalogue, section: Section) -> dict[str, str]:
    """Return the present name for each old one. If it is another section's, a person must move the text there."""
    return {old: new for old, new in successors(catalogue).items() if new in section.names}


class _Repairer:
    def __init__(self, checked: CheckedSection) -> None:
        self.checked = checked
        self.proposals: list[Proposal] = []
        self.skipped: list[Skipped] = []
        self._pages = {page.content: page for page in checked.pages.read}
        self._offsets: dict[PageText, Sequence[int]] = {}
        #: The offsets of the attributes that are to be respelt or renamed.
        self._rewritten: set[int] = set()

    def respell(self) -> None:
        for mark in self.checked.marks.misspelt:
            name = mark.meaning.name
            self._rewrite(mark.tag, "respell", mark.written, name, mark.parent, f"respell {name}")

    def rename(self) -> None:
        new_names = renamable_tags(self.checked.site.catalogue, self.checked.section)
        for page in self._pages.values():
            self._rename_on(page, new_names)

    def move_row_tags(self) -> None:
        """Move each row tag that holds many records onto those records."""
        for name, container, _ in self.checked.marks.crowded:
            offsets = self._offsets_on(container)
            if not offsets:
                self._skip(container, name, None)
                continue
            # A row tag is moved only once it is spelt right, so that no attribute is edited twice at a time.
            if offsets[container.index] in self._rewritten or name not in container.signatures:
                continue
            rows = [row for row in self.checked.marks.rows[name] if encloses(container, row.cell)]
            starts = self._row_elements(rows, container)
            if len(starts) < len(rows):
                self._skip(container, name, None)
                continue
            edits: list[Edit] = [Rewrite(offsets[container.index], name, None)]
            edits += [AddTag(start, name) for start in starts.values()]
            self.proposals.append(Proposal(self._change(container, "move", name, None), edits, f"move {name}"))

    def add_missing_row_tags(self) -> None:
        """Tag the records whose fields are marked, and stand in no row tag."""
        for _, on_page in groupby(self.checked.marks.stray_rows, key=lambda row: row.cell.content):
            rows = [row for row in on_page if not row.is_placeholder]
            if not rows or not self._offsets_on(rows[0].cell):
                continue
            for row, start in self._row_elements(rows, None).items():
                change = self._change(row.cell, "add", row.type, None)
                self.proposals.append(Proposal(change, [AddTag(start, row.type)], row.type))

    def _rename_on(self, page: Page, new_names: Mapping[str, str]) -> None:
        """Rename a page's tags. A field is in one group with the row tag round it."""
        row_tag, row_name = None, ""
        for tag in page.tags:
            for old in tag.signatures:
                if old not in new_names:
                    continue
                new = new_names[old]
                if new in self.checked.section.rows:
                    row_tag, row_name = tag, old
                if row_tag is not None and encloses(row_tag, tag):
                    self._rewrite(tag, "rename", old, new, new_names[row_name], f"rename {row_name}")
                else:
                    self._rewrite(tag, "rename", old, new, None, f"rename {old}")

    def _row_elements(self, rows: Sequence[Row], container: MarkedTag | None) -> dict[Row, int]:
        """Return, for each record that has one, the start of an element that holds its fields and no other's."""
        ancestors: dict[Row, list[list[OpenElement]]] = defaultdict(list)
        rows_in: dict[OpenElement, set[Row]] = defaultdict(set)
        for row, stack in self._field_stacks(rows, container):
            ancestors[row].append(stack[:-1])  # The last is the field's own element.
            for element in stack:
                rows_in[element].add(row)
        starts = {}
        for row, stacks in ancestors.items():
            if own := _own_element(stacks, rows_in):
                starts[row] = own.offset
        return starts

    def _field_stacks(
        self, rows: Sequence[Row], container: MarkedTag | None
    ) -> Iterable[tuple[Row, list[OpenElement]]]:
        """Return, for each field in the source's order, its row and the elements that are open there."""
        offsets = self._offsets_on(rows[0].cell)
        source = self.checked.files[rows[0].cell.content.url].source.utf_8
        row_of: dict[int, Row] = {}
        for row in rows:
            for value in chain.from_iterable(row.fields.values()):
                row_of.setdefault(value.cell.index, row)  # A field that spans rows stands in the first of them.
        indexes = sorted(row_of)
        start = 0
        if container:
            indexes = [index for index in indexes if index > container.index]
            start = source.index(b">", offsets[container.index]) + 1
        stacks = enclosing_elements(source, start, [offsets[index] for index in indexes])
        return zip([row_of[index] for index in indexes], stacks, strict=True)

    def _rewrite(self, tag: MarkedTag, action: Action, old: str, new: str, parent: str | None, group: str) -> None:
        offsets = self._offsets_on(tag)
        if not offsets or old not in written_names(tag):
            self._skip(tag, new, parent)
            return
        offset = offsets[tag.index]
        self._rewritten.add(offset)
        self.proposals.append(Proposal(self._change(tag, action, new, parent, old), [Rewrite(offset, old, new)], group))

    def _offsets_on(self, tag: MarkedTag) -> Sequence[int]:
        """Return the offset of each tag's attribute on this tag's page, or none if they cannot be told for certain."""
        if tag.content not in self._offsets:
            page = self._pages[tag.content]
            source = self.checked.files[page.url].source.utf_8
            self._offsets[tag.content] = find_places(source, len(page.tags), _misspelt_attributes(page)).offsets
        return self._offsets[tag.content]

    def _change(self, tag: MarkedTag, action: Action, name: str, parent: str | None, old: str | None = None) -> Change:
        path = self.checked.files[tag.content.url].path
        text = tag.content.all_text(tag.start, min(tag.end, tag.start + _SEARCHED_TEXT))
        return Change(path, tag.line, action, name, parent, shortened(text, LISTED_TEXT), self.checked.section.id, old)

    def _skip(self, tag: MarkedTag, name: str, parent: str | None) -> None:
        change = self._change(tag, "move", name, parent)
        self.skipped.append(change.skipped("no_element", self.checked.sample((parent, name))))


def _own_element(stacks: list[list[OpenElement]], rows_in: Mapping[OpenElement, set[Row]]) -> OpenElement | None:
    """Return the table row, or else the innermost element, that is in every stack and holds just one record."""
    first, *others = stacks
    innermost = None
    for element in reversed(first):
        if element.name in _WHOLE_PAGE or len(rows_in[element]) > 1 or any(element not in other for other in others):
            continue
        if element.name == "tr":
            return element
        innermost = innermost or element
    return innermost


def _misspelt_attributes(page: Page) -> set[str]:
    return {tag.extras.miswritten[0] for tag in page.tags if tag.extras and tag.extras.miswritten} - {ATTRIBUTE}
