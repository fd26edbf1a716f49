from itemadapter import ItemAdapter

from eduscrape.audit.unmarked_pages import learn_pages
from eduscrape.extract.records import learned_records
from eduscrape.pipelines.base import SectionPipeline


class LearnRecords(SectionPipeline):
    """Read the data that the section publishes without markup."""

    async def process_section(self, item: ItemAdapter) -> None:
        item["learned"] = learn_pages(item["context"], item["site"].template)
        if item["options"].with_records:
            item["records"] += learned_records(item["learned"], item["section"])
