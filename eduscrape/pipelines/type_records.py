from itemadapter import ItemAdapter

from eduscrape.extract.typed.row_types import add_types
from eduscrape.extract.values import State
from eduscrape.pipelines.base import SectionPipeline


class TypeRecords(SectionPipeline):
    """Say which fields of each record are declared absent, and parse those that are numbers, dates, phones or terms."""

    async def process_section(self, item: ItemAdapter) -> None:
        standalone = item["learned"].standalone
        denied = {tag for tag, values in standalone.items() if all(value.state is State.ABSENT for value in values)}
        add_types(item["records"], item["section"], denied)
