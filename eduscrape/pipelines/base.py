import logging
from abc import ABC, abstractmethod
from typing import Any

from itemadapter import ItemAdapter

from eduscrape.items import SectionItem

logger = logging.getLogger(__name__)


class SectionPipeline(ABC):
    """A step in the work on a section. Other items, such as the records of a resumed run, pass untouched."""

    async def process_item(self, item: Any) -> Any:
        if isinstance(item, SectionItem) and not item.failed:
            try:
                await self.process_section(ItemAdapter(item))
            except Exception:  # Scrapy would drop the item, but every section must yield a record.
                logger.exception("%s failed on %r", type(self).__name__, item)
                item.failed = True
        return item

    @abstractmethod
    async def process_section(self, item: ItemAdapter) -> None: ...
