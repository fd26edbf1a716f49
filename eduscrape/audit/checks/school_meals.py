"""What a state primary school must say of its meals. The recommendations have no tags for it, so it costs no points."""

from urllib.parse import unquote

from eduscrape.audit.clauses import citation, requirements
from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example
from eduscrape.audit.outcomes import NO_SUCH_PAGE
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.layout.frame import Template


def check_school_meals(context: AuditContext, template: Template) -> None:
    rules, profile, pages = requirements("school_meals"), context.profile, context.pages
    is_state = profile.holds("state_run")
    if context.section.id != rules["section"] or not profile.holds("general_school") or is_state is False:
        return
    is_read_whole = pages.can_be_scored and all(page.page or page.outcome in NO_SUCH_PAGE for page in pages.subpages)
    if not pages.read or not is_read_whole:
        return
    text = _words_of(context, template)
    for code, clause in rules["clauses"].items():
        if not pattern(f"catering.{code}").search(text):
            finding = context.findings.get_or_create(code, clause=citation({"act": rules["act"], "clause": clause}))
            finding.add_occurrence(page_example(pages.fetched[0].url))
            if not is_state:  # Its name does not tell whether it is the state's.
                finding.severity = "notice"


def _words_of(context: AuditContext, template: Template) -> str:
    """The section's own text, and the addresses of its links and frames, folded."""
    pieces = []
    for fetched in (*context.pages.fetched, *context.pages.subpages):
        if fetched.page and (layout := fetched.layout()):
            pieces += fetched.page.frames
            for cell in fetched.own_content(layout, template):
                pieces += [cell.text, *map(unquote, cell.hrefs)]
    return "\n".join(map(fold, pieces))
