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
    own = context.pages.fetched[0]
    title, address = dict(context.section.title), standard_address("", context.section.id)
    for host, cause in context.pages.unverified_certificates.items():
        finding = context.findings.get_or_create("certificate-unverified", variant=cause, host=host)
        finding.add_occurrence(page_example(f"https://{host}/"))
    if context.pages.status == "missing":
        _report_missing(context)
    elif context.pages.status == "unreachable":
        finding = context.findings.get_or_create(
            "section-unreachable", title=title, outcome=own.outcome.value, http_status=own.http_status
        )
        finding.add_occurrence(page_example(own.url))
    else:
        if own.page and own.via != "standard":
            html = f'<a href="{address}">{title["ru"]}</a>'
            finding = context.findings.get_or_create("nonstandard-address", variant=own.via, address=address, html=html)
            finding.add_occurrence(page_example(own.url))
        _check_failed(context)
        _check_continuations(context)
        _check_encodings(context)


def _report_missing(context: AuditContext) -> None:
    own, address = context.pages.fetched[0], standard_address("", context.section.id)
    params = {"title": dict(context.section.title), "address": address, "html": context.template}
    if own.dead_link:
        params |= {"variant": "dead_link", "link": own.dead_link}
    elif not context.profile.owes_section(context.section):
        params |= {"variant": "conditional"}
    finding = context.findings.get_or_create("section-missing", (None, None), **params)
    finding.add_occurrence(page_example(own.dead_link or own.url)).add_points(100)


def _check_failed(context: AuditContext) -> None:
    # The cause to name is one that withholds the score, if there is any.
    for failed in sorted(context.pages.failed, key=lambda fetched: fetched.outcome in SITES_OWN_FAULT):
        finding = context.findings.get_or_create(
            "page-failed", outcome=failed.outcome.value, http_status=failed.http_status
        )
        finding.add_occurrence(page_example(failed.url, failed.referrer["snippet"] if failed.referrer else None))


def _check_continuations(context: AuditContext) -> None:
    for fetched in context.pages.fetched:
        if fetched.script_pager:
            was_pressed = context.pages.drawn and pattern("navigation.show_more").fullmatch(fold(fetched.script_pager))
            finding = context.findings.get_or_create("script-pager", control=fetched.script_pager)
            finding.add_occurrence(page_example(fetched.url)).params |= {"variant": "pressed"} if was_pressed else {}
    additional = context.pages.fetched[1:]
    paged = [f for f in additional if f.via == "pager" and f.page and has_markup(f.page, context.section.names)]
    for fetched in paged:
        html = continuation_html(fetched.url for fetched in paged[:MAX_EXAMPLES])
        context.findings.get_or_create("page-not-addref", html=html).add_occurrence(page_example(fetched.url))

    marked = [fetched for fetched in additional if fetched.via == phrase("markup.continuation_tag")]
    if len(marked) > (advised := int(phrase("markup.advised_continuations"))):
        for fetched in marked:
            context.findings.get_or_create("too-many-addref", advised=advised).add_occurrence(
                fetched.referrer or page_example(fetched.url)
            )


def _check_encodings(context: AuditContext) -> None:
    for page in context.pages.read:
        if declared := page.wrongly_declared_encoding:
            actual, declared = (name.replace("cp125", "windows-125") for name in (page.content.encoding, declared))
            html = f'<meta charset="{actual}">'
            context.findings.get_or_create(
                "encoding-mismatch", declared=declared, actual=actual, html=html
            ).add_occurrence(page_example(page.url))
