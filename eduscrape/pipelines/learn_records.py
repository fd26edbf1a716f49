from collections.abc import Iterator

from itemadapter import ItemAdapter

from eduscrape.audit.section_pages import SectionPages
from eduscrape.catalogue.model import Section
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.matcher import UnmarkedPage, learn_section, may_have_unmarked_data
from eduscrape.extract.records import learned_records
from eduscrape.layout.html.reader import read_html
from eduscrape.pipelines.base import SectionPipeline


class LearnRecords(SectionPipeline):
    """Read the data that the section publishes without markup."""

    async def process_section(self, item: ItemAdapter) -> None:
        section, marks = item["section"], item["context"].marks
        item["learned"] = learn_section(_layouts(item["pages"], section, marks), section, marks)
        if item["options"].with_records:
            item["records"] += learned_records(item["learned"], section)


def _layouts(pages: SectionPages, section: Section, marks: SectionMarks) -> Iterator[UnmarkedPage]:
    for index, fetched in enumerate(pages.fetched):
        is_wanted = fetched.page and may_have_unmarked_data(fetched.page, section, marks, is_first=not index)
        if is_wanted and (source := fetched.source()):
            yield UnmarkedPage(read_html(source, fetched.url), may_repeat=fetched.via == "pager")
