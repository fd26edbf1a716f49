from itemadapter import ItemAdapter

from eduscrape.extract.older_tags import with_older_tags
from eduscrape.pipelines.base import SectionPipeline


class ReadOlderTags(SectionPipeline):
    """Add the data of older editions' tags to the records."""

    async def process_section(self, item: ItemAdapter) -> None:
        context = item["context"]
        if item["options"].with_records:
            item["records"] = with_older_tags(
                item["records"], item["tree"], context.marks, context.section, context.catalogue
            )
