"""Everything that one page says of a section, from its layout alone."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.learned import Unread
from eduscrape.extract.matching.cards import read_people
from eduscrape.extract.matching.denials import read_denials
from eduscrape.extract.matching.item_rules import Items, item_rule, items_of
from eduscrape.extract.matching.label_rules import labels_of
from eduscrape.extract.matching.links import TitledLink, items_linked, titled_links
from eduscrape.extract.matching.loose_rows import linked_programmes, loose_rows, place_numbers
from eduscrape.extract.matching.media import shown_as_media
from eduscrape.extract.matching.named_cards import read_named
from eduscrape.extract.matching.parties import tell_parties, with_parties_apart
from eduscrape.extract.matching.people import with_people_apart
from eduscrape.extract.matching.regrouping import with_lists_apart, with_values_whole
from eduscrape.extract.matching.row_kinds import FoundRow, topics
from eduscrape.extract.matching.sentences import sentences
from eduscrape.extract.matching.standalone import read_standalone
from eduscrape.extract.matching.stems import vocabulary
from eduscrape.extract.matching.table_items import counted_in_columns, read_item_tables
from eduscrape.extract.matching.tables import read_tables, tables_in
from eduscrape.extract.matching.titles import kinds_of, tags_named
from eduscrape.layout.cells import Cell, LabelledCell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.frame import without
from eduscrape.layout.labels import labelled_cells
from eduscrape.layout.ranges import Ranges

#: Chosen by `python -m benchmarks.learning`, which measures the precision at each threshold.
MIN_CONFIDENCE = 0.65
_NUMBERING = re.compile(r"^(\d+ )+")


@dataclass
class PageMatches:
    rows: list[FoundRow] = field(default_factory=list)
    items: dict[str, list[Cell]] = field(default_factory=dict)
    #: The items and kinds of row that the page says do not exist.
    denied: dict[str, Cell] = field(default_factory=dict)
    #: The rows of tables that say so in each cell.
    absent_rows: list[FoundRow] = field(default_factory=list)
    #: Those that a picture, a frame or a link may give.
    unread: list[tuple[str, Unread]] = field(default_factory=list)
    #: Those that its links to other pages of the site name.
    on_other_pages: list[tuple[str, Unread]] = field(default_factory=list)


def match_page(
    document: Document, content: Sequence[Cell], section: Section, min_confidence: float = MIN_CONFIDENCE
) -> PageMatches:
    """``content`` is the ranges that are the section's own, without the site's frame and what is marked up."""
    items, kinds = items_of(section), kinds_of(section)
    all_tables = tables_in(document, content, items)
    tables = read_tables(all_tables, kinds, min_confidence)
    item_tables = read_item_tables(tables.left, items, kinds)
    taken = set(tables.taken)
    item_tables.values |= counted_in_columns((table for table in all_tables if table.block in taken), items)
    lines = [
        line
        for part in without(content, tables.taken)
        for line in document.lines(part.start, part.end)
        if not _is_section_title(line, section)
    ]
    all_cells = labelled_cells(lines, labels_of(section))
    links = titled_links(document, all_cells, item_tables.link_headings)
    cells = with_values_whole(_outside(all_cells, item_tables.taken))
    matches = PageMatches(rows=list(tables.rows))

    foreign: Collection[int] = ()
    if (founder := vocabulary("rows")["parties"]["founder"]) in kinds:
        cells = with_parties_apart(cells)
        parties = tell_parties(cells, items)
        foreign = parties.foreign
        matches.rows += parties.founders if all(row.kind != founder for row in tables.rows) else ()
    apart = with_people_apart(with_lists_apart(cells, kinds)) if kinds else []
    matches.rows += read_people(apart, kinds)
    matches.rows += read_named(apart, links, [kind for kind in kinds if all(row.kind != kind for row in tables.rows)])
    matches.rows += loose_rows(cells, links, [kind for kind in kinds if all(row.kind != kind for row in matches.rows)])
    matches.rows += linked_programmes(matches.rows, kinds)
    place_numbers(matches.rows, (sentence.text for cell in cells for sentence in sentences(cell.whole)))

    for tag, value in (read_standalone(cells, items, foreign) | item_tables.values).items():
        matches.items[tag] = [value]
    for tag, rule in ((tag, item_rule(tag)) for tag in items.entries):
        if listed := [row.cell for row in matches.rows if row.kind == rule.get("as_table")]:
            matches.items.setdefault(tag, [listed[0].through(listed[-1])])
    _add_links(matches, links, items, kinds, section)
    matches.denied = read_denials(cells, items, kinds) | item_tables.denied | tables.denied
    matches.absent_rows = [row for row in tables.absent_rows if row.kind in kinds]
    media = shown_as_media(document, content, cells, section, has_matches=bool(matches.rows or matches.items))
    for tag, block in media.items():
        matches.unread.append((tag, Unread("picture" if block.element == "img" else "frame", cell=block)))
    matches.rows = [row for row in matches.rows if row.kind in kinds and row.confidence >= min_confidence]
    return matches


def _outside(cells: Sequence[LabelledCell], tables: Sequence[Cell]) -> list[LabelledCell]:
    ranges = Ranges(tables)
    return [cell for cell in cells if not ranges.holds(cell.start, cell.start + 1)]


def _is_section_title(line: Line, section: Section) -> bool:
    """A title, a breadcrumb or a menu's entry. A one-word title may also be a label, unless it heads the page."""
    if line.end - line.start > 150:
        return False
    text = _NUMBERING.sub("", fold(line.text))
    is_label = " " not in text and line.block.heading_level not in (1, 2) and not line.hrefs
    return (
        text in section.folded_names and not is_label and not line.raw_text.endswith(":") and not line.block.table_cell
    )


def _add_links(
    matches: PageMatches, links: Sequence[TitledLink], items: Items, kinds: tuple[str, ...], section: Section
) -> None:
    documents: dict[str, list[Cell]] = {}
    for link in links:
        tags, is_page = items_linked(link, items), not link.is_file and link.is_on_site
        given = [tag for tag in tags if _is_given_by_link(items.entries[tag], is_page=is_page)]
        for tag in given:
            documents.setdefault(tag, []).append(link)
        named = set(tags or tags_named(link.text, section)).union(topics(kinds).names(link.text))
        unread = Unread("file" if link.is_file else "unread", link.url.partition("#")[0], link)
        leads = matches.on_other_pages if is_page else matches.unread
        leads += [(tag, unread) for tag in sorted(named.difference(given))]
    for tag, found in documents.items():
        texts = [] if items.entries[tag].kind == "document" else matches.items.get(tag, [])
        matches.items[tag] = [*texts, *(link for link in found if not any(text.holds(link) for text in texts))]


def _is_given_by_link(entry: Entry, *, is_page: bool) -> bool:
    """A text may be published as a file. A name, a number or a page of the site has to be read."""
    is_text = entry.kind in ("text", "text_or_link", "url") and "inline" not in item_rule(entry.tag)
    return entry.kind in ("document", "url") or (is_text and not is_page)
