"""Sending a saved section through the crawl's own pipelines again, under the corrections as they are now."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from scrapy.utils.misc import load_object

from eduscrape.app.refusal import RefusalError
from eduscrape.audit.context import AuditContext
from eduscrape.audit.published import published_entries
from eduscrape.audit.reading import shown_pages
from eduscrape.audit.verdict import Published
from eduscrape.catalogue.model import Entry
from eduscrape.corrections.file import Correction
from eduscrape.corrections.pieces import ShownPage
from eduscrape.fix.placement import Marking, plan_markup
from eduscrape.items import SectionItem
from eduscrape.pipelines.base import SectionPipeline
from eduscrape.pipelines.finish import Finish
from eduscrape.results.record import SectionRecord
from eduscrape.settings import ITEM_PIPELINES


@dataclass
class JudgedSection:
    #: As it is just before it becomes a record, with its pages and what was read on them.
    item: SectionItem
    context: AuditContext
    record: SectionRecord

    @cached_property
    def pages(self) -> list[ShownPage]:
        return shown_pages(self.context, self.item.site.template)

    @cached_property
    def published(self) -> dict[Entry, Published]:
        return published_entries(self.context, self.item.learned, self.item.links)

    @cached_property
    def markings(self) -> dict[Entry, list[Marking]]:
        """The tags that ``fix`` would write, by their stand-alone tag or row tag."""
        by_entry: dict[Entry, list[Marking]] = {}
        if self.item.pages.read:
            for marking in plan_markup(self.context, self.item.learned).markings:
                by_entry.setdefault(marking.entry, []).append(marking)
        return by_entry


def judge(saved: SectionItem, corrections: Sequence[Correction], checked_at: str) -> JudgedSection:
    """Return the section as a check at that time would have judged it. ``saved`` can be judged again."""
    item = replace(saved, site=replace(saved.site, corrections=tuple(corrections)))
    asyncio.run(_send_through_pipelines(item))
    if item.failed or item.context is None:
        raise RefusalError("internal_error", f"A pipeline failed on {item!r}")
    pages = item.pages
    # The last pipeline empties what it is given.
    spare = replace(pages, fetched=list(map(replace, pages.fetched)), subpages=list(map(replace, pages.subpages)))
    record: SectionRecord = Finish().process_item(replace(item, pages=spare))
    record["checked_at"] = checked_at
    return JudgedSection(item, item.context, record)


async def _send_through_pipelines(item: SectionItem) -> None:
    for path in sorted(ITEM_PIPELINES, key=ITEM_PIPELINES.__getitem__):
        pipeline = load_object(path)()
        if isinstance(pipeline, SectionPipeline):
            await pipeline.process_item(item)
