"""What the law asks beyond the tags. These findings cost no points."""

from datetime import UTC, datetime

from eduscrape.audit.checks.freshness import check_freshness
from eduscrape.audit.checks.presentation import check_link_texts
from eduscrape.audit.checks.required_links import check_required_links
from eduscrape.audit.checks.school_meals import check_school_meals
from eduscrape.audit.context import AuditContext
from eduscrape.layout.frame import Template
from eduscrape.unmarked.learned import Learned


def check_requirements(context: AuditContext, learned: Learned, template: Template) -> None:
    context = context.shown
    check_required_links(context)
    check_link_texts(context, template)
    check_school_meals(context, template)
    check_freshness(context, learned, datetime.now(UTC).date())
