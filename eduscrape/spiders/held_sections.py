"""Holding a site's sections back until what they lack has been sought in the others."""

from eduscrape.audit.elsewhere import ElsewhereSearch, foreign_marks
from eduscrape.audit.published import lacking_tags
from eduscrape.audit.record_parts import Example
from eduscrape.catalogue.model import Section
from eduscrape.items import SectionItem


class HeldSections:
    """One site's items, in their order. Of a section that need not wait, only a few examples are kept."""

    def __init__(self) -> None:
        self.items: list[SectionItem] = []
        self._lacking: dict[Section, list[str]] = {}
        self._marked: dict[str, Example] = {}
        self._has_unmarked = False

    def note(self, item: SectionItem) -> None:
        """Note what a section lacks, and what it has for the others."""
        if item.context is None and any(page.is_large_and_on_disk for page in item.pages.attempts):
            return  # Reading it now would keep it in memory for as long as it is held.
        context, learned = item.read_values()
        self._marked = foreign_marks(context) | self._marked
        if context.pages.can_be_scored and (tags := lacking_tags(context, learned, item.links)):
            self._lacking[item.section] = tags
        self._has_unmarked |= bool(context.pages.read) and not (context.marks.standalone or context.marks.rows)

    @property
    def must_wait(self) -> bool:
        """False while each section so far is marked up and lacks nothing."""
        return bool(self._lacking) or self._has_unmarked

    def search(self) -> None:
        """Tell each held section where its lacking items stand."""
        pages = {item.section: item.pages for item in self.items if not item.failed}
        unmarked = {}
        for section, tags in self._lacking.items():
            pages[section].elsewhere.update({tag: self._marked[tag] for tag in tags if tag in self._marked})
            unmarked[section] = [tag for tag in tags if tag not in self._marked]
        if any(unmarked.values()):
            ElsewhereSearch(pages, unmarked, self.items[0].site.template).run()
