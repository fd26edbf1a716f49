"""What a state primary school must say of its meals. The recommendations have no tags for it, so it costs no points."""

from urllib.parse import unquote

from eduscrape.audit.clauses import citation, requirements
from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example
from eduscrape.audit.outcomes import NO_SUCH_PAGE
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.layout.frame import Template


def check_school_meals(context: AuditContext, template: Template) -> None:
    rules = requirements("school_meals")
    is_state = context.profile.holds("state_run")
    if context.section.id != rules["section"] or not context.profile.holds("general_school") or is_state is False:
        return
    if not _is_read_whole(context):
        return
    text = _folded_text(context, template)
    for code, clause in rules["clauses"].items():
        if pattern(f"catering.{code}").search(text):
            continue
        finding = context.findings.get_or_create(code, clause=citation({"act": rules["act"], "clause": clause}))
        finding.add_occurrence(page_example(context.pages.fetched[0].url))
        if not is_state:  # Its name does not tell whether it is the state's.
            finding.severity = "notice"


def _is_read_whole(context: AuditContext) -> bool:
    pages = context.pages
    if not pages.read or not pages.can_be_scored:
        return False
    return all(subpage.page or subpage.outcome in NO_SUCH_PAGE for subpage in pages.subpages)


def _folded_text(context: AuditContext, template: Template) -> str:
    """Return the section's own text, and the addresses of its links and frames."""
    pieces = []
    for fetched in (*context.pages.fetched, *context.pages.subpages):
        if fetched.page and (layout := fetched.layout()):
            pieces += fetched.page.frames
            for cell in fetched.own_content(layout, template):
                pieces += [cell.text, *map(unquote, cell.hrefs)]
    return "\n".join(map(fold, pieces))
