"""The proposals that add tags to what a section publishes without them."""

from collections.abc import Iterator
from html import escape

from eduscrape.catalogue.phrases import phrase
from eduscrape.extract.headings import wording_of
from eduscrape.extract.suggestion import rebuilt_html
from eduscrape.fix.change_list import Action, Change, Skipped, shortened
from eduscrape.fix.edits import AddTag, Edit, Proposal, Wrap
from eduscrape.fix.placement import LeftAlone, Marking, plan_markup
from eduscrape.fix.site_pages import CheckedSection, same_page
from eduscrape.fix.source_elements import balanced_range
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.html.reader import read_html

# Of wrappers round the same text, the lesser is outside.
_SHIELD, _STANDALONE, _ROW, _FIELD = range(4)


def propose_insertions(checked: CheckedSection) -> tuple[list[Proposal], list[Skipped]]:
    return _Inserter(checked).propose()


class _Inserter:
    def __init__(self, checked: CheckedSection) -> None:
        self.checked = checked
        self.proposals: list[Proposal] = []
        self.skipped: list[Skipped] = []
        self._links: dict[str, Proposal | None] = {}

    def propose(self) -> tuple[list[Proposal], list[Skipped]]:
        checked, context = self.checked, self.checked.context()
        plan = plan_markup(context, checked.learned)
        for marking in plan.markings:
            url = marking.cell.content.url
            link = self._link_to(url) if self._is_subpage(url) else None
            if self._is_subpage(url) and link is None:
                self._skip(LeftAlone(marking.entry, "not_linked", marking.cell))
            else:
                self._add(marking, link)
        cells = [value.cell for values in checked.learned.standalone.values() for value in values]
        for cell in (*cells, *(rows[0].cell for rows in checked.learned.rows.values())):
            if not isinstance(cell.content, Document):  # A sub-page that is marked up already.
                self._link_to(cell.content.url)
        for left in plan.left_alone:
            self._skip(left)
        self.skipped += _unreadable(checked)
        return self.proposals, self.skipped

    def _add(self, marking: Marking, needs: Proposal | None) -> None:
        entry = marking.entry
        if marking.is_new:
            options = ((option, self._edits(option)) for option in (marking, marking.fallback) if option)
            chosen, placed = next(((option, placed) for option, placed in options if placed), (marking, None))
            cell = chosen.cell
            if placed is None:
                self._skip(LeftAlone(entry, "no_element", cell))
                return
            edits, line = placed
            action: Action = "add" if isinstance(edits[0], AddTag) else "wrap"
            change = Change(
                self._path(cell), line, action, entry.tag, entry.parent, shortened(cell.text), self.checked.section.id
            )
            needs = Proposal(
                change, edits, entry.parent or entry.tag, needs, None if entry.kind == "row" else cell.text
            )
            self.proposals.append(needs)
        for own in marking.fields:
            self._add(own, needs)

    def _edits(self, marking: Marking) -> tuple[list[Edit], int] | None:
        """With the line that they are on."""
        document, element, tag = marking.cell.content, marking.element, marking.entry.tag
        if not isinstance(document, Document) or document.locator is None:
            return None
        if isinstance(element, Block):
            start_tag = document.locator.start_tag_of(element)
            return ([AddTag(start_tag.start, tag)], start_tag.line) if start_tag else None
        place = marking.cell.place
        opening = document.locator.start_tag_of(element.first_child) if element.first_child else place
        source = self.checked.files[document.url].source.utf_8
        if place is None or opening is None or (span := balanced_range(source, opening.start, place.end)) is None:
            return None
        depth = _ROW if marking.entry.kind == "row" else _FIELD if marking.entry.parent else _STANDALONE
        edits: list[Edit] = [Wrap(*span, element.name, depth, tag)]
        if element.shield:
            whole = element.shield.place
            if whole is None or (outer := balanced_range(source, whole.start, whole.end)) is None:
                return None
            edits.append(Wrap(*outer, element.name, _SHIELD, ""))
        return edits, opening.line

    def _is_subpage(self, url: str) -> bool:
        return any(fetched.url == url for fetched in self.checked.pages.subpages)

    def _link_to(self, url: str) -> Proposal | None:
        """The robot reads a sub-page only if the link to it is marked."""
        if url not in self._links:
            self._links[url] = next(self._marked_links(url), None)
            self.proposals += filter(None, [self._links[url]])
        return self._links[url]

    def _marked_links(self, url: str) -> Iterator[Proposal]:
        tag = phrase("markup.continuation_tag")
        for fetched in (fetched for fetched in self.checked.pages.fetched if fetched.page):
            document = read_html(self.checked.files[fetched.url].utf_8, fetched.url)
            links = (b for b in document.blocks if b.element == "a" and b.end > b.start and b.attributes.get("href"))
            same = [
                b for b in links if same_page(document.absolute(b.attributes["href"] or "") or "") == same_page(url)
            ]
            own = [b for b in same if any(start <= b.start < end for start, end in fetched.parts or ())]
            # A menu may have the same link, and it comes before the section's own text.
            for block in reversed(own or same):
                if document.locator and (place := document.locator.start_tag_of(block)):
                    change = Change(
                        self._path(block), place.line, "add", tag, None, shortened(block.text), self.checked.section.id
                    )
                    yield Proposal(change, [AddTag(place.start, tag)], tag)

    def _skip(self, left: LeftAlone) -> None:
        entry, cell = left.entry, left.cell
        html = rebuilt_html(entry.tag if entry.kind == "row" else None, left.values) if left.values else None
        if left.reason in ("needs_link", "not_a_value") or html is None:
            html = self.checked.context().sample(entry)
        self.skipped.append(
            Skipped(
                self._path(cell),
                cell.line,
                left.reason,
                entry.tag,
                entry.parent,
                shortened(cell.text),
                self.checked.section.id,
                html,
            )
        )

    def _path(self, cell: Cell) -> str:
        return self.checked.files[cell.content.url].path


def _unreadable(checked: CheckedSection) -> Iterator[Skipped]:
    """What the section gives only as a picture, a frame or a file has no text to put a tag on."""
    context, learned = checked.context(), checked.learned
    path = next((file.path for file in checked.files.values()), None)
    read = {*learned.standalone, *learned.rows, *learned.denied_rows, *checked.marks.standalone, *checked.marks.rows}
    for entry in context.scored:
        is_out_of_reach = any(unread.obstacle != "script" for unread in learned.unreadable.get(entry.tag, ()))
        if entry.parent is None and is_out_of_reach and entry.tag not in read:
            html = f"<h3>{escape(wording_of(entry).heading)}</h3>\n{context.sample(entry)}"
            yield Skipped(path, None, "unreadable", entry.tag, None, "", checked.section.id, html)
