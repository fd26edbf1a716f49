"""How the order wants information shown: as text, and with links that say what their files are."""

from collections.abc import Iterator, Mapping

from eduscrape.audit.clauses import clause_of
from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import shortened
from eduscrape.audit.section_pages import Fetched
from eduscrape.audit.verdict import Published
from eduscrape.catalogue.model import Entry, labels_of
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.frame import Template
from eduscrape.layout.ranges import Ranges
from eduscrape.markup.page import Page
from eduscrape.unmarked.unexplained_links import may_be_unexplained, unexplained_links


def check_pictures(context: AuditContext, published: Mapping[Entry, Published]) -> None:
    pictures = {}
    for entry, said in published.items():
        if entry.parent is None and said.reason == "picture" and isinstance(said.place, Block):
            pictures[entry] = said.place
    if not pictures or not context.pages.can_be_scored:
        return
    finding = context.findings.get_or_create(
        "picture-only",
        tags=[entry.tag for entry in pictures],
        items=labels_of(list(pictures)),
        clause=clause_of("picture-only"),
    )
    for picture in dict.fromkeys(pictures.values()):
        snippet = f'<img src="{shortened(picture.attributes.get("src") or "")}">'
        finding.add_occurrence({"url": picture.content.url, "line": None, "snippet": snippet})


def check_link_texts(context: AuditContext, template: Template) -> None:
    for fetched in (*context.pages.fetched, *context.pages.subpages):
        for link, href in _unexplained(fetched, context, template):
            snippet = f'<a href="{shortened(href)}">{shortened(link.text)}</a>'
            finding = context.findings.get_or_create("link-text-unclear", clause=clause_of("link-text-unclear"))
            finding.add_occurrence({"url": link.content.url, "line": link.line, "snippet": snippet})


def _unexplained(fetched: Fetched, context: AuditContext, template: Template) -> Iterator[tuple[Cell, str]]:
    """Yield the text and the address of each link that does not say what its file is."""
    if not fetched.page or not _may_have_unexplained(fetched.page, context):
        return
    document = fetched.layout()
    if document is None:
        return
    for link in unexplained_links(document, fetched.own_content(document, template), context.section):
        yield Cell(document, link.start, link.end), link.href


def _may_have_unexplained(page: Page, context: AuditContext) -> bool:
    # A marked record explains its own links, which spares reading the layout of most marked pages.
    row_tags = context.section.rows.keys()
    rows = Ranges(tag for tag in page.tags if not tag.depth and not row_tags.isdisjoint(tag.signatures))
    outside_rows = [link for link in page.content.links if not rows.holds(link.start, link.start)]
    return any(may_be_unexplained(page.content, link) for link in outside_rows)
