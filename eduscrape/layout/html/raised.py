"""Whether an element's text stands above the line."""

import re

_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)


def is_raised(element: str, style: str | None) -> bool:
    return element == "sup" or (style is not None and _RAISED_STYLE.search(style) is not None)
