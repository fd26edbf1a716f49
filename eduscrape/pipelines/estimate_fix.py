from itemadapter import ItemAdapter

from eduscrape.fix.gain import estimate_gain
from eduscrape.pipelines.base import SectionPipeline


class EstimateFix(SectionPipeline):
    """Tell how many points ``eduscrape fix`` would add to the section's score."""

    async def process_section(self, item: ItemAdapter) -> None:
        item["fixable"] = round(estimate_gain(item["context"], item["learned"]), 1)
