"""The item that goes through the pipelines. The last of them turns it into the section record."""

from collections import Counter
from dataclasses import dataclass, field

from eduscrape.audit.case import Case
from eduscrape.audit.checks.links import LinkVerdict
from eduscrape.audit.section import Verdict
from eduscrape.audit.section_pages import SectionPages
from eduscrape.audit.unmarked import UnmarkedData
from eduscrape.catalogue.model import Pair, Section
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.options.run_options import RunOptions
from eduscrape.extract.records import DataRow
from eduscrape.markup.tree import TagTree
from eduscrape.markup.validation import Validated


@dataclass(repr=False, eq=False)
class SectionItem:
    # From the spider.
    options: RunOptions
    visit: Visit
    site_address: str
    section: Section
    pages: SectionPages

    # From the pipelines, in this order.
    tree: TagTree | None = None
    counts: Counter[Pair] | None = None
    validated: Validated | None = None
    case: Case | None = None
    records: list[DataRow] = field(default_factory=list)
    learned: list[UnmarkedData] = field(default_factory=list)
    links: dict[str, LinkVerdict] = field(default_factory=dict)
    verdict: Verdict | None = None

    #: Set when a pipeline raised, after which the others leave the item alone.
    failed: bool = False

    def __repr__(self) -> str:
        return f"<SectionItem {self.visit.site.id} {self.section.id}>"
