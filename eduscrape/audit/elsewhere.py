"""The items that a section's pages give out of place: those of other sections, and its own in the pages' frame."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from eduscrape.audit.examples import example_of, place_example
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.catalogue.profiles import load_profile
from eduscrape.extract.values import CREDITED, Value
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Cell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without
from eduscrape.markup.page import Page
from eduscrape.markup.presence import has_markup
from eduscrape.unmarked.lexicon import section_lexicon, tags_named
from eduscrape.unmarked.page import read_page
from eduscrape.unmarked.targets import Item, Target
from eduscrape.unmarked.text.phrases import Phrases, phrase_of
from eduscrape.unmarked.text.words import keys_in, listed_words, words_of
from eduscrape.unmarked.weights import shipped_weights

# In another section these are a person's or a unit's, so only the frame is searched for them.
_CONTACT_KINDS = ("address", "phone", "email")
_PAGES_OF_A_SECTION, _LINES_OF_A_PAGE, _TRIES_FOR_AN_ITEM = 4, 300, 2
_LONGEST_TITLE, _LONGEST_PASSAGE = 160, 1500
_END_OF_LABEL = re.compile(r":| [-–—] ")


def misplaced_items(
    pages: SectionPages, section: Section, catalogue: Catalogue, template: Template
) -> dict[str, Example]:
    """Return the first such place of each tag. Only the passages whose titles name an item are read."""
    search = _Search(section, catalogue, template)
    for number, fetched in enumerate((*pages.shown, *pages.subpages)[:_PAGES_OF_A_SECTION]):
        if fetched.page:
            search.add_page(fetched, fetched.page, is_first=not number)
    return search.found


class _Search:
    def __init__(self, section: Section, catalogue: Catalogue, template: Template) -> None:
        self.found: dict[str, Example] = {}
        self._section = section
        self._template = template
        self._homes = _homes_of_tags(catalogue)
        self._labels = _labels_of_titled(catalogue)
        self._tries = Counter[str]()

    def add_page(self, fetched: Fetched, page: Page, *, is_first: bool) -> None:
        self._add_marks(page)
        contacts = self._unmarked_contacts(page) if is_first else []
        is_worth_reading = contacts or not has_markup(page, self._section.names) or self._links_a_stray_file(page)
        if not is_worth_reading or not (layout := fetched.layout()):
            return
        concealed = fetched.concealed(layout)
        for line, part in _lines_of(layout, without(fetched.own_content(layout, self._template), concealed)):
            for tag in self._named_by(line.text, is_own=False):
                self._read(layout, [_passage(layout, line, part)], [tag], line)
        if is_first:
            self._add_frame(layout, concealed, contacts)

    def _add_marks(self, page: Page) -> None:
        for mark in page.tags:
            for name in mark.signatures:
                if name in self._homes and name not in self._section.names and name not in self.found:
                    entry = self._homes[name].entries[None, name]
                    if entry.kind not in _CONTACT_KINDS and Value.of(mark, entry).state in CREDITED:
                        self.found[name] = example_of(mark)

    def _add_frame(self, layout: Document, concealed: Sequence[Cell], contacts: Sequence[str]) -> None:
        whole = [layout.blocks[0]]
        frame = without(whole, [*without(whole, frame_of(layout, self._template)), *concealed])
        if contacts:
            self._read(layout, frame, contacts)
        for line, _ in _lines_of(layout, frame):
            if not any(map(is_file_link, line.hrefs)):
                continue
            for tag in self._named_by(line.text, is_own=True):
                self._read(layout, [line], [tag])

    def _unmarked_contacts(self, page: Page) -> list[str]:
        entries = self._section.entries.values()
        contacts = (entry.tag for entry in entries if entry.parent is None and entry.kind in _CONTACT_KINDS)
        return [tag for tag in contacts if self._homes[tag] is self._section and not has_markup(page, [tag])]

    def _links_a_stray_file(self, page: Page) -> bool:
        files = (link for link in page.content.links[:_LINES_OF_A_PAGE] if is_file_link(link.href))
        return any(self._named_by(page.content.all_text(link.start, link.end), is_own=False) for link in files)

    def _named_by(self, title: str, *, is_own: bool) -> list[str]:
        """Return the tags that a title names and that are still sought: the section's own, or else the others'."""
        title, named = _END_OF_LABEL.split(title[:_LONGEST_TITLE])[0], []
        for tag in self._labels.names(title):
            home = self._homes[tag]
            if (tag in self._section.names) != is_own or tag in self.found or self._tries[tag] >= _TRIES_FOR_AN_ITEM:
                continue
            if _is_all_about(title, home, section_lexicon(home).targets[tag]) and tag in tags_named(title, home):
                named.append(tag)
        return named

    def _read(self, layout: Document, ranges: Sequence[Cell], tags: Sequence[str], title: Line | None = None) -> None:
        """Note which of some tags of one section the reader confirms in these ranges."""
        self._tries.update(tags)
        home = self._homes[tags[0]]
        reading = read_page(layout, ranges, home, shipped_weights())
        for tag in tags:
            is_document = home.entries[None, tag].kind == "document"
            cells = [cell for cell in reading.items.get(tag, ()) if cell.hrefs or not is_document]
            cells += [row.cell for row in reading.rows if row.kind == tag]
            if cells:
                self.found[tag] = place_example(_with_title(cells[0], title))


@lru_cache(maxsize=8)
def _homes_of_tags(catalogue: Catalogue) -> Mapping[str, Section]:
    """Return the first section that asks for each stand-alone tag and row tag."""
    homes: dict[str, Section] = {}
    for section in catalogue.sections.values():
        for parent, tag in section.entries:
            if parent is None:
                homes.setdefault(tag, section)
    return homes


@lru_cache(maxsize=8)
def _labels_of_titled(catalogue: Catalogue) -> Phrases:
    """Return the labels of the items that are sought by their titles. What is due only if it exists cannot lack."""
    labels, widest = {}, load_profile("university")
    for tag, home in _homes_of_tags(catalogue).items():
        target = section_lexicon(home).targets.get(tag)
        if target and _has_a_title(target) and widest.owes(home.entries[None, tag]):
            labels[tag] = target.labels
    return Phrases(labels)


def _lines_of(layout: Document, ranges: Sequence[Cell]) -> Iterator[tuple[Line, Cell]]:
    """Yield the first lines of some ranges, each with its range."""
    return islice(((line, part) for part in ranges for line in layout.lines(part.start, part.end)), _LINES_OF_A_PAGE)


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
