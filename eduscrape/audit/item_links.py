"""The links by which a section gives its items, and what is known of where they lead."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urldefrag

from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.record_parts import Reason
from eduscrape.catalogue.addresses import leads_home
from eduscrape.catalogue.model import Entry
from eduscrape.extract.values import Value
from eduscrape.files.urls import is_web_url, names_a_document
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Learned

DOCUMENT_KINDS = ("document", "text_or_link")
# More text than this beside a link is the information itself, and not the link's title or size.
_LONGEST_TITLE = 100
# One act may well serve for two items.
_MOST_TITLES_OF_A_FILE = 2


@dataclass(frozen=True)
class LinkResult:
    outcome: Outcome
    #: False for a link that works, and for one that we could not judge.
    is_broken: bool
    #: What the first bytes tell, if they were asked for alone.
    format: str | None = None


#: For a link that a sample did not reach, where all those of its item that it tried are broken.
NOT_TRIED = LinkResult(Outcome.NOT_FOLLOWED, is_broken=False)


def item_links(context: AuditContext, learned: Learned) -> Iterator[tuple[Entry, Cell, str]]:
    """Yield the links of the items that may be documents, marked up or not, and those that name an unread item."""
    for entry, value in _linking_values(context, learned):
        for url in _web_urls(value):
            if entry.kind in DOCUMENT_KINDS or names_a_document(url):
                yield entry, value.cell, urldefrag(url).url
    for entry in context.scored:
        if entry.parent:
            continue
        for unread in learned.unreadable.get(entry.tag, ()):
            if unread.obstacle == "file" and unread.cell:
                yield entry, unread.cell, unread.url


class Links:
    """Tells whether a value's links confirm it."""

    def __init__(self, context: AuditContext, learned: Learned, results: Mapping[str, LinkResult]) -> None:
        self._context = context
        self._learned = learned
        self._results = results

    def result(self, url: str, page_url: str) -> LinkResult | None:
        """Return None for a link of which nothing is known."""
        if leads_home(url, page_url):
            return LinkResult(Outcome.DISGUISED_NOT_FOUND, is_broken=True)
        return self._results.get(urldefrag(url).url)

    def doubt_about(self, value: Value[Cell]) -> Reason | None:
        """Return why a value is not confirmed, or None if it is given as text or by a link that may work."""
        if not value.hrefs or not _is_given_by_link(value):
            return None
        doubts = {self.doubt_about_link(url, value.cell) for url in _web_urls(value)}
        if not doubts or None in doubts:
            return None
        return max(doubts, key=lambda doubt: doubt != "dead_link")

    def doubt_about_link(self, url: str, place: Cell) -> Reason | None:
        result = self.result(url, place.content.url)
        if result and result.is_broken:
            return "dead_link"
        if result == NOT_TRIED:
            return "unread"
        return "unsure" if url in self._under_many_titles else None

    @cached_property
    def _under_many_titles(self) -> set[str]:
        """The addresses that stand for many documents, under as many titles."""
        entries, titles = defaultdict(set), defaultdict(set)
        for entry, value in _linking_values(self._context, self._learned):
            if entry.parent or entry.kind != "document":
                continue
            for url in _web_urls(value):
                entries[url].add(entry)
                titles[url].add(value.text)
        return {url for url in entries if min(len(entries[url]), len(titles[url])) > _MOST_TITLES_OF_A_FILE}


def is_only_links(cell: Cell) -> bool:
    """Return whether it has no more text outside its links than a title."""
    in_links = sum(link.end - link.start for link in cell.content.links_in(cell.start, cell.end))
    return cell.end - cell.start - in_links <= _LONGEST_TITLE


def _is_given_by_link(value: Value[Cell]) -> bool:
    """Return whether the link is the value. A name or a number is what its text says, wherever its link leads."""
    entry = value.entry
    return entry.kind == "document" or (_may_be_a_file(entry) and is_only_links(value.cell))


def _may_be_a_file(entry: Entry) -> bool:
    return entry.kind in DOCUMENT_KINDS or (entry.kind == "text" and entry.parent is None)


def _linking_values(context: AuditContext, learned: Learned) -> Iterator[tuple[Entry, Value[Cell]]]:
    for entry, marked in context.values.items():
        if _may_be_a_file(entry):
            yield from ((entry, value) for value in (*marked, *_learned_values(entry, learned)) if value.hrefs)


def _learned_values(entry: Entry, learned: Learned) -> list[Value[Cell]]:
    if entry.parent is None:
        return learned.standalone.get(entry.tag, [])
    rows = (*learned.rows.get(entry.parent, ()), *learned.marked_rows.get(entry.parent, ()))
    return [value for row in rows for value in row.fields.get(entry.tag, ())]


def _web_urls(value: Value[Cell]) -> list[str]:
    return list(filter(is_web_url, value.urls))
