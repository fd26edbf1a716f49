"""How a start tag makes its element look, as far as its own attributes tell."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from eduscrape.layout.cells import Block
from eduscrape.layout.html.visibility import INLINE_ELEMENTS, is_hidden, is_raised

_BOLD_STYLE = re.compile(r"font-weight\s*:\s*(bold|[6-9]00)", re.IGNORECASE)
_BLOCK_STYLE = re.compile(r"display\s*:\s*(block|flex|grid)", re.IGNORECASE)
_BLOCK_CLASS = re.compile(r"(?:^| )(?:d-)?block(?: |$)")
_FLEX_STYLE = re.compile(r"display\s*:\s*(flex|grid)", re.IGNORECASE)
_FLEX_CLASS = re.compile(r"(?:^| )(?:d-)?(?:flex|grid)(?: |$)")
_BOLD_CLASS = re.compile(r"(?:^| )(?:(?:font|font-weight|fw|text)-)?(?:semi|extra)?bold(?: |$)")
_ICON_FONT = re.compile(r"\bmaterial-(icons|symbols)")


class Looks(NamedTuple):
    is_inline: bool
    is_bold: bool
    is_raised: bool
    is_hidden: bool
    #: Whether its font draws an icon in place of its word.
    is_icon: bool
    #: Whether its children are laid out as blocks, by a style or by the class of a common CSS framework.
    is_flex: bool


def looks_of(element: str, attributes: Mapping[str, str | None]) -> Looks:
    return _looks(element, attributes.get("class") or "", attributes.get("style") or "", "hidden" in attributes)


def is_flex(block: Block) -> bool:
    return looks_of(block.element, block.attributes).is_flex


def is_hidden_block(block: Block) -> bool:
    """Return whether its own attributes hide it when the page opens."""
    return bool(block.attributes) and looks_of(block.element, block.attributes).is_hidden


@lru_cache(maxsize=4096)
def _looks(element: str, names: str, style: str, has_hidden: bool) -> Looks:
    is_drawn_as_block = _BLOCK_STYLE.search(style) or _BLOCK_CLASS.search(names)
    return Looks(
        is_inline=(element in INLINE_ELEMENTS or element == "img") and not is_drawn_as_block,
        is_bold=element in ("b", "strong") or bool(_BOLD_STYLE.search(style) or _BOLD_CLASS.search(names)),
        is_raised=is_raised(element, style),
        is_hidden=has_hidden or is_hidden("", {"class": names, "style": style}),
        is_icon=bool(_ICON_FONT.search(names)),
        is_flex=bool(_FLEX_STYLE.search(style) or _FLEX_CLASS.search(names)),
    )
