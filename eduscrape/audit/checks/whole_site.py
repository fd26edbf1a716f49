"""What concerns the whole site. One of its sections tells of it."""

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example


def check_whole_site(context: AuditContext) -> None:
    if not context.pages.speaks_for_site:
        return
    if context.profile.is_guess and context.pages.read:
        context.findings.get_or_create("profile-unknown").add_occurrence(page_example(context.pages.fetched[0].url))
    for host, cause in context.pages.unverified_certificates.items():
        finding = context.findings.get_or_create("certificate-unverified", variant=cause, host=host)
        finding.add_occurrence(page_example(f"https://{host}/"))
