from itemadapter import ItemAdapter

from eduscrape.learn.unmarked.section import learn_section
from eduscrape.pipelines.base import SectionPipeline


class LearnRecords(SectionPipeline):
    """Read the data that the section publishes without markup."""

    async def process_section(self, item: ItemAdapter) -> None:
        item["learned"] = learn_section(item["pages"].fetched, item["section"], item["case"].marks)
        if item["options"].with_records:
            item["records"] += [record for data in item["learned"] for record in data.records]
