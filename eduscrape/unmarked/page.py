"""Everything that one page says of a section, from its layout alone."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from eduscrape.catalogue.model import Pair, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Cell, LabelledCell, Line
from eduscrape.layout.document import Document, Table
from eduscrape.layout.frame import Template, section_names, without
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.candidate import Candidate, Heading
from eduscrape.unmarked.candidates.lines import LineCandidates, link_candidates
from eduscrape.unmarked.candidates.links import TitledLink, titled_links
from eduscrape.unmarked.candidates.table_cells import (
    candidates_in_list,
    candidates_in_rows,
    link_headings,
    table_candidates,
)
from eduscrape.unmarked.candidates.values import without_general_label
from eduscrape.unmarked.captions import captioned_cells
from eduscrape.unmarked.items import ItemReadings, assign_items, unexplained_doubts
from eduscrape.unmarked.label_rules import labels_of
from eduscrape.unmarked.learned import Unread
from eduscrape.unmarked.lexicon import section_lexicon, tags_named
from eduscrape.unmarked.media import media_in, shown_as_media
from eduscrape.unmarked.page_rows import PageRows
from eduscrape.unmarked.records.parties import mark_other_parties, with_parties_apart
from eduscrape.unmarked.records.parts import with_values_whole
from eduscrape.unmarked.records.tables import listed_parts, tables_in
from eduscrape.unmarked.rows import FoundRow
from eduscrape.unmarked.targets import Item, Target, items_of, kinds_of
from eduscrape.unmarked.text.sentences import sentences
from eduscrape.unmarked.text.words import word_pattern
from eduscrape.unmarked.weights import Reading, Weights

_NUMBERING = re.compile(r"^(\d+ )+")
_LONGEST_SECTION_TITLE = 150


@dataclass
class PageReading:
    rows: list[FoundRow] = field(default_factory=list)
    items: dict[str, list[Cell]] = field(default_factory=dict)
    #: The items and kinds of row that the page says do not exist.
    denied: dict[str, Cell] = field(default_factory=dict)
    #: The rows of tables that say so in each cell.
    absent_rows: list[FoundRow] = field(default_factory=list)
    #: For each of the above, the chance that it is read rightly.
    confidence: dict[str, float] = field(default_factory=dict)
    #: The readings that were not confirmed.
    doubts: dict[Pair, list[Reading]] = field(default_factory=lambda: defaultdict(list))
    #: The tags that a picture, a frame or a link may give.
    unread: list[tuple[str, Unread]] = field(default_factory=list)
    #: Those that its links to other pages of the site name.
    on_other_pages: list[tuple[str, Unread]] = field(default_factory=list)
    #: What stands outside the tables that are lists.
    cells: Sequence[LabelledCell] = ()
    #: Every reading that was weighed, with the row tag of which it is a part. Weights are fitted to these.
    considered: list[tuple[str | None, Reading]] = field(default_factory=list)


def read_page(
    document: Document, content: Sequence[Cell], section: Section, weights: Weights, template: Template = frozenset()
) -> PageReading:
    """Return what a page says. ``content`` is the ranges that are the section's own, without the site's frame."""
    lexicon = section_lexicon(section)
    rows = PageRows(kinds_of(section), weights)
    listed, others = rows.read_tables(tables_in(document, content, lexicon), lexicon)
    in_tables = {table: table_candidates(table, lexicon) for table in others if table.header_rows}
    if rows.has_founder:
        mark_other_parties(in_tables)
    all_cells = _cells_of(
        document, without(content, [part for table in listed for part in listed_parts(table)]), section
    )
    links = titled_links(document, all_cells)
    cells = with_values_whole(_outside(all_cells, [table for table, found in in_tables.items() if found]))
    cells = [without_general_label(cell, items_of(section)) for cell in cells]
    if rows.has_founder:
        cells = with_parties_apart(cells)
    foreignness = rows.read_lines(cells, links, lexicon)

    targets: list[Target] = [*items_of(section), *rows.kinds_not_found]
    candidates = list(chain(*in_tables.values()))
    for table in listed:
        candidates += [*candidates_in_list(table, lexicon), *candidates_in_rows(table, lexicon)]
    if targets:
        candidates += [
            Candidate("text", [cell], lexicon, (), [Heading(title, 1)], cell.text)
            for cell, title in rows.left_in_tables
        ]
        candidates += _line_candidates(LineCandidates(cells, lexicon, foreignness), targets, rows.extents)
        candidates += link_candidates(links, lexicon, link_headings(list(in_tables)))
    reading = _page_reading(rows, assign_items(candidates, targets, rows.contacts, weights), section)
    reading.cells = all_cells
    _add_leads(reading, links, section)
    media = shown_as_media(
        media_in(document, content, template), cells, lexicon, has_values=bool(reading.rows or reading.items)
    )
    for tag, block in media.items():
        reading.unread.append((tag, Unread("picture" if block.element == "img" else "frame", cell=block)))
    return reading


def _cells_of(document: Document, content: Sequence[Cell], section: Section) -> list[LabelledCell]:
    lines = (line for part in content for line in document.lines(part.start, part.end))
    return captioned_cells([line for line in lines if not _is_navigation(line, section)], labels_of(section))


def _is_navigation(line: Line, section: Section) -> bool:
    """Return whether it is the section's title, a breadcrumb, a menu's entry or the page's date."""
    if line.end - line.start > _LONGEST_SECTION_TITLE or line.raw_text.endswith(":"):
        return False
    text = _NUMBERING.sub("", fold(line.text))
    if word_pattern("page_stamp", "{0}( {0})*").fullmatch(text):
        return True
    if hrefs := line.hrefs:
        is_trail = word_pattern("navigation", r"{0}\b").match(text) is not None
        return (is_trail or text in section_names()) and not any(map(is_file_link, hrefs))
    is_label = " " not in text and line.block.heading_level not in (1, 2)  # A title of one word may be a label too.
    return text in section.folded_names and not is_label and not line.block.table_cell


def _outside(cells: Sequence[LabelledCell], tables: Sequence[Table]) -> list[LabelledCell]:
    ranges = Ranges(table.block for table in tables)
    return [cell for cell in cells if not ranges.holds(cell.start, cell.start + 1)]


def _line_candidates(lines: LineCandidates, targets: Sequence[Target], rows: Ranges) -> list[Candidate]:
    items = [target for target in targets if isinstance(target, Item)]
    found = [*lines.values([item for item in items if "value" in item.forms]), *lines.denials()]
    if not items:  # What stands in a row is explained.
        return [*found, *(text for text in lines.texts() if not rows.holds(text.cell.start, text.cell.end))]
    return [*found, *lines.texts()] if any(item.forms != {"link"} for item in items) else found


def _page_reading(rows: PageRows, items: ItemReadings, section: Section) -> PageReading:
    reading, listed_too = PageReading(rows.found, absent_rows=rows.absent), rows.extents
    for tag, denial in items.denials.items():
        reading.denied[tag], reading.confidence[tag] = denial.candidate.cell, denial.confidence
    for row in rows.absent:
        reading.denied[row.kind], reading.confidence[row.kind] = row.cell, row.confidence
    for row in rows.found:
        reading.confidence[row.kind] = max(row.confidence, reading.confidence.get(row.kind, 0))
    for item in items_of(section):
        if confirmed := items.values.get(item.tag):
            reading.items[item.tag] = _values_of(item, confirmed)
            reading.confidence[item.tag] = max(one.confidence for one in confirmed)
        elif listed := [
            row
            for row in rows.lookalikes
            if row.kind == item.as_table and not listed_too.holds(row.cell.start, row.cell.end)
        ]:
            reading.items[item.tag] = [listed[0].cell.through(listed[-1].cell)]
            reading.confidence[item.tag] = listed[0].confidence
    for pair, doubt in rows.doubts:
        reading.doubts[pair].append(doubt)
    for doubt in unexplained_doubts(items, (row.cell for row in rows.found if row.is_loose)):
        reading.doubts[None, doubt.target.tag].append(doubt)
    reading.considered = [*rows.considered, *((None, one) for one in items.considered)]
    return reading


def _values_of(item: Item, readings: Sequence[Reading]) -> list[Cell]:
    """Return an item's texts and links. A document is its links alone, if it has any."""
    links = [reading.candidate.cell for reading in readings if reading.candidate.form == "link"]
    texts = [cell for reading in readings if reading.candidate.form != "link" for cell in reading.candidate.cells]
    if links and item.as_text:
        return links
    if item.one_sentence:
        texts = [next(sentences(text)) for text in texts]
    in_texts = Ranges(texts)
    return [*texts, *(link for link in links if not in_texts.holds(link.start, link.end))]


def _add_leads(reading: PageReading, links: Sequence[TitledLink], section: Section) -> None:
    """Note the tags that a link names and does not give, since they may stand behind it."""
    given = {(tag, cell.start) for tag, cells in reading.items.items() for cell in cells}
    rows = Ranges(row.cell for row in reading.rows)
    for link in links:
        tags = tags_named(link.text, section)
        if link.is_file and rows.holds(link.start, link.end):  # It is that row's, and no paper on the whole section.
            tags = [tag for tag in tags if tag in section_lexicon(section).named_by(link.text) or tag in section.rows]
        unread = Unread("file" if link.is_file else "unread", link.url.partition("#")[0], link)
        leads = reading.on_other_pages if link.is_page_of_site else reading.unread
        leads += [(tag, unread) for tag in sorted(tags) if (tag, link.start) not in given]
