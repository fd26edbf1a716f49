"""A section's documents: reading each, and looking for a signature beside those that hold none."""

import asyncio
from dataclasses import replace
from urllib.parse import urlsplit

from eduscrape.audit.item_links import LinkResult
from eduscrape.audit.outcomes import FILE_UNREAD, Outcome
from eduscrape.audit.section_pages import LinkedDocument
from eduscrape.catalogue.model import Section
from eduscrape.crawling.documents.file_links import FileLink, interleaved_by_tag, likely_lists, names_a_signature
from eduscrape.crawling.documents.site_files import SiteFiles
from eduscrape.crawling.fetching.download_errors import GIVEN_UP
from eduscrape.crawling.fetching.link_check import check_link, link_result
from eduscrape.documents.inspection import Signature
from eduscrape.files.urls import SIGNATURE_SUFFIXES, names_a_document
from eduscrape.unmarked.files.rows import may_hold_rows

_NOT_TRIED = frozenset({Outcome.DOCUMENT_LIMIT, Outcome.NOT_FOLLOWED})
_NO_ANSWER = GIVEN_UP | {Outcome.TIMEOUT, Outcome.NETWORK, Outcome.RATE_LIMITED, Outcome.OUTAGE}


class SectionDocuments:
    def __init__(self, files: SiteFiles, section: Section, links: list[FileLink]) -> None:
        """Make one for every section before reading any, since a file is parsed once for them all."""
        self._files = files
        self._visit = files.visit
        self._links = [link for link in links if self._visit.scope.contains(link.url)]
        #: What the downloads showed of each link, so that checking links asks for none of them again.
        self.link_results: dict[str, LinkResult] = {}
        if may_hold_rows(section):
            most = self._visit.crawler.settings.getint("SECTION_MAX_TABLE_DOCUMENTS")
            files.want_tables(link.url for link in likely_lists(self._links)[:most])

    async def read(self) -> list[LinkedDocument]:
        settings = self._visit.crawler.settings
        waiting = iter(interleaved_by_tag(self._links)[: settings.getint("SECTION_MAX_DOCUMENTS")])
        found: dict[str, LinkedDocument] = {}

        async def read_waiting() -> None:
            for link in waiting:
                found[link.url] = await self._read(link)

        await asyncio.gather(*(read_waiting() for _ in range(self._files.at_once)))
        documents = []
        for link in self._links:
            document = found.get(link.url) or LinkedDocument(link.url, Outcome.DOCUMENT_LIMIT)
            if _is_a_plain_page(link, document):
                continue
            parent, tag = link.entry.pair if link.entry else (None, None)
            documents.append(replace(document, tag=tag, parent=parent, referrer=link.referrer))
        return documents

    async def _read(self, link: FileLink) -> LinkedDocument:
        if self._visit.site.page:
            return LinkedDocument(link.url, Outcome.NOT_FOLLOWED)
        document = await self._files.read(link.url)
        if document.outcome in _NOT_TRIED:
            return document
        has_arrived = document.outcome in FILE_UNREAD or document.sha256 is not None
        outcome = Outcome.OK if has_arrived else document.outcome
        self.link_results[link.url] = link_result(self._visit, link.url, outcome)
        if not has_arrived or document.signature == "embedded":
            return document
        return replace(document, signature=await self._signature(link, document.signature))

    async def _signature(self, link: FileLink, inside: Signature | None) -> Signature | None:
        """Return the file's signature, given the one ``inside`` it. None stands for one that is not known."""
        if link.signature_url:
            return "detached" if await self._is_a_signature(link.signature_url) else inside
        if inside == "none" and link.entry and link.entry.needs_signature:
            return await self._unlinked_signature(link.url)
        return inside

    async def _is_a_signature(self, url: str) -> bool:
        if not self._visit.scope.contains(url):
            return names_a_signature(url)
        result = await check_link(self._visit, url, any_host=False)
        self.link_results[url] = result
        if result.is_broken:
            return False
        # Signatures come in more forms than we know, so an address that names one is believed.
        return result.format == "pkcs7" or (result.format is None and names_a_signature(url))

    async def _unlinked_signature(self, url: str) -> Signature | None:
        """Return what is found at the file's address with a signature's ending."""
        address = urlsplit(url)
        if address.query and not names_a_document(url):  # Another ending would most likely bring the file again.
            return "none"
        guess = address._replace(path=address.path + SIGNATURE_SUFFIXES[0]).geturl()
        result = await check_link(self._visit, guess, any_host=False)
        if result.outcome in _NO_ANSWER:
            return None
        return "detached" if result.outcome == Outcome.OK and result.format == "pkcs7" else "none"


def _is_a_plain_page(link: FileLink, document: LinkedDocument) -> bool:
    """Return whether the link led to a web page, and neither its tag nor its address promised a document."""
    if document.format != "html" or document.outcome != Outcome.OK:
        return False
    return not (link.entry and link.entry.kind == "document") and not names_a_document(link.url)
