"""Handing a section's pages and sub-pages to the matcher."""

from collections.abc import Iterator

from eduscrape.audit.concealed_marks import concealed_marks
from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.extract.learned import Learned, Unread
from eduscrape.extract.marks import SectionMarks, read_marks
from eduscrape.extract.matcher import UnmarkedPage, learn_section, may_have_unmarked_data
from eduscrape.layout.cells import Cell
from eduscrape.layout.frame import Template
from eduscrape.markup.presence import has_markup
from eduscrape.markup.tree import build_tree


def read_items(
    pages: SectionPages, section: Section, catalogue: Catalogue, profile: Profile, template: Template
) -> tuple[AuditContext, Learned]:
    """The values as the pipelines will read them, for the spider to find the links and the name in."""
    context = AuditContext(section, catalogue, profile, pages, read_marks(build_tree(pages.read), section, catalogue))
    return context.shown, learn_pages(context, template)


def learn_pages(context: AuditContext, template: Template) -> Learned:
    context = context.shown
    subpages = context.pages.subpages
    failed = [sub for sub in subpages if not sub.page and sub.outcome not in NO_SUCH_PAGE]
    followed = {tag for sub in subpages for tag in sub.named_tags}.difference(*(sub.named_tags for sub in failed))
    learned = learn_section(
        _layouts(context), context.section, context.marks, template, followed, _additional_urls(context)
    )
    for sub in failed:
        learned.add_unreadable(sub.named_tags, Unread("unread", sub.url))
    learned.add_unreadable(_maybe_not_drawn(context, learned), Unread("script"))
    if any(fetched.has_unrun_code for fetched in (*context.pages.fetched, *subpages)):
        learned.add_unreadable((tag for parent, tag in context.section.entries if not parent), Unread("script"))
    learned.concealed = concealed_marks(context)
    return learned


def _additional_urls(context: AuditContext) -> set[str]:
    """As the links give them, since a page may have been reached through a redirect."""
    continuation = phrase("markup.continuation_tag")
    marked = (tag for page in context.pages.read for tag in page.tags if continuation in tag.signatures)
    return {url.partition("#")[0] for tag in marked for href in tag.hrefs if (url := tag.content.absolute(href))}


def _maybe_not_drawn(context: AuditContext, learned: Learned) -> set[str]:
    """The tags that may be in what the browser did not get. We cannot call them unpublished."""
    # An application that draws its own "not found" has answered, whatever else it failed to get.
    if context.pages.status == "missing" or not (drawings := [drawing for _, drawing in context.pages.drawings]):
        return set()
    marks = context.marks
    # Most pages call on some other host, so that counts only against a page that says nothing.
    is_silent = not (marks.rows or marks.standalone or learned.rows or learned.standalone or learned.denied_rows)
    is_partial = not context.pages.can_be_scored or any(
        drawing.outcome not in (Outcome.OK, *NO_SUCH_PAGE)
        or drawing.failed
        or drawing.more_left is not None
        or (drawing.refused and is_silent)
        for drawing in drawings
    )
    entries = (entry for entry in context.section.entries.values() if entry.parent is None)
    found = learned.rows.keys() | learned.standalone.keys()
    return {entry.tag for entry in entries if is_partial and entry.tag not in found and not marks.gives(entry)}


def _layouts(context: AuditContext) -> Iterator[UnmarkedPage]:
    section = context.section
    for index, fetched in enumerate(context.pages.fetched):
        if fetched.page and may_have_unmarked_data(fetched.page, section, context.marks, is_first=not index):
            yield from _layout(fetched)
    for fetched in context.pages.subpages:
        if page := fetched.page:
            is_marked = has_markup(page, section.names)
            yield from _layout(
                fetched, read_marks(build_tree([page]), section, context.catalogue) if is_marked else None
            )


def _layout(fetched: Fetched, marks: SectionMarks | None = None) -> Iterator[UnmarkedPage]:
    if document := fetched.layout():
        parts = [Cell(document, *span) for span in fetched.parts] if fetched.parts else None
        yield UnmarkedPage(document, parts, fetched.via == "pager", marks, fetched.concealed(document))
