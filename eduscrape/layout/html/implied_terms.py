"""Captions that card after card repeats above its values. They are terms and definitions in all but their elements."""

from collections import Counter
from dataclasses import replace

from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document

_LONGEST_CAPTION, _FEWEST_IN_A_CARD = 300, 2


def mark_implied_terms(document: Document) -> None:
    """Put each such caption in a ``dt``, and what follows it in a ``dd``, as far as ``Block.table_cell`` tells."""
    openers = list(dict.fromkeys(filter(_opens_its_parent, document.line_blocks)))
    uses = Counter(block.raw_text for block in openers)
    captions = [block for block in openers if uses[block.raw_text] > 1 and _is_worded(block)]
    by_card = Counter(card for card, _ in {(_card_of(caption), caption.raw_text) for caption in captions})
    for caption in captions:
        pair = document.children(caption.parent) if by_card[_card_of(caption)] >= _FEWEST_IN_A_CARD else ()
        if len(pair) == 2:
            _put_in(pair[0], "dt", document)
            _put_in(pair[1], "dd", document)


def _opens_its_parent(block: Block) -> bool:
    parent = block.parent
    if parent is None or parent.start != block.start or parent.end == block.end:
        return False
    return block.end - block.start <= _LONGEST_CAPTION and not block.table_cell and block.element != "li"


def _is_worded(block: Block) -> bool:
    return "\n" not in block.raw_text and any(map(str.isalpha, block.raw_text)) and not block.hrefs


def _card_of(caption: Block) -> Block | None:
    return caption.parent.parent if caption.parent else None


def _put_in(block: Block, element: str, document: Document) -> None:
    cell = replace(block, element=element)
    for inner in (block, *document.descendants(block)):
        inner.table_cell = inner.table_cell or cell
