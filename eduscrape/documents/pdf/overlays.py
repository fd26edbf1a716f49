"""Taking off what is painted over or under a page's text: second copies that make it bold, and watermarks."""

from collections import defaultdict
from itertools import product
from statistics import median

from eduscrape.documents.pdf.words import Word

_COPY_SHIFT = 0.12  # Of a line's height.
_SQUARE = 4  # In points: more than any such shift in a table.
_LARGE = 2.2  # In the usual heights of the page's words.
#: A page with more words in one unusual style is written in it.
_MOST_WATERMARK_WORDS = 300


def without_copies(words: list[Word]) -> list[Word]:
    """Return the first of each set of like words that stand in one place."""
    kept = []
    by_square: dict[tuple[str, int, int], list[Word]] = {}
    for word in words:
        x, y = int(word.box.left // _SQUARE), int(word.box.top // _SQUARE)
        nearby = []
        for square in product([word.text], (x - 1, x, x + 1), (y - 1, y, y + 1)):
            nearby += by_square.get(square, [])
        if not any(_is_copy(word, other) for other in nearby):
            by_square.setdefault((word.text, x, y), []).append(word)
            kept.append(word)
    return kept


def _is_copy(word: Word, original: Word) -> bool:
    shift = max(abs(own - other) for own, other in zip(word.box, original.box, strict=True))
    return shift <= original.upright_box.height * _COPY_SHIFT


def without_watermarks(words: list[Word]) -> list[Word]:
    """Return the words but for large or pale ones of a style that lies across the page's ordinary text."""
    if not words:
        return words
    large = median(word.upright_box.height for word in words) * _LARGE
    ordinary = []
    styles: dict[tuple[int, bool, bool], list[Word]] = defaultdict(list)
    for word in words:
        is_large = word.upright_box.height > large
        if is_large or word.pen.is_pale:
            styles[round(word.pen.size), is_large, word.pen.is_pale].append(word)
        else:
            ordinary.append(word)
    watermarks: set[int] = set()
    for (_, is_large, is_pale), own in styles.items():
        if _is_watermark(own, ordinary, is_large_and_pale=is_large and is_pale):
            watermarks.update(word.order for word in own)
    return [word for word in words if word.order not in watermarks]


def _is_watermark(style: list[Word], ordinary: list[Word], *, is_large_and_pale: bool) -> bool:
    if len(style) > _MOST_WATERMARK_WORDS:
        return False
    return _lies_across(style, ordinary) or (is_large_and_pale and _stands_amid(style[0], ordinary))


def _lies_across(style: list[Word], ordinary: list[Word]) -> bool:
    for word, other in product(style, ordinary):
        if word.box.holds_middle_of(other.box) or other.box.holds_middle_of(word.box):
            return True
    return False


def _stands_amid(word: Word, ordinary: list[Word]) -> bool:
    """Return False for a title, which stands above the text."""
    return any(other.upright_box.top < word.upright_box.top for other in ordinary)
