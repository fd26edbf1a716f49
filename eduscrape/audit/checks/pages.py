"""Where the section's pages are, and whether they could be read."""

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example
from eduscrape.audit.findings import MAX_EXAMPLES
from eduscrape.audit.outcomes import SITES_OWN_FAULT
from eduscrape.audit.samples import continuation_html
from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import fold, pattern, phrase
from eduscrape.markup.presence import has_markup


def check_pages(context: AuditContext) -> None:
    _check_certificates(context)
    if context.pages.status == "missing":
        _report_missing(context)
    elif context.pages.status == "unreachable":
        _report_unreachable(context)
    else:
        _check_address(context)
        _check_failed(context)
        _check_script_pagers(context)
        _check_unmarked_pagers(context)
        _check_number_of_continuations(context)
        _check_encodings(context)


def _check_certificates(context: AuditContext) -> None:
    for host, cause in context.pages.unverified_certificates.items():
        finding = context.findings.get_or_create("certificate-unverified", variant=cause, host=host)
        finding.add_occurrence(page_example(f"https://{host}/"))


def _report_missing(context: AuditContext) -> None:
    own = context.pages.fetched[0]
    address = standard_address("", context.section.id)
    params = {"title": dict(context.section.title), "address": address, "html": context.template}
    if own.dead_link:
        params |= {"variant": "dead_link", "link": own.dead_link}
    elif not context.profile.owes_section(context.section):
        params |= {"variant": "conditional"}
    finding = context.findings.get_or_create("section-missing", (None, None), **params)
    finding.add_occurrence(page_example(own.dead_link or own.url)).add_points(100)


def _report_unreachable(context: AuditContext) -> None:
    own = context.pages.fetched[0]
    finding = context.findings.get_or_create(
        "section-unreachable", title=dict(context.section.title), outcome=own.outcome.value, http_status=own.http_status
    )
    finding.add_occurrence(page_example(own.url))


def _check_address(context: AuditContext) -> None:
    own = context.pages.fetched[0]
    if not own.page or own.via == "standard":
        return
    address = standard_address("", context.section.id)
    html = f'<a href="{address}">{context.section.title["ru"]}</a>'
    finding = context.findings.get_or_create("nonstandard-address", variant=own.via, address=address, html=html)
    finding.add_occurrence(page_example(own.url))


def _check_failed(context: AuditContext) -> None:
    # The cause to name is one that withholds the score, if there is any.
    for failed in sorted(context.pages.failed, key=lambda fetched: fetched.outcome in SITES_OWN_FAULT):
        finding = context.findings.get_or_create(
            "page-failed", outcome=failed.outcome.value, http_status=failed.http_status
        )
        link = failed.referrer["snippet"] if failed.referrer else None
        finding.add_occurrence(page_example(failed.url, link))


def _check_script_pagers(context: AuditContext) -> None:
    for fetched in context.pages.fetched:
        if not fetched.script_pager:
            continue
        finding = context.findings.get_or_create("script-pager", control=fetched.script_pager)
        finding.add_occurrence(page_example(fetched.url))
        if context.pages.drawn and pattern("navigation.show_more").fullmatch(fold(fetched.script_pager)):
            finding.params["variant"] = "pressed"


def _check_unmarked_pagers(context: AuditContext) -> None:
    """Report the marked pages that only a pager leads to, which the robot does not follow."""
    urls = []
    for fetched in context.pages.fetched[1:]:
        if fetched.via == "pager" and fetched.page and has_markup(fetched.page, context.section.names):
            urls.append(fetched.url)
    if not urls:
        return
    finding = context.findings.get_or_create("page-not-addref", html=continuation_html(urls[:MAX_EXAMPLES]))
    for url in urls:
        finding.add_occurrence(page_example(url))


def _check_number_of_continuations(context: AuditContext) -> None:
    marked = [fetched for fetched in context.pages.fetched[1:] if fetched.via == phrase("markup.continuation_tag")]
    advised = int(phrase("markup.advised_continuations"))
    if len(marked) <= advised:
        return
    finding = context.findings.get_or_create("too-many-addref", advised=advised)
    for fetched in marked:
        finding.add_occurrence(fetched.referrer or page_example(fetched.url))


def _check_encodings(context: AuditContext) -> None:
    for page in context.pages.read:
        if declared := page.wrongly_declared_encoding:
            actual, declared = (name.replace("cp125", "windows-125") for name in (page.content.encoding, declared))
            html = f'<meta charset="{actual}">'
            context.findings.get_or_create(
                "encoding-mismatch", declared=declared, actual=actual, html=html
            ).add_occurrence(page_example(page.url))
