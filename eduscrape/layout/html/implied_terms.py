"""Captions that card after card repeats above its values. They are terms and definitions in all but their elements."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document

_LONGEST_CAPTION, _FEWEST_IN_A_CARD = 300, 2


def mark_implied_terms(document: Document) -> None:
    """Put each such caption in a ``dt``, and what follows it in a ``dd``, as far as ``Block.table_cell`` tells."""
    by_card: dict[Block | None, list[Block]] = defaultdict(list)
    for block in dict.fromkeys(filter(_opens_its_parent, document.line_blocks)):
        by_card[_card_of(block)].append(block)
    # Among the cards of one list, a name or a post may come twice. In one card, a caption does not.
    cards = [own for own in by_card.values() if len({block.raw_text for block in own}) == len(own) >= _FEWEST_IN_A_CARD]
    uses = Counter(block.raw_text for own in cards for block in own)
    for own in cards:
        captions = [block for block in own if uses[block.raw_text] > 1 and _is_worded(block)]
        if len(captions) >= _FEWEST_IN_A_CARD:
            _mark_pairs(captions, document)


def _mark_pairs(captions: Sequence[Block], document: Document) -> None:
    for caption in captions:
        pair = document.children(caption.parent)
        if len(pair) == 2:
            _put_in(pair[0], "dt", document)
            _put_in(pair[1], "dd", document)


def _opens_its_parent(block: Block) -> bool:
    parent = block.parent
    if parent is None or parent.start != block.start or parent.end == block.end:
        return False
    is_plain = not block.table_cell and not block.heading_level and block.element != "li"
    return is_plain and block.end - block.start <= _LONGEST_CAPTION


def _is_worded(block: Block) -> bool:
    return "\n" not in block.raw_text and any(map(str.isalpha, block.raw_text)) and not block.hrefs


def _card_of(caption: Block) -> Block | None:
    return caption.parent.parent if caption.parent else None


def _put_in(block: Block, element: str, document: Document) -> None:
    cell = replace(block, element=element)
    for inner in (block, *document.descendants(block)):
        inner.table_cell = inner.table_cell or cell
