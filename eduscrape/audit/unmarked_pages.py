"""Handing a section's pages and sub-pages to the matcher."""

from collections.abc import Iterator

from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import NO_SUCH_PAGE
from eduscrape.audit.section_pages import Fetched
from eduscrape.extract.learned import Learned
from eduscrape.extract.marks import SectionMarks, read_marks
from eduscrape.extract.matcher import UnmarkedPage, learn_section, may_have_unmarked_data
from eduscrape.layout.cells import Cell
from eduscrape.layout.frame import Template
from eduscrape.markup.presence import has_markup
from eduscrape.markup.tree import build_tree


def learn_pages(context: AuditContext, template: Template) -> Learned:
    subpages = context.pages.subpages
    unread = {tag for sub in subpages if not sub.page and sub.outcome not in NO_SUCH_PAGE for tag in sub.named_tags}
    followed = {tag for sub in subpages for tag in sub.named_tags} - unread
    learned = learn_section(_layouts(context), context.section, context.marks, template, followed)
    learned.add_unreadable(unread, "")
    return learned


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
        yield UnmarkedPage(document, parts, fetched.via == "pager", marks)
