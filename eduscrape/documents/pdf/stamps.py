"""Taking off a signature stamp, which a signing program paints last, over whatever the page has there."""

from functools import reduce

from eduscrape.catalogue.phrases import pattern
from eduscrape.documents.pdf.graphics import Graphics
from eduscrape.documents.pdf.words import Box, united

_MOST_WORDS, _WIDEST, _TALLEST = 80, 400, 150
#: How far from its text the frame may be, in points. An emblem often stands beside the text.
_BESIDE, _ABOVE = 90, 40


def remove_stamp(graphics: Graphics) -> None:
    last = graphics.words[-_MOST_WORDS:]
    text = " ".join(word.text for word in last)
    heading = pattern("documents.stamp").search(text)
    if not heading:
        return
    stamp = last[text.count(" ", 0, heading.start()) :]
    box = reduce(united, (word.box for word in stamp))
    short, long = sorted((box.width, box.height))
    if long > _WIDEST or short > _TALLEST:
        return
    del graphics.words[-len(stamp) :]
    _remove_frame(graphics.rules, box)


def _remove_frame(rules: list[Box], box: Box) -> None:
    """Remove the last rules, if they close round the stamp's box."""
    around = Box(box.left - _BESIDE, box.top - _ABOVE, box.right + _BESIDE, box.bottom + _ABOVE)
    frame = None
    for count, rule in enumerate(reversed(rules), 1):
        if united(around, rule) != around:
            break
        frame = united(frame or rule, rule)
        if united(frame, box) == frame and _is_closed(rules[-count:], frame):
            del rules[-count:]
            break


def _is_closed(rules: list[Box], frame: Box) -> bool:
    """Return whether half of each side is there, as it is even with round corners."""
    level = sum(rule.width > frame.width / 2 for rule in rules)
    upright = sum(rule.height > frame.height / 2 for rule in rules)
    return min(level, upright) > 1
