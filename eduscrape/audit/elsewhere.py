"""Where a site has the items that their own sections lack: in another section, or in the frame of its pages."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import example_of, place_example
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Section
from eduscrape.extract.values import CREDITED, Value
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Cell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.markup.page import Page
from eduscrape.markup.presence import has_markup
from eduscrape.unmarked.lexicon import section_lexicon, tags_named
from eduscrape.unmarked.page import read_page
from eduscrape.unmarked.targets import Item, Kind, Target
from eduscrape.unmarked.text.phrases import Phrases, phrase_of
from eduscrape.unmarked.text.words import keys_in, listed_words, words_of
from eduscrape.unmarked.weights import shipped_weights

# In another section these are a person's or a unit's, so only the frame is searched for them.
_CONTACT_KINDS = ("address", "phone", "email")
_PAGES_OF_A_SECTION, _LINES_OF_A_PAGE, _TRIES_FOR_AN_ITEM = 4, 300, 3
_LONGEST_TITLE, _LONGEST_PASSAGE = 160, 1500
_END_OF_LABEL = re.compile(r":| [-–—] ")


def foreign_marks(context: AuditContext) -> dict[str, Example]:
    """Return the first place at which a section fills in each stand-alone tag or row tag of other sections."""
    found: dict[str, Example] = {}
    for mark in context.marks.unlisted:
        name = mark.meaning.name
        if name in found or not (homes := context.catalogue.sections_listing((None, name))):
            continue
        entry = context.catalogue.sections[next(iter(homes))].entries[None, name]
        if entry.kind not in _CONTACT_KINDS and Value.of(mark.tag, entry).state in CREDITED:
            found[name] = example_of(mark.tag)
    return found


class ElsewhereSearch:
    """Reads only the passages whose titles name a lacking item. What it finds goes into ``SectionPages.elsewhere``."""

    def __init__(
        self, sections: Mapping[Section, SectionPages], lacking: Mapping[Section, Collection[str]], template: Template
    ) -> None:
        self._sections = sections
        self._template = template
        self._tries = Counter[str]()
        #: By tag, the section and the target of each item that is still sought.
        self._sought: dict[str, tuple[Section, Target]] = {}
        for section, tags in lacking.items():
            for tag in tags:
                target = section_lexicon(section).targets.get(tag)
                if target and (_has_a_title(target) or section.entries[None, tag].kind in _CONTACT_KINDS):
                    self._sought[tag] = section, target
        self._labels = Phrases({tag: target.labels for tag, (_, target) in self._sought.items()})

    def run(self) -> None:
        pages = list(self._pages_worth_reading())
        for source, fetched in pages:
            if self._sought and (layout := fetched.layout()):
                content = without(fetched.own_content(layout, self._template), fetched.concealed(layout))
                self._search(layout, content, source)
        own_pages = [self._sections[section].shown[0] for section in self._lacking_contacts()]
        for fetched in (*own_pages, *(fetched for _, fetched in pages)):
            if self._sought and fetched.page and (layout := fetched.layout()):
                self._search_frame(fetched, layout)
                return  # It is the same on each page.

    def _pages_worth_reading(self) -> Iterator[tuple[Section, Fetched]]:
        """Yield the first pages of each section. A marked one counts only if it links to a file that we seek."""
        for section, pages in self._sections.items():
            for fetched in (*pages.shown, *pages.subpages)[:_PAGES_OF_A_SECTION]:
                page = fetched.page
                if not page or fetched.is_large_and_on_disk:
                    continue
                if not has_markup(page, section.names) or self._names_a_file(page, section):
                    yield section, fetched

    def _names_a_file(self, page: Page, source: Section) -> bool:
        files = (link for link in page.content.links[:_LINES_OF_A_PAGE] if is_file_link(link.href))
        return any(self._named_by(page.content.all_text(link.start, link.end), source) for link in files)

    def _named_by(self, title: str, source: Section | None) -> list[str]:
        """Return the sought tags of other sections that a title names."""
        title, named = _END_OF_LABEL.split(title[:_LONGEST_TITLE])[0], []
        for tag in self._labels.names(title):
            if tag not in self._sought or self._is_contact(tag):
                continue
            section, target = self._sought[tag]
            if section is not source and _is_all_about(title, section, target) and tag in tags_named(title, section):
                named.append(tag)
        return named

    def _search(self, layout: Document, content: Sequence[Cell], source: Section) -> None:
        lines = ((line, part) for part in content for line in layout.lines(part.start, part.end))
        for line, part in islice(lines, _LINES_OF_A_PAGE):
            for tag in self._named_by(line.text, source):
                if self._tries[tag] < _TRIES_FOR_AN_ITEM:
                    self._tries[tag] += 1
                    self._read(layout, [_passage(layout, line, part)], [tag], line)

    def _search_frame(self, fetched: Fetched, layout: Document) -> None:
        whole = [layout.blocks[0]]
        frame = without(whole, [*without(whole, frame_of(layout, self._template)), *fetched.concealed(layout)])
        for section in self._lacking_contacts():
            contacts = [tag for tag in self._sought if self._is_contact(tag) and self._sought[tag][0] is section]
            self._read(layout, frame, contacts)
        lines = (line for part in frame for line in layout.lines(part.start, part.end))
        for line in islice(lines, _LINES_OF_A_PAGE):
            if any(map(is_file_link, line.hrefs)):
                for tag in self._named_by(line.text, None):
                    self._read(layout, [line], [tag])

    def _read(self, layout: Document, ranges: Sequence[Cell], tags: Sequence[str], title: Line | None = None) -> None:
        """Note which of some tags of one section the reader confirms in these ranges."""
        section = self._sought[tags[0]][0]
        reading = read_page(layout, ranges, section, shipped_weights())
        for tag in tags:
            if isinstance(self._sought[tag][1], Kind):
                cells = [row.cell for row in reading.rows if row.kind == tag]
            else:
                is_document = section.entries[None, tag].kind == "document"
                cells = [cell for cell in reading.items.get(tag, ()) if cell.hrefs or not is_document]
            if cells:
                self._sections[section].elsewhere[tag] = place_example(_with_title(cells[0], title))
                del self._sought[tag]

    def _is_contact(self, tag: str) -> bool:
        return self._sought[tag][0].entries[None, tag].kind in _CONTACT_KINDS

    def _lacking_contacts(self) -> list[Section]:
        return list(dict.fromkeys(section for tag, (section, _) in self._sought.items() if self._is_contact(tag)))


def _has_a_title(target: Target) -> bool:
    """Return False for a date, a number or the like. In another section, its label speaks of something else."""
    return not isinstance(target, Item) or "value" not in target.forms


def _is_all_about(title: str, section: Section, target: Target) -> bool:
    """Return whether most of a title's words are the target's. Outside its section, «Договор» may be any contract."""
    own = _words_for(section, target)
    neutral = listed_words("common_words") | listed_words("general_words")
    balance = 0
    for word in words_of(title).words:
        if word.is_padding or not title[word.start : word.end].isalpha():
            continue
        if not word.keys.isdisjoint(own):
            balance += 1
        elif word.keys.isdisjoint(neutral):
            balance -= 1
    return balance > 0


@lru_cache(maxsize=256)
def _words_for(section: Section, target: Target) -> frozenset[str]:
    keys = set(keys_in(section.entries[None, target.tag].label["ru"]))
    for written in (*target.labels, *target.topic, *target.things, *target.related):
        keys.update(*phrase_of(target.tag, written).terms)
    return frozenset(keys)


def _with_title(value: Cell, title: Line | None) -> Cell:
    """Return the value from its title on, since out of its section a bare value does not show what it is."""
    if title and title.start < value.start:
        return title.through(value)
    return value


def _passage(layout: Document, title: Line, part: Cell) -> Cell:
    """Return a title with what it heads: its small table, or the lines down to the next heading."""
    if any(map(is_file_link, title.hrefs)):
        return title
    for block in title.block.ancestors():
        if block.element == "table" and part.holds(block) and block.end - block.start <= _LONGEST_PASSAGE:
            return block
    last = title
    for line in layout.lines(title.end, min(part.end, title.end + _LONGEST_PASSAGE)):
        if line.block.heading_level and last is not title:
            break
        last = line
    return title.through(last)
