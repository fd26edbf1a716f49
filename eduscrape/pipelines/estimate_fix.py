from dataclasses import replace

from itemadapter import ItemAdapter

from eduscrape.audit.reading import learn_pages
from eduscrape.fix.gain import estimate_gain
from eduscrape.pipelines.base import SectionPipeline


class EstimateFix(SectionPipeline):
    """Tell how many points ``eduscrape fix`` would add to the section's score."""

    async def process_section(self, item: ItemAdapter) -> None:
        context, learned, pages = item["context"], item["learned"], item["pages"]
        if pages.fetched and pages.fetched[0].is_in_drawn_menu:  # `fix` opens no browser, so it would not get there.
            item["fixable"] = 0.0
            return
        if pages.drawings:
            sent = replace(pages, drawn=None, subpages=[sub for sub in pages.subpages if not sub.sent])
            context = replace(context, pages=sent)
            learned = learn_pages(context, item["site"].template, item.item.corrections)
        item["fixable"] = round(estimate_gain(context, learned), 1)
