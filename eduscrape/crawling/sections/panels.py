"""What a tab, an accordion's title or a pop-up's button opens, on the same page."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from urllib.parse import unquote

from eduscrape.crawling.sections.page_titles import look
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document

_QUOTED = re.compile(r"""['"`]#?([^'"`\s]+)['"`]|\((\d+)\)""")
_POINTING = frozenset({"aria-controls", "for", "rel", "value", "popovertarget"})
_NOT_POINTING = re.compile(r"data-(\w+-)?(toggle|parent|aos.*|wow.*|dismiss|delay|duration|type|field.*)")
_NO_PANELS = frozenset({"input", "button", "label", "option"})
_PREFIX = re.compile(r"^(?:[a-z]+[-_:]|[a-z]+(?=\d))", re.IGNORECASE)
_SUFFIX = re.compile(r"[-_][a-z]+$|(?<=[a-z])[A-Z][a-z]+$")
_LEVELS_ABOVE_TABS = 4


class Panels:
    def __init__(self, document: Document) -> None:
        self._document = document

    def at_fragment(self, fragment: str) -> Block | None:
        return next(iter(self._by_key[0].get(unquote(fragment), ())), None)

    def opened_by(self, control: Sequence[Block]) -> Block | None:
        """``control`` is the elements that hold a title and nothing else, the innermost first."""
        keys = [key for block in control for key in _pointers(block)]
        outermost = control[-1]
        for blocks in self._by_key:
            for key in keys:
                # A second copy of the menu has the same attributes, and the same few words.
                found = [b for b in blocks.get(key, ()) if b not in control and b.element not in _NO_PANELS]
                found = [b for b in found if blocks is self._by_key[0] or b.end - b.start > len(outermost.raw_text)]
                found = [b for b in found if b.index > outermost.index or not b.holds(outermost)]
                if len(found) == 1 or (found and blocks is self._by_key[0]):
                    return found[0]
        return None

    def opened_by_card(self, card: Block) -> Block | None:
        """A card is a title with a line about it. All of it may be the button, or it may have one."""
        inside = takewhile(card.holds, islice(self._document.blocks, card.index, None))
        found = (self.at_fragment(key) for block in inside for key in _pointers(block))
        return next((panel for panel in found if panel and panel.start >= card.end), None)

    def in_order(self, tabs: Sequence[Block]) -> dict[Block, Block]:
        """For tabs that point at nothing: the first row of like blocks after them that is as long as theirs."""
        bar = next(block for block in tabs[0].ancestors() if block.holds(tabs[-1]))
        items = {tab: next((b for b in tab.ancestors() if b.parent is bar), tab) for tab in tabs}
        row = [b for b in self._document.children(bar) if look(b) == look(items[tabs[-1]]) or b in items.values()]
        around = bar.ancestors()[:_LEVELS_ABOVE_TABS][-1]
        if not row:
            return {}
        for panels in self._rows_after(row[-1], around):
            is_longer = panels[-1].end - panels[0].start > row[-1].end - row[0].start
            if len(panels) == len(row) and is_longer and panels[0].element not in ("a", "p", "td", "tr"):
                return {tab: panels[row.index(item)] for tab, item in items.items() if item in row}
        return {}

    def _rows_after(self, last_tab: Block, around: Block) -> list[list[Block]]:
        rows = defaultdict(list)
        for block in self._document.descendants(around):
            if block.start >= last_tab.end and block.element not in _NO_PANELS:
                rows[block.parent, look(block)].append(block)
        return sorted(rows.values(), key=lambda row: row[0].parent.index if row[0].parent else 0)

    @cached_property
    def _by_key(self) -> tuple[dict[str, list[Block]], ...]:
        """The blocks by their ids, by the values of their ``data-`` attributes, and by their ids without an affix."""
        by_id, by_data, by_core = defaultdict(list), defaultdict(list), defaultdict(list)
        for block in self._document.blocks:
            for name, value in block.attributes.items():
                if value and (name == "id" or (name == "name" and block.element == "a")):
                    by_id[value].append(block)
                    for core in {_PREFIX.sub("", value), _SUFFIX.sub("", value)} - {value}:
                        by_core[core].append(block)
                elif value and name.startswith("data-"):
                    by_data[value.lstrip("#")].append(block)
        # Tabs that count from 0 do not mean the panels whose ids count from 1.
        if "0" not in by_core and any(
            "0" in _keys("onclick", b.attributes.get("onclick")) for b in self._document.blocks
        ):
            return by_id, by_data
        return by_id, by_data, by_core


def is_scripted(control: Sequence[Block]) -> bool:
    """Whether its attributes tell a script what to show."""
    return any(name != "href" and _keys(name, value) for b in control for name, value in b.attributes.items())


def _pointers(block: Block) -> Iterator[str]:
    return (key for name, value in block.attributes.items() for key in _keys(name, value))


def _keys(attribute: str, value: str | None) -> list[str]:
    if not value:
        return []
    if attribute in ("onclick", "@click") or value.startswith("javascript:"):
        return [quoted or number for quoted, number in _QUOTED.findall(value)]
    if attribute == "href":
        return [unquote(fragment)] if (fragment := value.partition("#")[2]) else []
    if attribute in _POINTING or (attribute.startswith("data-") and not _NOT_POINTING.fullmatch(attribute)):
        return [value.lstrip("#").partition(",")[0]]
    return []
