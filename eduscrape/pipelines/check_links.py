import asyncio

from itemadapter import ItemAdapter

from eduscrape.audit.checks.links import document_links
from eduscrape.crawling.fetching.link_check import check_link
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.pipelines.base import SectionPipeline


class CheckLinks(SectionPipeline):
    """Under ``links=site`` or ``links=all``, try each distinct link to a document."""

    async def process_section(self, item: ItemAdapter) -> None:
        if item["options"].links == "off":
            return
        visit: Visit = item["visit"]
        any_host = item["options"].links == "all"
        urls = iter({url: None for _, _, url in document_links(item["case"]) if any_host or visit.scope.contains(url)})

        async def work_through() -> None:
            for url in urls:
                item["links"][url] = await check_link(visit, url, any_host=any_host)

        workers = visit.crawler.settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN")
        await asyncio.gather(*(work_through() for _ in range(workers)))
