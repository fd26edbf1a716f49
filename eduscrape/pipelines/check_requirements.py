from itemadapter import ItemAdapter

from eduscrape.audit.requirements import check_requirements
from eduscrape.pipelines.base import SectionPipeline


class CheckRequirements(SectionPipeline):
    """Make the findings about what the law asks beyond the tags. They cost no points."""

    async def process_section(self, item: ItemAdapter) -> None:
        check_requirements(item["context"], item["learned"], item["site"].template)
