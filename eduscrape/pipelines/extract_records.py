from itemadapter import ItemAdapter

from eduscrape.audit.context import AuditContext
from eduscrape.extract.marks import read_marks
from eduscrape.extract.records import add_marked_units, extract_records
from eduscrape.layout.html.parsing import collection_paused
from eduscrape.pipelines.base import SectionPipeline


class ExtractRecords(SectionPipeline):
    """Read the tree as rows and values, which the audit judges and ``records`` holds."""

    async def process_section(self, item: ItemAdapter) -> None:
        section, catalogue = item["section"], item["options"].catalogue
        with collection_paused():
            marks = read_marks(item["tree"], section, catalogue)
            item["context"] = AuditContext(section, catalogue, item["site"].profile, item["pages"], marks)
            if item["options"].with_records:
                item["records"] = extract_records(item["context"].shown.marks, section)
                add_marked_units(item["records"], {page.url: page.layout for page in item["pages"].shown})
