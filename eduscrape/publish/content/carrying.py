"""Finding, for each tag that ``fix`` put on a live page, a place for its class in the page's stored content."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from eduscrape.catalogue.model import Catalogue
from eduscrape.fix.change_list import Reason
from eduscrape.fix.site_pages import PageFile
from eduscrape.fix.source_elements import SourceElement
from eduscrape.fix.styles import PageStyles
from eduscrape.layout.html.nesting import TABLE_CELLS
from eduscrape.layout.html.visibility import INLINE_ELEMENTS
from eduscrape.publish.content import classes
from eduscrape.publish.content.alignment import Alignment
from eduscrape.publish.content.editing import Draft
from eduscrape.publish.content.source import Source
from eduscrape.publish.content.stored import Carrier, NewElement
from eduscrape.publish.content.tables import table_rules
from eduscrape.publish.content.text import Range

_TABLE_PARTS = TABLE_CELLS | {"tr"}


class Spot(NamedTuple):
    """A tag on some letters of a live page."""

    letters: Range
    tag: str


def carry_tags(before: PageFile, after: PageFile, draft: Draft, catalogue: Catalogue) -> dict[Spot, Reason]:
    """Give the draft the classes that turn the live page ``before`` into ``after``. Return what has no place."""
    return _Carrying(before, after, draft, catalogue).carry()


def mark_section(draft: Draft, section_id: str) -> bool:
    """Return whether the content could be marked as a section's page. A mark at each end outlives one edit."""
    stored, name = draft.stored, classes.standard_address(section_id)
    if name in draft.all_classes():
        return True
    carriers: list[Carrier | None] = [element for element in stored.root.children if stored.can_carry(element)]
    if not carriers and stored.text.letters:
        carriers = [stored.paragraph_at(0), stored.paragraph_at(len(stored.text.letters) - 1)]
    for carrier in filter(None, carriers[:1] + carriers[-1:]):
        draft.add_class(carrier, name)
    return any(carriers)


class _Carrying:
    def __init__(self, before: PageFile, after: PageFile, draft: Draft, catalogue: Catalogue) -> None:
        self.before, self.after = Source(before.source.utf_8), Source(after.source.utf_8)
        self.style_sheets = after.style_sheets
        self.draft, self.stored = draft, draft.stored
        self.catalogue = catalogue
        self.alignment = Alignment(self.after.text, self.stored.text)
        self.failures: dict[Spot, Reason] = {}
        #: For each range of the stored letters, the start of the innermost of its elements that got a tag.
        self._taken_up_to: dict[Range, int] = {}
        self._keeps_look: dict[tuple[str, bytes], bool] = {}

    def carry(self) -> dict[Spot, Reason]:
        for element, tags in _tags_only_in(self.before, self.after):
            self._remove(element, tags)
        in_tables: dict[SourceElement | None, dict[SourceElement, list[str]]] = defaultdict(dict)
        for element, tags in _tags_only_in(self.after, self.before):
            if element.name in _TABLE_PARTS:
                table = next((outer for outer in self.after.ancestors(element) if outer.name == "table"), None)
                in_tables[table][element] = tags
            elif not self._add(element, tags):
                self._fail(self.after.range_of(element), tags)
        for table, added in in_tables.items():
            self._add_to_table(table, added)
        return self.failures

    def _fail(self, letters: Range, tags: Iterable[str]) -> None:
        reason: Reason = "no_block" if self.alignment.stored_range(letters) else "outside_content"
        for tag in tags:
            self.failures[Spot(letters, tag)] = reason

    def _stored_elements(self, live: Range) -> list[SourceElement]:
        letters = self.alignment.stored_range(live)
        return self.stored.holding_only(letters) if letters else []

    def _remove(self, element: SourceElement, tags: list[str]) -> None:
        letters = self.before.range_of(element)
        for tag in tags:
            if not any(self.draft.remove_tag(own, tag) for own in self._stored_elements(letters)):
                self._fail(letters, [tag])

    def _add(self, element: SourceElement, tags: list[str]) -> bool:
        """Put the tags' classes on the element's counterpart, or on what can stand for it. Return whether one could."""
        letters = self.alignment.stored_range(self.after.range_of(element))
        if letters is None:
            return False
        # A field must stay inside its row, even where the two hold the same letters.
        untaken = [own for own in self.stored.holding_only(letters) if own.start > self._taken_up_to.get(letters, -1)]
        wanted = set(map(classes.on_element, tags))
        # An earlier run's classes do not show while the plugin is missing, or in a cached copy of the page.
        if earlier := next((own for own in untaken if wanted <= set(self.stored.classes(own))), None):
            self._taken_up_to[letters] = earlier.start
            return True
        link = next((own for own in untaken if own.name == element.name == "a"), None)
        if link and (root := self.stored.root_for_link(link)):
            for tag in tags:
                self.draft.add_class(root, classes.on_link(tag))
            return True
        carrier = self._counterpart(element, letters, untaken) or self._new_span(element, letters, untaken)
        if carrier is None:
            return self._add_record(element, tags)
        if isinstance(carrier, SourceElement):
            self._taken_up_to[letters] = carrier.start
        for tag in tags:
            self.draft.add_class(carrier, classes.on_element(tag))
        return True

    def _counterpart(self, element: SourceElement, letters: Range, untaken: list[SourceElement]) -> Carrier | None:
        """Return the same element, or for a block any other that holds the same letters, as a table's figure does."""
        able = list(filter(self.stored.can_carry, untaken))
        for own in able:
            if own.name == element.name:
                return own
        if element.name in INLINE_ELEMENTS:
            return None
        if element.name == "p" and (paragraph := self.stored.new_paragraph(letters)):
            return paragraph
        return next((own for own in able if own.name not in INLINE_ELEMENTS), None)

    def _new_span(self, element: SourceElement, letters: Range, untaken: list[SourceElement]) -> NewElement | None:
        start, end = self.stored.text.starts[letters.start], self.stored.text.ends[letters.end - 1]
        alike = self.after.holding_only(self.after.range_of(element))
        depth = alike.index(element)
        inside = {inner.name for inner in alike[depth + 1 :]} & INLINE_ELEMENTS
        if outermost := next((own for own in untaken if own.name in inside), None):
            start, end = outermost.start, outermost.end
        span = self.stored.new_span(start, end, depth)
        return span if span and self._may_wrap(element, "span") else None

    def _add_record(self, element: SourceElement, tags: list[str]) -> bool:
        """Mark the blocks round which the plugin is to put a ``<div>``. Return whether they could be."""
        children = list(filter(self.after.has_text, element.children))
        if not children or element.name in INLINE_ELEMENTS:
            return False
        if self.after.text.range_of(children[0].start, children[-1].end) != self.after.range_of(element):
            return False
        first, *others = map(self._whole_block, children)
        if first is None or (others and others[-1] is None) or not self._may_wrap(element, "div"):
            return False
        for tag in tags:
            own = self.draft.classes(first)
            if any(name == classes.record_begins(classes.record_number(name), tag) for name in own):
                continue
            number = self.draft.next_record_number()
            self.draft.add_class(first, classes.record_begins(number, tag))
            for block in filter(None, others):
                self.draft.add_class(block, classes.record_part(number, tag))
        return True

    def _whole_block(self, element: SourceElement) -> Carrier | None:
        """Return the stored element that WordPress prints as this one, if it can carry a class."""
        letters = self.alignment.stored_range(self.after.range_of(element))
        if letters is None:
            return None
        for own in self.stored.holding_only(letters):
            if own.name == element.name:
                return own if self.stored.can_carry(own) else None
        return self.stored.new_paragraph(letters) if element.name == "p" else None

    def _add_to_table(self, table: SourceElement | None, added: dict[SourceElement, list[str]]) -> None:
        """Write the table's rules anew, from all the tags that its rows and cells now have."""
        carrier = table and self._table_carrier(table)
        if table is None or carrier is None:
            for element, tags in added.items():
                self._fail(self.after.range_of(element), tags)
            return
        rules = table_rules(self.after, table, self.catalogue)
        names = [name for name in self.draft.classes(carrier) if not classes.is_table_rule(name)] + rules.general
        for (element, tag), rule in rules.single.items():
            if own := self._free_table_part(element):
                self.draft.add_class(own, classes.on_element(tag))
            elif rule:
                names.append(rule)
            elif tag in added.get(element, ()):
                self._fail(self.after.range_of(element), [tag])
        self.draft.set_classes(carrier, names)

    def _table_carrier(self, table: SourceElement) -> SourceElement | None:
        for own in self._stored_elements(self.after.range_of(table)):
            if own.name == "table":
                return own if self.stored.can_carry(own) else self.stored.root_round(own)
        return None

    def _free_table_part(self, element: SourceElement) -> SourceElement | None:
        for own in self._stored_elements(self.after.range_of(element)):
            if own.name == element.name and self.stored.is_free(own.start):
                return own
        return None

    def _may_wrap(self, element: SourceElement, wrapper: str) -> bool:
        """Return whether the page looks the same if a new element stands for this one."""
        letters = self.after.range_of(element)
        if element.name == wrapper and len(self.after.holding_only(letters)) > len(self.before.holding_only(letters)):
            return True  # It is the wrapper that fix has made and tried.
        html = self.after.html
        kind = wrapper, html[element.start : element.inner_start]
        if kind not in self._keeps_look:
            inside = f"<{wrapper}>".encode() + html[element.inner_start : element.inner_end] + f"</{wrapper}>".encode()
            wrapped = html[: element.inner_start] + inside + html[element.inner_end :]
            self._keeps_look[kind] = self._styles.matches(wrapped) == self._styles.matches(html)
        return self._keeps_look[kind]

    @cached_property
    def _styles(self) -> PageStyles:
        return PageStyles(self.after.html, self.style_sheets)


def _tags_only_in(page: Source, other: Source) -> Iterator[tuple[SourceElement, list[str]]]:
    """Yield each element, outer ones first, with those of its tags that it lacks in the page's other version."""
    shared: Counter[tuple[str, Range, str]] = Counter()
    for element in other.elements:
        shared.update((element.name, other.range_of(element), tag) for tag in other.tags(element))
    for element in page.elements:
        own = []
        for tag in page.tags(element):
            place = element.name, page.range_of(element), tag
            if shared[place]:
                shared[place] -= 1
            else:
                own.append(tag)
        if own:
            yield element, own
