"""Under ``render=auto``: what scripts drew, which the robot does not see, and what they could not draw."""

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example, shortened
from eduscrape.audit.outcomes import SITES_OWN_FAULT, Outcome


def check_drawn(context: AuditContext) -> None:
    _check_drawn_content(context)
    # The gravest cause comes first, since it words the finding.
    _check_outcomes(context)
    _check_more_left(context)
    _check_requests(context)


def _check_drawn_content(context: AuditContext) -> None:
    pages = context.pages
    for fetched in pages.drawn or ():
        if fetched.sent:
            context.findings.get_or_create("script-drawn").add_occurrence(page_example(fetched.url))
    own = pages.fetched[0]
    if own.is_in_drawn_menu and not pages.drawn:
        context.findings.get_or_create("script-drawn", variant="menu").add_occurrence(page_example(own.url))


def _check_outcomes(context: AuditContext) -> None:
    """Report the pages that the browser could not finish, or that only it found and that could not be read."""
    pages = context.pages
    outcomes = [(fetched.url, drawing.outcome) for fetched, drawing in pages.drawings if fetched.page]
    outcomes += [(fetched.url, fetched.outcome) for fetched in pages.shown[len(pages.fetched) :]]
    for url, outcome in outcomes:
        if outcome != Outcome.OK and outcome not in SITES_OWN_FAULT:
            context.findings.get_or_create("drawn-in-part", outcome=outcome.value).add_occurrence(page_example(url))


def _check_more_left(context: AuditContext) -> None:
    for fetched, drawing in context.pages.drawings:
        if drawing.more_left is not None:
            finding = context.findings.get_or_create("drawn-in-part", variant="more")
            finding.add_occurrence(page_example(fetched.url, drawing.more_left or None))


def _check_requests(context: AuditContext) -> None:
    for fetched, drawing in context.pages.drawings:
        for url in drawing.failed:
            _report_request(context, "failed", url, fetched.url)
    for fetched, drawing in context.pages.drawings:
        for url in drawing.refused:
            _report_request(context, "refused", url, fetched.url)


def _report_request(context: AuditContext, variant: str, url: str, page_url: str) -> None:
    finding = context.findings.get_or_create("drawn-in-part", variant=variant, link=shortened(url))
    finding.add_occurrence(page_example(page_url, shortened(url)))
