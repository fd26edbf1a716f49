"""Words back into text: lines in their order, and a word that a line's end broke made whole."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from pymorphy3 import MorphAnalyzer

from eduscrape.documents.pdf.words import Word

_PADDING = 12.0  # Of a cell's two sides together, in points.
_LONGEST_TAIL, _LONG_WORD = 4, 7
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
    for index, (above, line) in enumerate(pairwise(lines)):
        head = text[text.rfind(" ") + 1 :][-100:]
        tail = _first_word(lines[index + 1 : index + 4], head)
        if len(head) > 1 and head.endswith("-"):
            text = text[:-1] if _is_hyphenation(head[:-1], tail) else text
        elif not (_fills(above, width) and (_is_broken if len(above) == 1 else _is_plainly_broken)(head, tail)):
            text += " "
        text += " ".join(word.text for word in line)
    return text


def _first_word(lines: Sequence[Sequence[Word]], head: str) -> str:
    """Whole, if it is itself broken over these lines."""
    first = text = lines[0][0].text
    for above, line in pairwise(lines):
        if len(above) > 1 or above[0].is_ended or not line[0].text.islower():
            break
        text += line[0].text
        left, right = _halves(head, text)
        if (
            _is_known(right)
            or _is_known(left + right)
            or (left.istitle() and not _is_known(first) and _is_name(left + right))
        ):
            return text
    return first


def _fills(line: Sequence[Word], width: float) -> bool:
    """A word is broken with no hyphen only at the edge of its column."""
    box = line[-1].box
    return not line[-1].is_ended and width - (box.right - line[0].box.left) < _PADDING + box.bottom - box.top


def _is_plainly_broken(head: str, tail: str) -> bool:
    """Few programs start a long word on a line that has others, so that takes firmer proof."""
    left, right = _halves(head, tail)
    if not left or not right.islower():
        return False
    is_whole = _is_known(left + right) or (left.istitle() and not _is_known(right) and _is_name(left + right))
    return is_whole and not (_is_known(left) and _is_known(right) and not (left.istitle() and _is_name(right)))


def _halves(head: str, tail: str) -> tuple[str, str]:
    return _LAST_LETTERS.search(head)[0], _FIRST_LETTERS.match(tail)[0]  # type: ignore[index]


def _is_hyphenation(head: str, tail: str) -> bool:
    """«препода-ватель», but not «педагог-психолог» or «Петрова-Водкина»."""
    left, right = _halves(head, tail)
    if not left or not right or left.isascii() or right.isascii() or left[-1].isupper() != right[0].isupper():
        return False
    if _is_known(left + right):
        return True
    is_second_part = _is_known(right) and (_is_known(left) or left.islower())
    # In a narrow column the second part may itself be broken.
    is_first_part = len(left) >= _LONG_WORD and left.islower() and _is_known(left)
    is_compound = len(right) > _LONGEST_TAIL and (is_second_part or is_first_part)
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
    if left.istitle() and right.islower() and _is_name(left + right) and (len(right) < 3 or not _is_known(right)):
        return True
    unknown = (not _is_known(left)) + (not _is_known(right))
    return right.islower() and unknown >= (1 if len(right) <= _LONGEST_TAIL else 2)


@lru_cache(maxsize=8192)
def _is_known(word: str) -> bool:
    return bool(_dictionary().word_is_known(word.lower()))


def _is_name(word: str) -> bool:
    """By its ending, since most surnames are in no dictionary."""
    return any({"Surn", "Patr"} & guess.tag.grammemes for guess in _dictionary().parse(word))


@cache
def _dictionary() -> MorphAnalyzer:
    return MorphAnalyzer()
