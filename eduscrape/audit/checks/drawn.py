"""Under ``render=auto``: what scripts drew, which the robot does not see, and what they could not draw."""

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example, shortened
from eduscrape.audit.outcomes import SITES_OWN_FAULT, Outcome


def check_drawn(context: AuditContext) -> None:
    pages, findings = context.pages, context.findings
    own = pages.fetched[0]
    for fetched in pages.drawn or ():
        if fetched.sent:
            findings.get_or_create("script-drawn").add_occurrence(page_example(fetched.url))
    if own.is_in_drawn_menu and not pages.drawn:
        findings.get_or_create("script-drawn", variant="menu").add_occurrence(page_example(own.url))

    # The gravest cause comes first, since it words the finding.
    outcomes = [(f, f.outcome) for f in pages.shown[len(pages.fetched) :]]
    for fetched, outcome in (*((f, drawing.outcome) for f, drawing in pages.drawings if f.page), *outcomes):
        if outcome != Outcome.OK and outcome not in SITES_OWN_FAULT:
            findings.get_or_create("drawn-in-part", outcome=outcome.value).add_occurrence(page_example(fetched.url))
    for fetched, drawing in pages.drawings:
        if drawing.more_left is not None:
            finding = findings.get_or_create("drawn-in-part", variant="more")
            finding.add_occurrence(page_example(fetched.url, drawing.more_left or None))
    for variant in ("failed", "refused"):
        for fetched, drawing in pages.drawings:
            for url in getattr(drawing, variant):
                finding = findings.get_or_create("drawn-in-part", variant=variant, link=shortened(url))
                finding.add_occurrence(page_example(fetched.url, shortened(url)))
