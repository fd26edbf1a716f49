"""A section's links to files, each with its tags and with the signature file that stands beside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from urllib.parse import unquote, urldefrag, urlsplit

from eduscrape.audit.context import AuditContext
from eduscrape.audit.item_links import DOCUMENT_KINDS, item_links
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.addresses import page_key
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.learned import Learned
from eduscrape.extract.matching.titles import tags_named
from eduscrape.extract.values import is_stub
from eduscrape.files.urls import SIGNATURE_SUFFIXES, is_web_url, names_a_document
from eduscrape.layout.cells import Cell
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.layout.ranges import Ranges
from eduscrape.layout.text import Link, PageText

_MOST_CHARACTERS_BETWEEN = 100


@dataclass
class FileLink:
    url: str
    referrer: Example
    entries: list[Entry] = field(default_factory=list)
    signature_url: str | None = None

    @property
    def entry(self) -> Entry | None:
        """Of several, the one that asks most of the file."""
        return max(self.entries, key=lambda entry: (entry.needs_signature, entry.kind == "document"), default=None)


def find_file_links(
    context: AuditContext, learned: Learned, template: Template, is_known_file: Callable[[str], bool]
) -> list[FileLink]:
    """``is_known_file`` tells the addresses that were fetched as pages and turned out to be files."""

    def is_file(url: str) -> bool:
        return names_a_document(url) or bool(pattern("navigation.file_address").search(url)) or is_known_file(url)

    pages = [fetched for fetched in (*context.pages.fetched, *context.pages.subpages) if fetched.page]
    found: dict[str, FileLink] = {}
    for entry, cell, url in _links_of_items(context, learned, is_file):
        referrer: Example = {"url": cell.content.url, "line": cell.line, "snippet": cell.text}
        link = found.setdefault(page_key(url), FileLink(url, referrer))
        link.entries += [entry] if entry not in link.entries else []
    for fetched in pages:
        for link in _own_links(fetched, template, lambda url: page_key(url) not in found and is_file(url)):
            named = tags_named(link.referrer["snippet"] or "", context.section)
            link.entries += [context.row_entry(tag) for tag in named if tag in context.section.rows]
            found.setdefault(page_key(link.url), link)
    for fetched in pages:
        found.pop(page_key(fetched.url), None)
        if fetched.page:
            _pair_signatures(fetched.page.content, found)
    signatures = {page_key(link.signature_url) for link in found.values() if link.signature_url}
    return [link for key, link in found.items() if key not in signatures and not _is_media(link)]


def in_turns(links: list[FileLink]) -> list[FileLink]:
    """One of each tag in turn, so that a thousand syllabi do not use up a limit before the one curriculum."""
    by_entry: dict[Entry | None, list[FileLink]] = {}
    for link in links:
        by_entry.setdefault(link.entry, []).append(link)
    return [link for link in chain.from_iterable(zip_longest(*by_entry.values())) if link]


def likely_lists(links: list[FileLink]) -> list[FileLink]:
    """Those that name a kind of row come first. A file in a row's field, such as a syllabus, lists no other rows."""
    own = (link for link in links if not (link.entry and link.entry.parent))
    return sorted(own, key=lambda link: not any(entry.kind == "row" for entry in link.entries))


def names_a_signature(url: str) -> bool:
    return _file_name(url).endswith(SIGNATURE_SUFFIXES) or url.lower().endswith(SIGNATURE_SUFFIXES)


def _is_media(link: FileLink) -> bool:
    """What stands where a document is due is read whatever its extension."""
    is_due = any(entry.kind == "document" for entry in link.entries)
    return not is_due and pattern("documents.media_address").search(link.url) is not None


def _links_of_items(
    context: AuditContext, learned: Learned, is_file: Callable[[str], bool]
) -> Iterator[tuple[Entry, Cell, str]]:
    yield from item_links(context, learned)
    # Any other tag may hold a file in place of its text, and a row tag a file in place of its rows.
    others = [(e, v.cell) for e, values in context.values.items() if e.kind not in DOCUMENT_KINDS for v in values]
    for tag, rows in context.marks.rows.items():
        others += [(context.row_entry(tag), row.cell) for row in rows if not row.fields]
    for entry, cell in others:
        urls = (_address(cell.content, href) for href in cell.hrefs if not is_stub(href))
        yield from ((entry, cell, url) for url in urls if url and is_file(url))


def _own_links(fetched: Fetched, template: Template, is_wanted: Callable[[str], bool]) -> Iterator[FileLink]:
    """The layout, which tells the page's own links from the site's, is read only if some link would do."""
    if not (page := fetched.page):
        return
    for address in () if fetched.parts else page.frames:
        if (url := _address(page.content, address)) and is_wanted(url):
            yield FileLink(url, {"url": page.url, "line": None, "snippet": ""})
    if not any(is_wanted(url) for _, url in _web_links(page.content)) or not (layout := fetched.layout()):
        return
    parts = [Cell(layout, *span) for span in fetched.parts] if fetched.parts else [layout.blocks[0]]
    own = Ranges(without(parts, frame_of(layout, template)))
    for link, url in _web_links(layout):
        if is_wanted(url) and not is_stub(link.href) and own.holds(link.start, link.start + 1):
            cell = Cell(layout, link.start, link.end)
            if cell.text or not pattern("documents.picture_address").search(url):  # Not a photo's thumbnail.
                yield FileLink(url, {"url": page.url, "line": cell.line, "snippet": cell.text or link.title})


def _pair_signatures(content: PageText, found: dict[str, FileLink]) -> None:
    """A signature belongs to the file that it is named after, or else to the one next to it."""
    links = list(_web_links(content)) if found else []
    is_signature = [
        names_a_signature(url)
        or bool(pattern("documents.signature_link").fullmatch(fold(Cell(content, a.start, a.end).text or a.title)))
        for a, url in links
    ]
    # A link with a signature's words may lead to the document itself.
    plain = {page_key(url) for (_, url), flag in zip(links, is_signature, strict=True) if not flag}
    files = {
        position: found[page_key(url)]
        for position, (_, url) in enumerate(links)
        if not is_signature[position] and page_key(url) in found
    }
    by_name: dict[str, list[int]] = {}
    for position, file in files.items():
        for name in {_file_name(file.url), _file_name(file.url).rpartition(".")[0]} - {""}:
            by_name.setdefault(name, []).append(position)
    for position, (link, url) in enumerate(links):
        if not is_signature[position] or page_key(url) in plain:
            continue
        if names_a_document(url) and not names_a_signature(url):  # A signed copy is a document of its own.
            continue
        namesakes = by_name.get(_file_name(url).rpartition(".")[0], []) if names_a_signature(url) else []
        beside = [n for n in (position - 1, position + 1) if n in files and not files[n].signature_url]
        beside = [n for n in beside if _is_beside(content, links[n][0], link)]
        if owners := sorted(namesakes, key=lambda n: (abs(n - position), n)) or beside:
            files[owners[0]].signature_url = url


def _is_beside(content: PageText, file: Link, signature: Link) -> bool:
    """After the file, if only in the next cell or line, or before it on its own line."""
    if file.start <= signature.start:
        between = content.text[file.end : signature.start]
        named_apart = len(content.all_text(signature.start, signature.end).split()) > 1 and not (
            pattern("documents.signature_word").search(content.all_text(signature.start, signature.end))
        )
        return len(between) <= _MOST_CHARACTERS_BETWEEN and not named_apart
    return not content.text[signature.end : file.start].strip(" ")


def _web_links(content: PageText) -> Iterator[tuple[Link, str]]:
    return ((link, url) for link in content.links if (url := _address(content, link.href)))


def _address(content: PageText, href: str) -> str | None:
    url = content.absolute(href)
    return urldefrag(url).url if url and is_web_url(url) else None


def _file_name(url: str) -> str:
    return unquote(urlsplit(url).path.rpartition("/")[2]).lower()
