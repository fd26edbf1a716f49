from itemadapter import ItemAdapter

from eduscrape.markup.tree import build_tree
from eduscrape.pipelines.base import SectionPipeline


class BuildTree(SectionPipeline):
    """Step 3: link each marked tag to its nearest marked ancestor."""

    async def process_section(self, item: ItemAdapter) -> None:
        item["tree"] = build_tree(item["pages"].read)
