"""Reading the values of a section's pages and sub-pages, with markup and without."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from eduscrape.audit.concealed_marks import concealed_marks
from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.corrections.corrector import Corrector
from eduscrape.corrections.file import Correction
from eduscrape.corrections.pieces import ShownPage
from eduscrape.extract.marks import SectionMarks, read_marks
from eduscrape.layout.cells import Cell
from eduscrape.layout.frame import Template
from eduscrape.markup.presence import has_markup
from eduscrape.markup.tree import build_tree
from eduscrape.unmarked.learned import Learned, Unread
from eduscrape.unmarked.section import UnmarkedPage, learn_section, may_have_unmarked_data


def read_values(
    pages: SectionPages,
    section: Section,
    catalogue: Catalogue,
    profile: Profile,
    template: Template,
    corrections: Sequence[Correction],
) -> tuple[AuditContext, Learned]:
    """Return a section's marked values, and what it publishes without markup."""
    context = AuditContext(section, catalogue, profile, pages, read_marks(build_tree(pages.read), section, catalogue))
    return context, learn_pages(context, template, corrections)


def learn_pages(context: AuditContext, template: Template, corrections: Sequence[Correction]) -> Learned:
    """Return what a visitor can read in the section beyond its markup, as the section's corrections amend it."""
    context = context.shown
    if not corrections:
        return _read_pages(context, template)
    has_quotations = any(correction.verdict in ("published", "wrong") for correction in corrections)
    corrector = Corrector(corrections, context.section, shown_pages(context, template) if has_quotations else [])
    # With a wrong tag set aside, the reader looks for the item as if there were none.
    forbidden_marks = corrector.forbidden_marks(context.marks)
    context = replace(context, marks=context.marks.without(forbidden_marks))
    learned = _read_pages(context, template)
    learned.forbidden_marks = forbidden_marks
    corrector.correct(learned, context.marks)
    return learned


def shown_pages(context: AuditContext, template: Template) -> list[ShownPage]:
    """Return the pages that a correction can quote."""
    pages = []
    for fetched in (*context.pages.fetched, *context.pages.subpages):
        if fetched.page and (document := fetched.layout()):
            pages.append(ShownPage(document, fetched.own_content(document, template), fetched.html))
    return pages


def _read_pages(context: AuditContext, template: Template) -> Learned:
    subpages = context.pages.subpages
    failed = [sub for sub in subpages if not sub.page and sub.outcome not in NO_SUCH_PAGE]
    followed = {tag for sub in subpages for tag in sub.named_tags}.difference(*(sub.named_tags for sub in failed))
    learned = learn_section(
        _unmarked_pages(context), context.section, context.marks, template, followed, _additional_urls(context)
    )
    for sub in failed:
        learned.add_unreadable(sub.named_tags, Unread("unread", sub.url))
    if _was_drawn_in_part(context, learned):
        learned.add_unreadable(_tags_not_found(context, learned), Unread("script"))
    if any(fetched.has_unrun_code for fetched in (*context.pages.fetched, *subpages)):
        learned.add_unreadable((tag for parent, tag in context.section.entries if not parent), Unread("script"))
    learned.concealed = concealed_marks(context)
    return learned


def _additional_urls(context: AuditContext) -> set[str]:
    """Return the additional pages' addresses as the links give them, before any redirect."""
    continuation = phrase("markup.continuation_tag")
    urls = set()
    for page in context.pages.read:
        for tag in page.tags:
            if continuation in tag.signatures:
                urls |= {page.content.absolute(href) for href in tag.hrefs}
    return {url.partition("#")[0] for url in urls if url}


def _was_drawn_in_part(context: AuditContext, learned: Learned) -> bool:
    """Return whether the browser may have missed some of the content, which we then cannot call unpublished."""
    drawings = [drawing for _, drawing in context.pages.drawings]
    # An application that draws its own "not found" has answered, whatever else it failed to get.
    if context.pages.status == "missing" or not drawings:
        return False
    marks = context.marks
    # Most pages call on some other host, so that counts only against a page that says nothing.
    is_silent = not (marks.rows or marks.standalone or learned.rows or learned.standalone or learned.denied_rows)
    for drawing in drawings:
        if drawing.outcome not in (Outcome.OK, *NO_SUCH_PAGE) or drawing.failed or drawing.more_left is not None:
            return True
        if drawing.refused and is_silent:
            return True
    return not context.pages.can_be_scored


def _tags_not_found(context: AuditContext, learned: Learned) -> list[str]:
    found = learned.rows.keys() | learned.standalone.keys()
    entries = (entry for entry in context.section.entries.values() if entry.parent is None)
    return [entry.tag for entry in entries if entry.tag not in found and not context.marks.gives(entry)]


def _unmarked_pages(context: AuditContext) -> Iterator[UnmarkedPage]:
    section = context.section
    for index, fetched in enumerate(context.pages.fetched):
        if fetched.page and may_have_unmarked_data(fetched.page, section, context.marks, index):
            yield from _with_layout(fetched)
    for fetched in context.pages.subpages:
        if fetched.page and has_markup(fetched.page, section.names):
            yield from _with_layout(fetched, read_marks(build_tree([fetched.page]), section, context.catalogue))
        else:
            yield from _with_layout(fetched)


def _with_layout(fetched: Fetched, marks: SectionMarks | None = None) -> Iterator[UnmarkedPage]:
    if document := fetched.layout():
        parts = [Cell(document, *span) for span in fetched.parts] if fetched.parts else None
        yield UnmarkedPage(document, parts, fetched.via, marks, fetched.concealed(document))
