from itemadapter import ItemAdapter

from eduscrape.extract.older_tags import with_older_tags
from eduscrape.extract.unmarked_fields import add_unmarked_fields
from eduscrape.markup.tree import build_tree
from eduscrape.pipelines.base import SectionPipeline


class ReadOlderTags(SectionPipeline):
    """Add the data of older editions' tags to the records, and then what their rows show with no tag at all."""

    async def process_section(self, item: ItemAdapter) -> None:
        context = item["context"].shown
        if item["options"].with_records:
            tree = build_tree(context.pages.read) if item["pages"].drawn else item["tree"]
            item["records"] = with_older_tags(item["records"], tree, context.marks, context.section, context.catalogue)
            add_unmarked_fields(item["records"], item["learned"].untagged)
