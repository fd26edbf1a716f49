"""What an element's attributes mark it with: the words of ``itemprop``, or an attempt at them."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rapidfuzz.distance import OSA

from eduscrape.layout.html.parsing import TooManyTagsError
from eduscrape.markup.lookalikes import skeleton
from eduscrape.markup.page import ATTRIBUTE

MAX_NAMES_IN_ATTRIBUTE = 1000
_HTML_SPACE = re.compile(r"[ \t\n\r\f]+")
_MOST_TYPOS, _LONGEST_KEPT_VALUE = 2, 1000


def signatures_in(value: str) -> tuple[str, ...]:
    """Return the distinct words of an ``itemprop``."""
    signatures = tuple(dict.fromkeys(word for word in _HTML_SPACE.split(value) if word))
    if len(signatures) > MAX_NAMES_IN_ATTRIBUTE:
        raise TooManyTagsError(f"over {MAX_NAMES_IN_ATTRIBUTE:,} names in one attribute")
    return signatures


def miswritten_mark(attributes: Mapping[str, str]) -> tuple[str, str] | None:
    """Return the name and the value of an attribute that was meant to mark the element, and gives no signature."""
    names = list(attributes)
    if ATTRIBUTE not in attributes:
        for name in names:
            if resembles_itemprop(name):
                return name, attributes[name][:_LONGEST_KEPT_VALUE]
        return None
    value = attributes[ATTRIBUTE]
    if not value or skeleton(value):
        return None
    # An unquoted `itemprop=” fio”` ends at the space, and the name becomes the next attribute.
    following = names[names.index(ATTRIBUTE) + 1 :]
    return ATTRIBUTE, " ".join([value, *following[:1]])


@lru_cache(maxsize=4096)
def resembles_itemprop(attribute: str) -> bool:
    typos = OSA.distance(skeleton(attribute), ATTRIBUTE, score_cutoff=_MOST_TYPOS)
    return attribute != ATTRIBUTE and typos <= _MOST_TYPOS
