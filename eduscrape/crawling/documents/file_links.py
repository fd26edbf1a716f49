"""A section's links to files, each with its tags and with the signature file that stands beside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, filterfalse, zip_longest
from urllib.parse import unquote, urldefrag, urlsplit

from eduscrape.audit.context import AuditContext
from eduscrape.audit.item_links import DOCUMENT_KINDS, item_links
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.addresses import leads_to_file, page_key
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.values import is_stub
from eduscrape.files.urls import SIGNATURE_SUFFIXES, is_web_url, names_a_document
from eduscrape.layout.cells import Cell
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.layout.ranges import Ranges
from eduscrape.layout.text import Link, PageText
from eduscrape.markup.page import BLOCK_BREAK
from eduscrape.unmarked.learned import Learned
from eduscrape.unmarked.lexicon import tags_named

_MOST_CHARACTERS_BETWEEN = 100


@dataclass
class FileLink:
    url: str
    referrer: Example
    entries: list[Entry] = field(default_factory=list)
    signature_url: str | None = None

    @property
    def entry(self) -> Entry | None:
        """The entry that asks most of the file."""
        return max(self.entries, key=lambda entry: (entry.needs_signature, entry.kind == "document"), default=None)


def find_file_links(
    context: AuditContext, learned: Learned, template: Template, is_known_file: Callable[[str], bool]
) -> list[FileLink]:
    """Return the section's files. ``is_known_file`` tells the addresses that gave a file when a page was asked for."""

    def is_file(url: str) -> bool:
        return leads_to_file(url) or is_known_file(url)

    pages = [fetched for fetched in (*context.pages.fetched, *context.pages.subpages) if fetched.page]
    found = _files_of_items(context, learned, is_file)
    for fetched in pages:
        for link in _own_links(fetched, template, lambda url: page_key(url) not in found and is_file(url)):
            link.entries += _rows_named(link.referrer["snippet"] or "", context)
            found.setdefault(page_key(link.url), link)
    for fetched in pages:
        found.pop(page_key(fetched.url), None)
        if fetched.page and found:
            _pair_signatures(fetched.page.content, found)
    return _without_signatures_and_media(found)


def interleaved_by_tag(links: list[FileLink]) -> list[FileLink]:
    """Return one link of each tag in turn, so that a thousand syllabi do not use up a limit before a curriculum."""
    by_entry: dict[Entry | None, list[FileLink]] = {}
    for link in links:
        by_entry.setdefault(link.entry, []).append(link)
    return [link for link in chain.from_iterable(zip_longest(*by_entry.values())) if link]


def likely_lists(links: list[FileLink]) -> list[FileLink]:
    """Return the files that may list rows, and first those that name a kind of row."""
    # A file in a row's field, such as a syllabus, lists no other rows.
    own = (link for link in links if not (link.entry and link.entry.parent))
    return sorted(own, key=lambda link: not any(entry.kind == "row" for entry in link.entries))


def names_a_signature(url: str) -> bool:
    return _file_name(url).endswith(SIGNATURE_SUFFIXES) or url.lower().endswith(SIGNATURE_SUFFIXES)


def _files_of_items(context: AuditContext, learned: Learned, is_file: Callable[[str], bool]) -> dict[str, FileLink]:
    """Return the files that the section's items link to, by their page keys."""
    found: dict[str, FileLink] = {}
    for entry, cell, url in chain(item_links(context, learned), _files_in_place_of_text(context, is_file)):
        referrer: Example = {"url": cell.content.url, "line": cell.line, "snippet": cell.text}
        link = found.setdefault(page_key(url), FileLink(url, referrer))
        if entry not in link.entries:
            link.entries.append(entry)
    return found


def _files_in_place_of_text(context: AuditContext, is_file: Callable[[str], bool]) -> Iterator[tuple[Entry, Cell, str]]:
    """Yield the files that a tag holds in place of its text, or a row tag in place of its rows."""
    cells = []
    for entry, values in context.values.items():
        if entry.kind not in DOCUMENT_KINDS:
            cells += [(entry, value.cell) for value in values]
    for tag, rows in context.marks.rows.items():
        cells += [(context.row_entry(tag), row.cell) for row in rows if not row.fields]
    for entry, cell in cells:
        for href in filterfalse(is_stub, cell.hrefs):
            url = _address(cell.content, href)
            if url and is_file(url):
                yield entry, cell, url


def _rows_named(title: str, context: AuditContext) -> list[Entry]:
    return [context.row_entry(tag) for tag in tags_named(title, context.section) if tag in context.section.rows]


def _own_links(fetched: Fetched, template: Template, is_wanted: Callable[[str], bool]) -> Iterator[FileLink]:
    """Yield the wanted files that the page embeds, or links to outside the site's frame."""
    page = fetched.page
    if not page:
        return
    if not fetched.parts:
        for address in page.frames:
            url = _address(page.content, address)
            if url and is_wanted(url):
                yield FileLink(url, {"url": page.url, "line": None, "snippet": ""})
    # The layout, which tells the page's own links from the site's, is read only if some link would do.
    if any(is_wanted(url) for _, url in _web_links(page.content)):
        yield from _links_outside_frame(fetched, page.url, template, is_wanted)


def _links_outside_frame(
    fetched: Fetched, page_url: str, template: Template, is_wanted: Callable[[str], bool]
) -> Iterator[FileLink]:
    layout = fetched.layout()
    if not layout:
        return
    parts = [Cell(layout, *span) for span in fetched.parts] if fetched.parts else [layout.blocks[0]]
    own = Ranges(without(parts, frame_of(layout, template)))
    for link, url in _web_links(layout):
        if is_wanted(url) and not is_stub(link.href) and own.holds(link.start, link.start + 1):
            cell = Cell(layout, link.start, link.end)
            if cell.text or not pattern("documents.picture_address").search(url):  # Not a photo's thumbnail.
                yield FileLink(url, {"url": page_url, "line": cell.line, "snippet": cell.text or link.title})


def _without_signatures_and_media(found: dict[str, FileLink]) -> list[FileLink]:
    signatures = {page_key(link.signature_url) for link in found.values() if link.signature_url}
    return [link for key, link in found.items() if key not in signatures and not _is_media(link)]


def _is_media(link: FileLink) -> bool:
    if any(entry.kind == "document" for entry in link.entries):  # That is read whatever its extension.
        return False
    return pattern("documents.media_address").search(link.url) is not None


def _pair_signatures(content: PageText, found: dict[str, FileLink]) -> None:
    """Give each signature to the file that it is named after, or else to the one next to it."""
    links = list(_web_links(content))
    signatures = []
    files: dict[int, FileLink] = {}
    plain_keys = set()
    for position, (link, url) in enumerate(links):
        if _looks_like_a_signature(content, link, url):
            signatures.append(position)
            continue
        plain_keys.add(page_key(url))
        if page_key(url) in found:
            files[position] = found[page_key(url)]

    by_name = _positions_by_name(files)
    for position in signatures:
        url = links[position][1]
        # A link with a signature's words may lead to the document itself, or to a signed copy, which is one too.
        if page_key(url) in plain_keys or (names_a_document(url) and not names_a_signature(url)):
            continue
        owner = _nearest_namesake(url, position, by_name)
        if owner is None:
            owner = _unsigned_neighbour(content, links, position, files)
        if owner is not None:
            files[owner].signature_url = url


def _looks_like_a_signature(content: PageText, link: Link, url: str) -> bool:
    if names_a_signature(url):
        return True
    label = Cell(content, link.start, link.end).text or link.title
    return pattern("documents.signature_link").fullmatch(fold(label)) is not None


def _positions_by_name(files: dict[int, FileLink]) -> dict[str, list[int]]:
    """Return the files' positions by their names, with and without the extension."""
    by_name: dict[str, list[int]] = {}
    for position, file in files.items():
        name = _file_name(file.url)
        for form in {name, name.rpartition(".")[0]} - {""}:
            by_name.setdefault(form, []).append(position)
    return by_name


def _nearest_namesake(url: str, position: int, by_name: dict[str, list[int]]) -> int | None:
    if not names_a_signature(url):
        return None
    namesakes = by_name.get(_file_name(url).rpartition(".")[0], [])
    return min(namesakes, key=lambda other: abs(other - position), default=None)


def _unsigned_neighbour(
    content: PageText, links: list[tuple[Link, str]], position: int, files: dict[int, FileLink]
) -> int | None:
    signature = links[position][0]
    for other in (position - 1, position + 1):
        if other in files and not files[other].signature_url and _is_beside(content, links[other][0], signature):
            return other
    return None


def _is_beside(content: PageText, file: Link, signature: Link) -> bool:
    """Return whether a signature is after the file, if only in the next cell or line, or before it on its own line."""
    if signature.start < file.start:
        return not content.text[signature.end : file.start].strip(f" {BLOCK_BREAK}")
    label = content.all_text(signature.start, signature.end)
    names_something_else = len(label.split()) > 1 and not pattern("documents.signature_word").search(label)
    return signature.start - file.end <= _MOST_CHARACTERS_BETWEEN and not names_something_else


def _web_links(content: PageText) -> Iterator[tuple[Link, str]]:
    for link in content.links:
        url = _address(content, link.href)
        if url:
            yield link, url


def _address(content: PageText, href: str) -> str | None:
    url = content.absolute(href)
    return urldefrag(url).url if url and is_web_url(url) else None


def _file_name(url: str) -> str:
    return unquote(urlsplit(url).path.rpartition("/")[2]).lower()
