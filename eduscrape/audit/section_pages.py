"""The pages of one section, as the spider found them."""

from dataclasses import dataclass, field

from eduscrape.audit.outcomes import NO_SUCH_PAGE, SITES_OWN_FAULT, Outcome
from eduscrape.audit.record_parts import DocumentEntry, Example, PageEntry, Status
from eduscrape.documents.file_tables import Attachment
from eduscrape.documents.inspection import Signature
from eduscrape.files.decoding import Decoded
from eduscrape.files.spool import Spool, Spooled
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.layout.html.concealment import concealed_blocks
from eduscrape.layout.html.page_source import PageSource
from eduscrape.markup.page import Page


@dataclass(frozen=True)
class Drawing:
    """How a page fared in the browser."""

    outcome: Outcome
    #: The page as it was sent, if the scripts changed it. The page that has this drawing is then the drawn one.
    sent: "Fetched | None" = None
    #: The scripts and data that it asked for in vain: the site's own, and other hosts'.
    failed: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    #: If it would have grown further, the text of the control that offered more. It is empty for scrolling.
    more_left: str | None = None


@dataclass
class Fetched:
    """One attempt to read a page."""

    url: str
    outcome: Outcome
    http_status: int | None = None
    page: Page | None = None
    #: In memory or on disk. Read it with ``source()`` and ``layout()``.
    body: PageSource | Spooled[PageSource] | None = None
    via: str = "standard"
    #: The link that led here.
    referrer: Example | None = None
    #: The text of a control that loads more rows by a script.
    script_pager: str | None = None
    #: For a section that is a part of a shared page, its ranges in the text of the page's layout, starting with the
    #: heading that names it. None means the whole page.
    parts: list[tuple[int, int]] | None = None
    #: For a sub-page, the tags that the text of the link to it named.
    named_tags: tuple[str, ...] = ()
    #: None unless the page was opened in the browser.
    drawing: Drawing | None = None
    #: The address that led to no page. For a section that is missing, it is the menu's link, if the menu has one.
    dead_link: str | None = None
    #: Whether it is a local file whose server code, which we do not run, may print more.
    has_unrun_code: bool = False
    #: Whether only a menu that a script draws leads here.
    is_in_drawn_menu: bool = False

    @property
    def sent(self) -> "Fetched | None":
        """If this is what a script drew, the page as it was sent."""
        return self.drawing.sent if self.drawing and self.page else None

    @property
    def html(self) -> bytes:
        """The source in UTF-8, or nothing if the page was not read."""
        source = self.source()
        return source.utf_8 if source else b""

    def source(self) -> Decoded | None:
        """Return the page's source, or None if it was not read or not kept."""
        body = self._body_in_memory()
        return body.decoded if body else None

    def layout(self) -> Document | None:
        """Return the page as a browser shows it. Other sections may hold the same object, so it must not be changed."""
        body = self._body_in_memory()
        if not body:
            return None
        if self.sent:
            body.layout.locator = None  # What was drawn stands in no file, so it has no lines and cannot be patched.
        return body.layout

    def put_away(self, spool: Spool) -> None:
        """Let the source and the layout wait on disk. A page that several sections share stays in memory."""
        if isinstance(self.body, PageSource) and not self.parts:
            self.body = spool.store(self.body, self.body.size)

    def _body_in_memory(self) -> PageSource | None:
        if isinstance(self.body, Spooled):
            self.body = self.body.load()
        return self.body

    def own_content(self, layout: Document, template: Template) -> list[Cell]:
        """Return the ranges of its layout that belong to the section, without the site's frame."""
        parts = [Cell(layout, *span) for span in self.parts] if self.parts else [layout.blocks[0]]
        return without(parts, frame_of(layout, template))

    def concealed(self, layout: Document) -> list[Block]:
        """Return the hidden blocks of its layout that no control shows. What the section's own tab opens is shown."""
        blocks = concealed_blocks(layout)
        panels = [Cell(layout, *span) for span in self.parts or ()]
        return [block for block in blocks if not any(map(block.holds, panels))]

    def entry(self) -> PageEntry:
        return {"url": self.url, "via": self.via, "outcome": self.outcome.value, "http_status": self.http_status}


@dataclass(frozen=True)
class RequiredLinks:
    """Which of the links that every site must have were not found."""

    home_url: str
    lacks_index: bool
    #: The host of each.
    lacking_ministries: tuple[str, ...]


@dataclass(frozen=True)
class LinkedDocument:
    """A file that the section links to, and what was found in it."""

    #: As the link gives it, without its fragment and before any redirect.
    url: str
    outcome: Outcome
    #: Told from the bytes: ``pdf``, ``docx``, ``xlsx`` and so on.
    format: str | None = None
    size: int | None = None
    sha256: str | None = None
    has_text: bool | None = None
    signature: Signature | None = None
    #: What ``read_attachment`` gave, if the section may hold rows and the file could be read.
    content: Attachment | None = None
    #: The catalogue tag, marked or learned, whose link it is.
    tag: str | None = None
    #: The link that led here. Its snippet is the link's text.
    referrer: Example | None = None
    #: The row tag of which ``tag`` is a field.
    parent: str | None = None
    #: Whether it is a PDF whose permissions forbid copying its text.
    forbids_copying: bool = False

    def entry(self) -> DocumentEntry:
        return {
            "url": self.url,
            "tag": self.tag,
            "outcome": self.outcome.value,
            "format": self.format,
            "bytes": self.size,
            "sha256": self.sha256,
            "text": self.has_text,
            "signature": self.signature,
        }


@dataclass
class SectionPages:
    """The section's own page first. There are none if the section does not apply."""

    fetched: list[Fetched] = field(default_factory=list)
    #: The same as a visitor sees them, and any that only drawn links lead to. None if no script changed anything.
    drawn: list[Fetched] | None = None
    #: The pages behind links that name the section's items. The regulator's robot does not follow such links, so
    #: they have no say in the status, the counts or the score.
    subpages: list[Fetched] = field(default_factory=list)
    #: For each checked section that has exchanged tags with this one, where it holds each such tag.
    neighbours: dict[str, dict[str, Example]] = field(default_factory=dict)
    #: Where its pages give the items of other sections, or its own in their frame.
    misplaced: dict[str, Example] = field(default_factory=dict)
    #: Where the site gives this section's items out of place.
    elsewhere: dict[str, Example] = field(default_factory=dict)
    #: For each host whose certificate does not verify, the cause. A host is told of in one section only.
    unverified_certificates: dict[str, str] = field(default_factory=dict)
    #: The catalogue's first section tells of them, if the home page was read.
    required_links: RequiredLinks | None = None
    #: None unless ``documents=yes``.
    documents: list[LinkedDocument] | None = None

    def discard_sources(self) -> None:
        """Free the memory and the temporary files that the sources take."""
        for attempt in self.attempts:
            if isinstance(attempt.body, Spooled):
                attempt.body.delete()
            attempt.body = None

    @property
    def attempts(self) -> list[Fetched]:
        return [*self.fetched, *(self.drawn or ()), *self.subpages]

    @property
    def shown(self) -> list[Fetched]:
        """The pages as a visitor sees them."""
        return self.drawn or self.fetched

    @property
    def drawings(self) -> list[tuple[Fetched, Drawing]]:
        return [(attempt, attempt.drawing) for attempt in (*self.shown, *self.subpages) if attempt.drawing]

    @property
    def read(self) -> list[Page]:
        return [attempt.page for attempt in self.fetched if attempt.page]

    @property
    def failed(self) -> list[Fetched]:
        return [attempt for attempt in self.fetched if attempt.outcome != Outcome.OK]

    @property
    def status(self) -> Status:
        if not self.fetched:
            return "not_applicable"
        if self.fetched[0].outcome in NO_SUCH_PAGE:
            return "missing"
        if self.fetched[0].outcome not in (Outcome.OK, Outcome.INTERRUPTED, Outcome.INTERNAL_ERROR):
            return "unreachable"
        return "incomplete" if self.failed else "checked"

    @property
    def can_be_scored(self) -> bool:
        """False if the tags might be on a page that we could not read."""
        return self.status not in ("not_applicable", "unreachable") and all(
            attempt.outcome in SITES_OWN_FAULT for attempt in self.failed
        )
