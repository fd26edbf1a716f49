"""The items that a page may give in a picture or a frame, which a visitor sees and we cannot read."""

from collections.abc import Sequence
from urllib.parse import unquote

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import pattern
from eduscrape.extract.matching.item_rules import items_of
from eduscrape.extract.matching.row_kinds import topics
from eduscrape.extract.matching.titled_values import title_of
from eduscrape.extract.matching.titles import kinds_of
from eduscrape.layout.cells import Block, Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges

_LITTLE_TEXT, _SMALL_PICTURE = 300, 150


def shown_as_media(
    document: Document, content: Sequence[Cell], cells: Sequence[LabelledCell], section: Section, *, has_matches: bool
) -> dict[str, Block]:
    """The items under whose title a picture or a frame stands, or all of them if nothing else on the page gives any."""
    items, kinds, own = items_of(section), kinds_of(section), Ranges(content)
    media = [
        block
        for block in document.media
        if (own.holds(block.start, block.start) or not document.text)
        and not document.links_in(block.start, block.start + 1)
        and _may_inform(block)
    ]
    # Pictures often only adorn a long text, and a frame never does.
    is_main = sum(cell.end - cell.start for cell in cells) < _LITTLE_TEXT or any(b.element != "img" for b in media)
    if media and is_main and not has_matches:
        return dict.fromkeys([*items.entries, *kinds], min(media, key=lambda block: block.element == "img"))
    by_start = {block.start: block for block in media}
    return {
        name: by_start[position]
        for cell in (cells if media else ())
        if (title := title_of(cell))
        for position in by_start.keys() & range(title.end, title.end + 3)
        for name in (*items.labelled(title.text), *topics(kinds).names(title.text))
    }


def _may_inform(block: Block) -> bool:
    """Not an icon, a logo, a banner, a map, a video or a counter."""
    width, source = block.attributes.get("width") or "", block.attributes.get("src") or ""
    is_small = width.isascii() and width.isdigit() and len(width) < 4 and int(width) < _SMALL_PICTURE
    if block.element == "img":
        names = " ".join(unquote(block.attributes.get(name) or "") for name in ("src", "alt", "class"))
        return not is_small and not pattern("disguises.ornament").search(names)
    return not is_small and not pattern("disguises.widget_frame").search(source)
