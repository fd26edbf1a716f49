from itemadapter import ItemAdapter

from eduscrape.markup.counting import count_tags
from eduscrape.pipelines.base import SectionPipeline


class Count(SectionPipeline):
    """Step 4: count the tags by (parent, tag)."""

    async def process_section(self, item: ItemAdapter) -> None:
        item["counts"] = count_tags(item["tree"], item["options"].catalogue)
