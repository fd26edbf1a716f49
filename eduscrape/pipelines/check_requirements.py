from datetime import UTC, datetime

from itemadapter import ItemAdapter

from eduscrape.audit.checks.freshness import check_freshness
from eduscrape.audit.checks.presentation import check_link_texts
from eduscrape.audit.checks.required_links import check_required_links
from eduscrape.audit.checks.school_meals import check_school_meals
from eduscrape.pipelines.base import SectionPipeline


class CheckRequirements(SectionPipeline):
    """Make the findings about what the law asks beyond the tags. They cost no points."""

    async def process_section(self, item: ItemAdapter) -> None:
        context = item["context"].shown
        check_required_links(context)
        check_link_texts(context, item["site"].template)
        check_school_meals(context, item["site"].template)
        check_freshness(context, item["learned"], datetime.now(UTC).date())
