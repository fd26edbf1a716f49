"""The items that a page may give in a picture or a frame, which a visitor sees and we cannot read."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from eduscrape.catalogue.phrases import pattern
from eduscrape.layout.cells import Block, Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, is_on_home_page
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.lines import title_of
from eduscrape.unmarked.lexicon import Lexicon

_LITTLE_TEXT, _SMALL_PICTURE, _LEVELS_OF_A_POP_UP = 300, 150, 6
_POP_UP = re.compile("modal|pop-?up")


def shown_as_media(
    media: Sequence[Block], cells: Sequence[LabelledCell], lexicon: Lexicon, *, has_values: bool
) -> dict[str, Block]:
    """Return the tags under whose title a picture or a frame stands, or all if nothing else on the page gives any."""
    if not media:
        return {}
    # Pictures often only adorn a long text, and a frame never does.
    is_main = sum(cell.end - cell.start for cell in cells) < _LITTLE_TEXT or any(b.element != "img" for b in media)
    if is_main and not has_values:
        return dict.fromkeys(lexicon.targets, min(media, key=lambda block: block.element == "img"))
    by_start = {block.start: block for block in media}
    found: dict[str, Block] = {}
    for title in filter(None, map(title_of, cells)):
        for position in by_start.keys() & range(title.end, title.end + 3):
            found |= {tag: by_start[position] for tag in lexicon.named_by(title.text) if tag in lexicon.targets}
    return found


def media_in(document: Document, content: Sequence[Cell], template: Template) -> list[Block]:
    """Return the pictures and frames of a page's own content that may inform."""
    ranges, found = Ranges(content), []
    for block in document.media:
        # A picture takes no room in the text, so one that ends a part stands just past its last line.
        if not any(ranges.holds(place, place) for place in (block.start, block.start - 1)) and document.text:
            continue
        if _may_inform(block) and not _adorns(block, document) and not is_on_home_page(block, document, template):
            found.append(block)
    return found


def _adorns(block: Block, document: Document) -> bool:
    """Return whether it is a part of a link, or of a pop-up with a form."""
    for outer in block.ancestors()[1:_LEVELS_OF_A_POP_UP]:
        if outer.element == "a" and outer is block.parent and outer.end > outer.start:
            return True
        if _POP_UP.search(outer.get("class")) and any(child.element == "form" for child in document.children(outer)):
            return True
    return bool(document.links_in(block.start, block.start + 1))


def _may_inform(block: Block) -> bool:
    """Return False for an icon, a logo, a banner, a map, a video, a counter, or a picture with no address."""
    width, source = block.attributes.get("width") or "", block.attributes.get("src") or ""
    is_small = width.isascii() and width.isdigit() and len(width) < 4 and int(width) < _SMALL_PICTURE
    if block.element == "img":
        if not any(value for name, value in block.attributes.items() if "src" in name or name.startswith("data-")):
            return False  # A script fills it when a visitor enlarges some other picture.
        names = " ".join(unquote(block.attributes.get(name) or "") for name in ("src", "alt", "class"))
        return not is_small and not pattern("disguises.ornament").search(names)
    return not is_small and not pattern("disguises.widget_frame").search(source)
