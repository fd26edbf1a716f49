"""The items that a page may give in a picture or a frame, which a visitor sees and we cannot read."""

from collections.abc import Sequence
from urllib.parse import unquote

from eduscrape.catalogue.phrases import pattern
from eduscrape.layout.cells import Block, Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.lines import title_of
from eduscrape.unmarked.lexicon import Lexicon

_LITTLE_TEXT, _SMALL_PICTURE = 300, 150


def shown_as_media(
    document: Document, content: Sequence[Cell], cells: Sequence[LabelledCell], lexicon: Lexicon, *, has_values: bool
) -> dict[str, Block]:
    """Return the tags under whose title a picture or a frame stands, or all if nothing else on the page gives any."""
    media = _media_in(document, Ranges(content))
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


def _media_in(document: Document, content: Ranges) -> list[Block]:
    own = (block for block in document.media if content.holds(block.start, block.start) or not document.text)
    return [block for block in own if not document.links_in(block.start, block.start + 1) and _may_inform(block)]


def _may_inform(block: Block) -> bool:
    """Return False for an icon, a logo, a banner, a map, a video or a counter."""
    width, source = block.attributes.get("width") or "", block.attributes.get("src") or ""
    is_small = width.isascii() and width.isdigit() and len(width) < 4 and int(width) < _SMALL_PICTURE
    if block.element == "img":
        names = " ".join(unquote(block.attributes.get(name) or "") for name in ("src", "alt", "class"))
        return not is_small and not pattern("disguises.ornament").search(names)
    return not is_small and not pattern("disguises.widget_frame").search(source)
