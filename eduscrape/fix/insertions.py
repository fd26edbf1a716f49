"""The proposals that add tags to what a section publishes without them."""

from collections.abc import Iterator
from html import escape

from eduscrape.audit.examples import shortened
from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.addresses import place_key
from eduscrape.catalogue.model import Entry, Pair
from eduscrape.catalogue.phrases import phrase
from eduscrape.extract.headings import wording_of
from eduscrape.extract.suggestion import rebuilt_html
from eduscrape.fix.change_list import LISTED_TEXT, Action, Change, Skipped
from eduscrape.fix.edits import AddTag, Edit, Proposal, Wrap
from eduscrape.fix.elements import NewElement
from eduscrape.fix.placement import LeftAlone, Marking, plan_markup
from eduscrape.fix.site_pages import CheckedSection, link_key
from eduscrape.fix.source_elements import balanced_range
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document

# The depths of wrappers round the same text, from the outside in.
_FLEX_ITEM, _STANDALONE, _ROW, _FIELD = range(4)


def propose_insertions(checked: CheckedSection) -> tuple[list[Proposal], list[Skipped]]:
    """Return the proposals, and what has no place for a tag."""
    return _Inserter(checked).propose()


class _Inserter:
    def __init__(self, checked: CheckedSection) -> None:
        self.checked = checked
        self.proposals: list[Proposal] = []
        self.skipped: list[Skipped] = []
        self._links: dict[str, Proposal | None] = {}

    def propose(self) -> tuple[list[Proposal], list[Skipped]]:
        plan = plan_markup(self.checked.context(), self.checked.learned)
        subpages = {fetched.url for fetched in self.checked.pages.subpages}
        for marking in plan.markings:
            url = marking.cell.content.url
            if url not in subpages:
                self._add(marking, None)
            elif link := self._mark_link_to(url):
                self._add(marking, link)
            else:
                self._skip(LeftAlone(marking.entry, "not_linked", marking.cell))
        self._link_marked_subpages()
        for left in plan.left_alone:
            self._skip(left)
        self.skipped += _unreadable(self.checked)
        return self.proposals, self.skipped

    def _add(self, marking: Marking, needs: Proposal | None) -> None:
        """Propose the marking's tag, and then those of its fields."""
        if marking.is_new:
            proposal = self._proposal(marking, needs)
            if proposal is None and marking.fallback:
                proposal = self._proposal(marking.fallback, needs)
            if proposal is None:
                self._skip(LeftAlone(marking.entry, "no_element", marking.cell))
                return
            self.proposals.append(proposal)
            needs = proposal
        for field in marking.fields:
            self._add(field, needs)

    def _proposal(self, marking: Marking, needs: Proposal | None) -> Proposal | None:
        """Return the proposal for one tag, or None if its place cannot be found in the source."""
        entry, cell, element = marking.entry, marking.cell, marking.element
        document = cell.content
        if not isinstance(document, Document) or document.locator is None:
            return None
        action: Action
        edits: list[Edit]
        if isinstance(element, Block):
            opening = document.locator.start_tag_of(element)
            if opening is None:
                return None
            action, edits = "add", [AddTag(opening.start, entry.tag)]
        else:
            opening = document.locator.start_tag_of(element.first_child) if element.first_child else cell.place
            if opening is None:
                return None
            action, edits = "wrap", self._wraps(marking, element, opening.start)
        if not edits:
            return None
        change = self._change(cell, opening.line, action, entry.pair)
        expected = None if entry.kind == "row" else cell.text
        return Proposal(change, edits, entry.parent or entry.tag, needs, expected)

    def _wraps(self, marking: Marking, element: NewElement, start: int) -> list[Edit]:
        """Return the wrappers for a marking that opens at ``start``, or none if the source's tags cross them."""
        source = self.checked.files[marking.cell.content.url].source.utf_8
        place = marking.cell.place
        span = place and balanced_range(source, start, place.end)
        if not span:
            return []
        wrap = Wrap(*span, element.name, _depth_of(marking.entry), marking.entry.tag)
        if element.flex_parent is None:
            return [wrap]
        whole = element.flex_parent.place
        outer_span = whole and balanced_range(source, whole.start, whole.end)
        if not outer_span:
            return []
        return [wrap, Wrap(*outer_span, element.name, _FLEX_ITEM, "")]

    def _link_marked_subpages(self) -> None:
        """Propose links to the sub-pages that have tags of their own already."""
        learned = self.checked.learned
        cells: list[Cell] = []
        for values in learned.standalone.values():
            cells += [value.cell for value in values]
        cells += [rows[0].cell for rows in learned.rows.values()]
        for cell in cells:
            if not isinstance(cell.content, Document):
                self._mark_link_to(cell.content.url)

    def _mark_link_to(self, url: str) -> Proposal | None:
        """Propose, once, to mark the link to a sub-page, without which the robot does not read it."""
        if url not in self._links:
            proposal = self._link_proposal(url)
            self._links[url] = proposal
            if proposal:
                self.proposals.append(proposal)
        return self._links[url]

    def _link_proposal(self, url: str) -> Proposal | None:
        tag = phrase("markup.continuation_tag")
        for fetched in self.checked.pages.fetched:
            document = fetched.layout() if fetched.page else None
            if document is None:
                continue
            # A menu may have the same link, and it comes before the section's own text.
            for link in reversed(_links_to(url, document, fetched)):
                place = document.locator and document.locator.start_tag_of(link)
                if place:
                    change = self._change(link, place.line, "add", (None, tag))
                    return Proposal(change, [AddTag(place.start, tag)], tag)
        return None

    def _skip(self, left: LeftAlone) -> None:
        entry = left.entry
        html = None
        if left.values and left.reason not in ("needs_link", "not_a_value"):
            html = rebuilt_html(entry.tag if entry.kind == "row" else None, left.values)
        if html is None:
            html = self.checked.context().sample(entry)
        change = self._change(left.cell, left.cell.line, "add", entry.pair)
        self.skipped.append(change.skipped(left.reason, html))

    def _change(self, cell: Cell, line: int | None, action: Action, pair: Pair) -> Change:
        parent, tag = pair
        path = self.checked.files[cell.content.url].path
        return Change(path, line, action, tag, parent, shortened(cell.text, LISTED_TEXT), self.checked.section.id)


def _depth_of(entry: Entry) -> int:
    if entry.kind == "row":
        return _ROW
    return _FIELD if entry.parent else _STANDALONE


def _links_to(url: str, document: Document, fetched: Fetched) -> list[Block]:
    """Return the page's links to an address: those in the section's own part of the page, if it has any."""
    links = []
    for block in document.blocks:
        if block.element != "a" or block.end <= block.start:
            continue
        href = block.attributes.get("href")
        if href and link_key(document, href) == place_key(url):
            links.append(block)
    parts = fetched.parts or ()
    own = [link for link in links if any(start <= link.start < end for start, end in parts)]
    return own or links


def _unreadable(checked: CheckedSection) -> Iterator[Skipped]:
    """Yield what the section gives only as a picture, a frame or a file, which has no text to put a tag on."""
    context, learned = checked.context(), checked.learned
    path = next((file.path for file in checked.files.values()), None)
    read = {*learned.standalone, *learned.rows, *learned.denied_rows, *checked.marks.standalone, *checked.marks.rows}
    for entry in context.scored:
        if entry.parent is not None or entry.tag in read:
            continue
        if any(unread.obstacle != "script" for unread in learned.unreadable.get(entry.tag, ())):
            html = f"<h3>{escape(wording_of(entry).heading)}</h3>\n{context.sample(entry)}"
            yield Skipped(path, None, "unreadable", entry.tag, None, "", checked.section.id, html)
