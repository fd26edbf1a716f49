from itemadapter import ItemAdapter

from eduscrape.pipelines.base import SectionPipeline


class ReadValues(SectionPipeline):
    """Read the section's values, marked up or not, unless the spider has done so to find their links."""

    async def process_section(self, item: ItemAdapter) -> None:
        item.item.read_values()
