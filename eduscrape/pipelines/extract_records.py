from itemadapter import ItemAdapter

from eduscrape.extract.records import add_marked_units, extract_records
from eduscrape.pipelines.base import SectionPipeline
from eduscrape.unmarked.learned_records import learned_records


class ExtractRecords(SectionPipeline):
    """Turn the values into the rows of ``records``."""

    async def process_section(self, item: ItemAdapter) -> None:
        if not item["options"].with_records:
            return
        marks = item["context"].shown.marks.without(item["learned"].forbidden_marks)
        marked = extract_records(marks, item["section"])
        add_marked_units(marked, {page.url: page.layout for page in item["pages"].shown})
        item["records"] = marked + learned_records(item["learned"], item["section"])
