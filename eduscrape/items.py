"""The item that goes through the pipelines. The last of them turns it into the section record."""

from collections import Counter
from dataclasses import dataclass, field

from eduscrape.audit.context import AuditContext
from eduscrape.audit.item_links import LinkResult
from eduscrape.audit.reading import read_values
from eduscrape.audit.section import AuditResult
from eduscrape.audit.section_pages import SectionPages
from eduscrape.catalogue.model import Catalogue, Pair, Section
from eduscrape.catalogue.profiles import Profile
from eduscrape.corrections.file import Correction, in_section
from eduscrape.extract.records import DataRow
from eduscrape.layout.frame import Template
from eduscrape.markup.tree import TagTree
from eduscrape.markup.validation import Validated
from eduscrape.results.record import RunList
from eduscrape.unmarked.learned import Learned


@dataclass(frozen=True)
class ItemOptions:
    """Those of the run's arguments that the pipelines need."""

    catalogue: Catalogue
    section_ids: tuple[str, ...]
    lang: str
    links: str
    with_records: bool
    run_id: str
    #: As the user named it, unless the catalogue is a built-in one.
    catalogue_file: str | None = None
    run_list: RunList | None = None
    render: str = "off"
    corrections_file: str | None = None


@dataclass(frozen=True)
class VisitedSite:
    """What the spider knows of a site once it has opened it. All the site's items share it."""

    id: str
    #: The address as the user gave it, with the scheme that works.
    address: str
    profile: Profile
    name: str | None = None
    group: str | None = None
    #: What its pages share with the home page.
    template: Template = frozenset()
    #: Whether ``profile=auto`` left the profile to the site's own name.
    is_profile_detected: bool = False
    #: The other columns of its row in the list.
    extra: dict[str, str] = field(default_factory=dict, hash=False)
    #: Its own, and those for every site.
    corrections: tuple[Correction, ...] = field(default=(), hash=False)


@dataclass(repr=False, eq=False)
class SectionItem:
    """Plain data: it holds no object of the crawl, and can be pickled."""

    # From the spider.
    options: ItemOptions
    site: VisitedSite
    section: Section
    pages: SectionPages
    #: The result for each link to a document that was tried.
    links: dict[str, LinkResult] = field(default_factory=dict)

    # From the pipelines, in this order.
    tree: TagTree | None = None
    counts: Counter[Pair] | None = None
    validated: Validated | None = None
    context: AuditContext | None = None
    learned: Learned = field(default_factory=Learned)
    records: list[DataRow] = field(default_factory=list)
    fixable: float | None = None
    audit_result: AuditResult | None = None

    #: Set when a pipeline raised, after which the others leave the item alone.
    failed: bool = False

    @property
    def corrections(self) -> list[Correction]:
        return in_section(self.site.corrections, self.section.id)

    def read_values(self) -> tuple[AuditContext, Learned]:
        """Return the section's values as a visitor sees them. They are read once, by whoever asks first."""
        if self.context is None:
            self.context, self.learned = read_values(
                self.pages,
                self.section,
                self.options.catalogue,
                self.site.profile,
                self.site.template,
                self.corrections,
            )
        return self.context.shown, self.learned

    def __repr__(self) -> str:
        return f"<SectionItem {self.site.id} {self.section.id}>"
