"""How an element is shown, as far as its own attributes tell. Style sheets are not read."""

import re
from collections.abc import Mapping
from functools import lru_cache

from eduscrape.catalogue.phrases import pattern, words

_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_NEVER_SHOWN = frozenset({"template", "meta", "link"})

#: Elements that do not part the words on either side of them.
INLINE_ELEMENTS = frozenset(
    "a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd label mark nobr q s samp small "  # noqa: SIM905
    "span strike strong sub sup time tt u var wbr "
    # Word leaves these in pasted text, round a date, a measure or a name.
    "o:p st1:city st1:date st1:metricconverter st1:personname st1:place st1:time".split()
)
#: The HTML standard's formatting elements, but for links.
FORMATTING_ELEMENTS = frozenset(
    {"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"}
)
#: Elements whose content is never text for a reader.
CODE_ELEMENTS = frozenset({"script", "style", "iframe", "noembed", "noframes"})


def is_hidden(element: str, attributes: Mapping[str, str]) -> bool:
    return (
        ("class" in attributes and _class_hides(attributes["class"]))
        or ("style" in attributes and _style_hides(attributes["style"]))
        or "hidden" in attributes
        or element in _NEVER_SHOWN
    )


def is_raised(element: str, style: str | None) -> bool:
    """Return whether the element's text stands above the line."""
    return element == "sup" or (style is not None and _RAISED_STYLE.search(style) is not None)


@lru_cache(maxsize=4096)
def depends_on_screen(class_attribute: str) -> bool:
    """Return whether a class shows the element on some screens only."""
    return any(map(pattern("markup.screen_class").fullmatch, class_attribute.split()))


@lru_cache(maxsize=4096)
def _class_hides(class_attribute: str) -> bool:
    names = class_attribute.split()
    if words("markup.hidden_classes").isdisjoint(names):
        return False
    return not any(map(pattern("markup.shown_class").fullmatch, names))


@lru_cache(maxsize=4096)
def _style_hides(style: str) -> bool:
    return _HIDING_STYLE.search(style) is not None
