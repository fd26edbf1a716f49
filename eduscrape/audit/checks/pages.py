"""Where the section's pages are, and whether they could be read."""

from eduscrape.audit.case import Case
from eduscrape.audit.examples import page_example
from eduscrape.audit.findings import MAX_EXAMPLES
from eduscrape.audit.outcomes import SITES_OWN_FAULT
from eduscrape.audit.samples import continuation_html
from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import phrase
from eduscrape.markup.presence import has_markup


def check_pages(case: Case) -> None:
    own = case.pages.fetched[0]
    title, address = dict(case.section.title), standard_address("", case.section.id)
    if case.pages.status == "missing":
        finding = case.findings.open("section-missing", title=title, address=address, html=case.template)
        finding.note(page_example(own.url)).costs(100)
    elif case.pages.status == "unreachable":
        finding = case.findings.open(
            "section-unreachable", title=title, outcome=own.outcome.value, http_status=own.http_status
        )
        finding.note(page_example(own.url))
    else:
        if own.page and own.via != "standard":
            html = f'<a href="{address}">{title["ru"]}</a>'
            finding = case.findings.open("nonstandard-address", variant=own.via, address=address, html=html)
            finding.note(page_example(own.url))
        _check_failed(case)
        _check_continuations(case)
        _check_encodings(case)


def _check_failed(case: Case) -> None:
    # The cause to name is one that withholds the score, if there is any.
    for failed in sorted(case.pages.failed, key=lambda fetched: fetched.outcome in SITES_OWN_FAULT):
        finding = case.findings.open("page-failed", outcome=failed.outcome.value, http_status=failed.http_status)
        finding.note(page_example(failed.url, failed.referrer["snippet"] if failed.referrer else None))


def _check_continuations(case: Case) -> None:
    for fetched in case.pages.fetched:
        if fetched.script_pager:
            case.findings.open("script-pager", control=fetched.script_pager).note(page_example(fetched.url))
    additional = case.pages.fetched[1:]
    paged = [f for f in additional if f.via == "pager" and f.page and has_markup(f.page, case.section.names)]
    for fetched in paged:
        html = continuation_html(fetched.url for fetched in paged[:MAX_EXAMPLES])
        case.findings.open("page-not-addref", html=html).note(page_example(fetched.url))

    marked = [fetched for fetched in additional if fetched.via == phrase("markup.continuation_tag")]
    if len(marked) > (advised := int(phrase("markup.advised_continuations"))):
        for fetched in marked:
            case.findings.open("too-many-addref", advised=advised).note(fetched.referrer or page_example(fetched.url))


def _check_encodings(case: Case) -> None:
    for page in case.pages.read:
        if declared := page.wrongly_declared_encoding:
            actual, declared = (name.replace("cp125", "windows-125") for name in (page.content.encoding, declared))
            html = f'<meta charset="{actual}">'
            case.findings.open("encoding-mismatch", declared=declared, actual=actual, html=html).note(
                page_example(page.url)
            )
