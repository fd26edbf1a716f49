"""Words back into text: lines in their order, and a word that a line's end broke made whole."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from pymorphy3 import MorphAnalyzer

from eduscrape.layout.attachments.pdf.drawing import Word

_PADDING = 12.0  # Of a cell's two sides together, in points.
_LONGEST_TAIL = 4
_LAST_LETTERS, _FIRST_LETTERS = re.compile(r"[^\W\d_]*$"), re.compile(r"[^\W\d_]*")
_CODE_OR_DATE = re.compile(r"\d\d\.\d\d\.\d\d(\d\d)?|(19|20)\d\d")


def lines_of(words: Iterable[Word]) -> list[list[Word]]:
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.box.top + word.box.bottom):
        if lines and (word.box.top + word.box.bottom) / 2 < _reach(lines[-1][0]):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.box.left) for line in lines]


def _reach(word: Word) -> float:
    return word.box.bottom - (word.box.bottom - word.box.top) / 8


def cell_lines(words: Sequence[Word]) -> list[list[Word]]:
    """Headings are often set on their side."""
    if words and (turn := words[0].turn):
        return lines_of(replace(word, box=word.box.turned(turn)) for word in words)
    return lines_of(words)


def text_of(lines: Sequence[Sequence[Word]], width: float) -> str:
    """``width`` is the cell's, along its lines."""
    text = " ".join(word.text for word in lines[0]) if lines else ""
    for above, line in pairwise(lines):
        last, first = above[-1], line[0]
        head = text[text.rfind(" ") + 1 :][-100:]
        if len(head) > 1 and head.endswith("-"):
            text = text[:-1] if _is_hyphenation(head[:-1], first.text) else text
        elif not (len(above) == 1 and _fills(last, width) and _is_broken(head, first.text)):
            text += " "
        text += " ".join(word.text for word in line)
    return text


def _fills(word: Word, width: float) -> bool:
    """Only a word that is wider than its column is broken with no hyphen."""
    return not word.is_ended and width - (word.box.right - word.box.left) < _PADDING + word.box.bottom - word.box.top


def _halves(head: str, tail: str) -> tuple[str, str]:
    return _LAST_LETTERS.search(head)[0], _FIRST_LETTERS.match(tail)[0]  # type: ignore[index]


def _is_hyphenation(head: str, tail: str) -> bool:
    """«препода-ватель», but not «педагог-психолог» or «Петрова-Водкина»."""
    left, right = _halves(head, tail)
    if not left or not right or left.isascii() or right.isascii() or left[-1].isupper() != right[0].isupper():
        return False
    if _is_known(left + right):
        return True
    is_compound = len(right) > _LONGEST_TAIL and _is_known(right) and (_is_known(left) or left.islower())
    return not is_compound and not _is_known(f"{left}-{right}")


def _is_broken(head: str, tail: str) -> bool:
    left, right = _halves(head, tail)
    if "@" in head + tail or "//" in head:
        return (head + tail).isascii() and (head + tail).count("@") < 2 and head[-1] not in ",;"
    if not left or not right:
        return _CODE_OR_DATE.fullmatch(head + tail) is not None or tail[0] in ",.;)»" or (bool(left) and tail[0] == "-")
    if left[-1].isupper() != right[0].isupper() and len(left) > 1:
        return False
    if _is_known(left + right):
        return True
    unknown = (not _is_known(left)) + (not _is_known(right))
    return right.islower() and unknown >= (1 if len(right) <= _LONGEST_TAIL else 2)


@lru_cache(maxsize=8192)
def _is_known(word: str) -> bool:
    return bool(_dictionary().word_is_known(word.lower()))


@cache
def _dictionary() -> MorphAnalyzer:
    return MorphAnalyzer()
