"""Raised marks, such as a footnote's number, which a PDF paints as small words of their own."""

from bisect import bisect_left, bisect_right

from eduscrape.documents.pdf.words import Pen, Word
from eduscrape.files.cleaning import as_raised, clean_text, is_mark

# All are shares of the size of the text that has the mark.
_LARGEST_MARK, _SMALLEST_MARK = 0.9, 0.4
_LEAST_RISE, _MOST_RISE = 0.15, 0.7
_MOST_OVERLAP, _WIDEST_GAP, _KERNING = 0.3, 0.45, 0.15


def stands_above(mark: Pen, text: Pen) -> bool:
    """Return whether one run of letters is as small and as high as a mark on another."""
    is_small = text.size * _SMALLEST_MARK < mark.size < text.size * _LARGEST_MARK
    return is_small and text.size * _LEAST_RISE < text.baseline - mark.baseline < text.size * _MOST_RISE


def with_marks_joined(words: list[Word]) -> list[Word]:
    """Return the words with each mark written, in raised characters, into the word that it follows."""
    by_line = sorted(words, key=lambda word: word.pen.baseline)
    baselines = [word.pen.baseline for word in by_line]
    joined = set()
    for index, mark in enumerate(words):
        if not is_mark(mark.text):
            continue
        size, baseline = mark.pen.size, mark.pen.baseline
        first = bisect_right(baselines, baseline + size * _LEAST_RISE)
        last = bisect_left(baselines, baseline + size * _MOST_RISE / _SMALLEST_MARK)
        word = next((word for word in by_line[first:last] if word.order not in joined and _takes(word, mark)), None)
        if word is None:
            continue
        _append(word, mark, as_raised(mark.text, word.text))
        joined.add(mark.order)
        for sign in words[index + 1 : index + 2]:  # The comma or the full stop after it.
            if not mark.is_ended and not sign.text[0].isalnum() and _follows(sign, word, _KERNING):
                _append(word, sign, sign.text)
                joined.add(sign.order)
    return [word for word in words if word.order not in joined]


def _takes(word: Word, mark: Word) -> bool:
    if word.turn != mark.turn or not stands_above(mark.pen, word.pen):
        return False
    return _follows(mark, word, _WIDEST_GAP) and as_raised(mark.text, word.text) != mark.text


def _follows(later: Word, word: Word, widest_gap: float) -> bool:
    box, later_box = word.upright_box, later.upright_box
    is_level = later_box.top < box.bottom and box.top < later_box.bottom
    return is_level and -_MOST_OVERLAP * word.pen.size < later_box.left - box.right < widest_gap * word.pen.size


def _append(word: Word, other: Word, text: str) -> None:
    word.text = clean_text(word.text + text)
    word.box = word.upright_box._replace(right=other.upright_box.right).turned(-word.turn)
    word.is_ended = other.is_ended
