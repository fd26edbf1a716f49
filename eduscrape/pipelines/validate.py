from itemadapter import ItemAdapter

from eduscrape.markup.validation import validate_counts
from eduscrape.pipelines.base import SectionPipeline


class Validate(SectionPipeline):
    """Step 5: record the groups that are in use and belong to the section."""

    async def process_section(self, item: ItemAdapter) -> None:
        catalogue, profile = item["options"].catalogue, item["site"].profile
        item["validated"] = validate_counts(item["counts"], item["section"].id, catalogue, profile)
