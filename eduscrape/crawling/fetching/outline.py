"""What a page holds besides the site's header, menus and footer: the evidence on which it is judged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from eduscrape.catalogue.phrases import pattern
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document, Script
from eduscrape.layout.frame import frame_blocks, frame_name, without
from eduscrape.layout.html.looks import is_hidden_block
from eduscrape.layout.text import ICON

_NOT_PROSE = frozenset({"button", "label", "h1"})
_NEVER_FILLED = _NOT_PROSE - {"h1"} | {"a", "img", "input", "hr", "iframe"}
_MOST_CHILDREN_OF_EMPTY = 3
_SENTENCE_END = re.compile(r" (?<=[.!?…] )(?=[A-ZА-ЯЁ])")
_DRAWS = re.compile(
    r"innerHTML|insertAdjacentHTML|document\.write|append(Child)?\(|\.(html|load|ajax|mount)\(|fetch\(|XMLHttpRequest"
    r"|createApp|createRoot|new Vue|\bimport\b"
)


@dataclass
class Outline:
    #: The prose of the content area, without its links and its first-level headings.
    sentences: list[str] = field(default_factory=list)
    #: The addresses in the content area, as written.
    links: list[str] = field(default_factory=list)
    frames: list[str] = field(default_factory=list)
    has_password_form: bool = False
    #: Whether a menu has no links, and whether the page says that it needs scripts.
    has_empty_menu: bool = False
    asks_for_scripts: bool = False
    #: The ids and custom element names of the empty blocks in the content area.
    empty_blocks: list[str] = field(default_factory=list)
    all_scripts: list[Script] = field(default_factory=list)

    @cached_property
    def inline_code(self) -> str:
        """The code that runs as the page loads."""
        return "\n".join(script.code for script in self.all_scripts)

    @cached_property
    def scripts(self) -> list[str]:
        """The address or the code of each script that may draw something."""
        found = []
        for address, code, _ in self.all_scripts:
            if (address or _DRAWS.search(code)) and not pattern("disguises.inert_script").search(
                address or code[:2000]
            ):
                found.append(address or code)
        return found

    def own_empty_blocks(self, template: "Outline | None") -> set[str]:
        """Return the names of the empty blocks that the site's template does not have."""
        return set(self.empty_blocks).difference(template.empty_blocks if template else ())


def names_block(code: str, name: str) -> bool:
    """Return whether a script's code has a block's name as a string or a selector."""
    return re.search(rf"""["'#]{re.escape(name)}["']""", code) is not None


def outline_of(layout: Document) -> Outline:
    content, frame = _split_blocks(layout)
    outline = Outline(all_scripts=[script for script in layout.scripts if not script.is_data])
    outline.has_empty_menu = any(_is_empty_menu(block, layout) for block in frame)
    not_prose = list(frame)
    for block in content:
        if _is_link(block):
            outline.links.append(block.get("href"))
        elif block.element == "iframe" and (address := _frame_address(block)):
            outline.frames.append(address)
        elif name := _name_if_empty(block, layout):
            outline.empty_blocks.append(name)
        outline.has_password_form |= _is_password_field(block)
        if _is_link(block) or block.element in _NOT_PROSE:
            not_prose.append(block)
    outline.sentences = _sentences(without([layout.blocks[0]], not_prose))
    _add_unshown(outline, layout, {layout.blocks[0], *content})
    return outline


def _add_unshown(outline: Outline, layout: Document, content: set[Block]) -> None:
    for element in layout.unshown:
        if element.element == "noscript" and element.parent in content:
            outline.asks_for_scripts |= pattern("disguises.needs_scripts").search(element.text) is not None
        elif element.element == "frame" and (address := element.attributes.get("src")):
            outline.frames.append(address)


def _is_link(block: Block) -> bool:
    return block.element == "a" and "href" in block.attributes


def _split_blocks(layout: Document) -> tuple[list[Block], list[Block]]:
    """Return the blocks of the content area, and the outermost blocks of the site's frame."""
    named = set(frame_blocks(layout))
    in_frame: set[Block | None] = set()
    content, frame = [], []
    for block in layout.blocks[1:]:
        if block.parent in in_frame:
            in_frame.add(block)
        elif block in named or _is_empty_frame(block, layout):
            in_frame.add(block)
            frame.append(block)
        else:
            content.append(block)
    return content, frame


def _is_empty_frame(block: Block, layout: Document) -> bool:
    if block.end > block.start or not frame_name(block):
        return False
    return not any(inner.element in ("main", "article") for inner in layout.descendants(block))


def _sentences(prose: Sequence[Cell]) -> list[str]:
    """Return the sentences of some ranges. A line goes on past the links that were cut out of it."""
    pieces = []
    for cell, following in zip_longest(prose, prose[1:]):
        pieces.append(cell.raw_text)
        if following and "\n" in cell.content.text[cell.end : following.start]:
            pieces.append("\n")
    sentences = []
    for line in "".join(pieces).replace(ICON, " ").split("\n"):
        if "©" not in line:
            sentences += _SENTENCE_END.split(" ".join(line.split()))
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def _frame_address(frame: Block) -> str:
    """Return an empty string for a frame that nobody sees."""
    if is_hidden_block(frame) or {frame.get("width"), frame.get("height")} & {"0", "1"}:
        return ""
    return frame.get("src") or frame.get("data-src")


def _is_password_field(block: Block) -> bool:
    if block.element != "input" or block.get("type").lower() != "password":
        return False
    # A sidebar with a login box may have more text than the content beside it, and is still no wall.
    return not any(is_hidden_block(outer) or frame_name(outer) for outer in block.ancestors()[1:])


def _is_empty_menu(block: Block, layout: Document) -> bool:
    if block.element != "nav" and not pattern("layout.menu").search(frame_name(block)):
        return False
    return not any(_is_link(inner) for inner in layout.descendants(block))


def _name_if_empty(block: Block, layout: Document) -> str:
    """Return the id or the custom element's name of a block that shows nothing, and otherwise an empty string."""
    if block.end > block.start or block.element in _NEVER_FILLED:
        return ""
    name = block.get("id") or (block.element if "-" in block.element else "")
    if not name or len(layout.children(block)) > _MOST_CHILDREN_OF_EMPTY:
        return ""
    return "" if any(inner.element == "img" for inner in layout.descendants(block)) else name
