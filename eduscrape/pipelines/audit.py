from itemadapter import ItemAdapter

from eduscrape.audit.section import audit_section
from eduscrape.pipelines.base import SectionPipeline


class Audit(SectionPipeline):
    """Make the findings and the score."""

    async def process_section(self, item: ItemAdapter) -> None:
        item["audit_result"] = audit_section(item["context"], item["options"].lang, item["learned"], item["links"])
