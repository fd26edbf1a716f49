import re
from bisect import bisect_right
from collections import deque
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from scrapy import Request
from scrapy.http import Response
from scrapy.settings import BaseSettings

from eduscrape.audit.wording import word_outcome
from eduscrape.catalogue.addresses import page_key
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.fetch import fetch_page
from eduscrape.crawling.fetching.stopping import is_stopping
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.options.arguments import Argument, check_names
from eduscrape.crawling.options.page_sources import NamedPage, parse_page_source
from eduscrape.crawling.options.run_options import new_run_id, slug
from eduscrape.crawling.sections.pagers import find_pager_links
from eduscrape.exceptions import EduscrapeError, InputError
from eduscrape.files.storage import Storage
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.learn.extraction import Row, extract
from eduscrape.learn.page_trees import read_trees
from eduscrape.learn.wrapper import Wrapper, load_wrapper
from eduscrape.report.console import printable, tell
from eduscrape.signals import fail_run
from eduscrape.spiders.base import VisitingSpider

ARGUMENTS = {
    "wrapper": Argument("a YAML file that `learn` wrote"),
    "url": Argument("a page's address or file; its pager is followed"),
    "urls": Argument("a file with an address on each line"),
}
_RELEARN = "learn again, with the last run's output as --known"
_SECTION_FORMATS = ("summary", "findings", "records", "html")
# Fewer records than this may all lack an optional field by chance.
_ENOUGH_TO_MISS_A_FIELD = 3


@dataclass(frozen=True)
class ExtractOptions:
    wrapper: Wrapper
    sources: tuple[NamedPage, ...]
    remarks: tuple[str, ...]
    run_id: str


class ExtractSpider(VisitingSpider[ExtractOptions]):
    """Apply a wrapper to pages and their pagers. Yields an item for each record."""

    name = "extract"
    input_arguments = ("wrapper", "url", "urls")

    @classmethod
    def update_settings(cls, settings: BaseSettings) -> None:
        super().update_settings(settings)
        flat = {
            "csv": "eduscrape.exporters.csv_tables.FieldsExporter",
            "xlsx": "eduscrape.exporters.xlsx.FieldsXlsxExporter",
        }
        settings["FEED_EXPORTERS"].update(flat | dict.fromkeys(_SECTION_FORMATS), priority="spider")

    @classmethod
    def parse_options(cls, arguments: Mapping[str, str], settings: BaseSettings) -> ExtractOptions:
        check_names(arguments, ARGUMENTS)
        storage, single = Storage(settings), arguments.get("url", "").strip()
        named = re.split(r"[\s,]+(?=https?://)", single) if single else []
        if "urls" in arguments:
            lines = storage.read(arguments["urls"], settings.getint("LIST_MAXSIZE")).text.splitlines()
            named += [line.strip() for line in lines if line.strip() and not line.startswith("#")]
        if "wrapper" not in arguments or not named:
            raise InputError("give -a wrapper=FILE, and -a url=ADDRESS or -a urls=FILE")
        wrapper = load_wrapper(storage.read(arguments["wrapper"], settings.getint("YAML_MAXSIZE")))
        if not wrapper.fields:
            raise InputError(f"{arguments['wrapper']}: fields: there are none")
        remarks = tuple(f"open conflict in the wrapper: {conflict.wording}" for conflict in wrapper.open_conflicts)
        return ExtractOptions(wrapper, tuple(map(parse_page_source, dict.fromkeys(named))), remarks, new_run_id())

    @classmethod
    def feed_parameters(cls, options: ExtractOptions) -> dict[str, str]:
        return {"run_id": options.run_id, "site_slug": slug(options.sources[0].site.id)}

    async def start(self) -> AsyncIterator[Request]:
        yield self.placeholder_request()

    async def parse(self, response: Response, **kwargs: Any) -> AsyncIterator[Row]:
        self._read_pages: set[tuple[str, str]] = set()
        self._located_fields: set[str] = set()
        visits: dict[str, Visit] = {}
        count = 0
        for source in self.options.sources:
            if source.site.id not in visits:
                visits[source.site.id] = self.visit(source.site)
            visits[source.site.id].renew_deadline()
            try:
                async for row in self._rows_of(visits[source.site.id], source):
                    count += 1
                    yield row
            except EduscrapeError as error:
                fail_run(self.crawler, f"{source.name}: the wrapper no longer fits: {printable(error)}; {_RELEARN}")
        if count:
            self._report_lost_fields(count)

    async def _rows_of(self, visit: Visit, source: NamedPage) -> AsyncIterator[Row]:
        """Yield the rows of a page and of its pager's pages."""
        queue, queued = deque([source.url]), {page_key(source.url)}
        contents: set[int] = set()
        for _ in range(self.settings.getint("SECTION_MAX_PAGES")):
            if not queue or is_stopping(self.crawler):
                return
            fetched = await self._fetch_unless_read(visit, queue.popleft(), source)
            if not fetched:
                continue
            rows = self._extract(fetched, is_first=len(queued) == 1)
            content = hash(tuple(tuple(row.values()) for row in rows))
            if content in contents:  # The pager has wrapped round.
                continue
            contents.add(content)
            for row in rows:
                yield row
            for link in find_pager_links(fetched, partial(_blocks_showing, rows)):
                if page_key(link) not in queued:
                    queued.add(page_key(link))
                    queue.append(link)
        if queue:
            fail_run(self.crawler, f"{source.name}: the pager goes on past SECTION_MAX_PAGES")

    async def _fetch_unless_read(self, visit: Visit, url: str, source: NamedPage) -> Attempt | None:
        """Return None for a page that was read before, under this address or another, or that cannot be read."""
        if (source.site.id, page_key(url)) in self._read_pages:
            return None
        fetched = await fetch_page(visit, url, adopt_redirects=url == source.url)
        if not fetched.page:
            fail_run(self.crawler, f"{url}: {word_outcome(fetched.outcome, fetched.http_status, 'en')}")
            return None
        key = source.site.id, page_key(fetched.url)
        if key in self._read_pages:
            return None
        self._read_pages.add(key)
        return fetched

    def _extract(self, fetched: Attempt, *, is_first: bool) -> list[Row]:
        found = extract(self.options.wrapper, read_trees(fetched.html.decode()))
        if not found.rows and is_first:
            raise EduscrapeError("it finds no records")
        if not found.rows:
            tell(f"{fetched.url}: no records on this page of the pager")
        self._located_fields |= found.located
        return found.rows

    def _report_lost_fields(self, row_count: int) -> None:
        lost = [name for name in self.options.wrapper.fields if name not in self._located_fields]
        if not lost:
            return
        names = ", ".join(lost)
        if row_count >= _ENOUGH_TO_MISS_A_FIELD or len(lost) >= len(self._located_fields):
            fail_run(self.crawler, f"the wrapper no longer fits: it selects nothing for {names}; {_RELEARN}")
        else:
            tell(f"nothing was selected for {names}")


def _blocks_showing(rows: Sequence[Row], layout: Document) -> Iterator[Block]:
    """Yield where the first and the last row stand in a page's layout, which is enough to tell the list's pager."""
    for row in (*rows[:1], *rows[-1:]):
        longest = max((text.partition("\n")[0] for text in row.values() if text), key=len, default="")
        position = layout.text.find(longest) if longest else -1
        if position >= 0:
            yield layout.line_blocks[bisect_right(layout.line_starts, position) - 1]
