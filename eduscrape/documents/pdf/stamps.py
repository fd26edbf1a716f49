"""Taking off a signature stamp, which a signing program draws last, over whatever the page has there."""

from functools import reduce

from eduscrape.catalogue.phrases import pattern
from eduscrape.documents.pdf.drawing import Drawing
from eduscrape.documents.pdf.words import Box, united

_MOST_WORDS, _WIDEST, _TALLEST = 80, 400, 150
#: How far from its text the frame may be, in points. An emblem often stands beside the text.
_BESIDE, _ABOVE = 90, 40


def remove_stamp(drawing: Drawing) -> None:
    last = drawing.words[-_MOST_WORDS:]
    text = " ".join(word.text for word in last)
    if not (heading := pattern("documents.stamp").search(text)):
        return
    stamp = last[text.count(" ", 0, heading.start()) :]
    box = reduce(united, (word.box for word in stamp))
    short, long = sorted((box.right - box.left, box.bottom - box.top))
    if long > _WIDEST or short > _TALLEST:
        return
    del drawing.words[-len(stamp) :]
    around = Box(box.left - _BESIDE, box.top - _ABOVE, box.right + _BESIDE, box.bottom + _ABOVE)
    frame = None
    for count, rule in enumerate(reversed(drawing.rules), 1):
        if united(around, rule) != around:
            break
        frame = united(frame or rule, rule)
        if united(frame, box) == frame and _is_closed(drawing.rules[-count:], frame):
            del drawing.rules[-count:]
            break


def _is_closed(rules: list[Box], frame: Box) -> bool:
    """Whether half of each side is drawn, as it is even with round corners."""
    width, height = frame.right - frame.left, frame.bottom - frame.top
    level = sum(rule.right - rule.left > width / 2 for rule in rules)
    upright = sum(rule.bottom - rule.top > height / 2 for rule in rules)
    return min(level, upright) > 1
