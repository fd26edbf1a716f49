"""Words back into text: lines in their order, and a word that a line's end broke made whole."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from eduscrape.catalogue.lemmas import has_name_ending, is_known_word
from eduscrape.documents.pdf.words import Word

_PADDING = 12.0  # Of a cell's two sides together, in points.
_LONGEST_TAIL, _LONG_WORD = 4, 7
_LAST_LETTERS, _FIRST_LETTERS = re.compile(r"[^\W\d_]*$"), re.compile(r"[^\W\d_]*")
_CODE_OR_DATE = re.compile(r"\d\d\.\d\d\.\d\d(\d\d)?|(19|20)\d\d")


def lines_of(words: Iterable[Word]) -> list[list[Word]]:
    """Return the words in lines, from the top down and from left to right."""
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.box.middle_y):
        if lines and _is_on_line_of(word, lines[-1][0]):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.box.left) for line in lines]


def _is_on_line_of(word: Word, higher: Word) -> bool:
    return word.box.middle_y < higher.box.bottom - higher.box.height / 8


def cell_lines(words: Sequence[Word]) -> list[list[Word]]:
    """Return a cell's lines, turned upright. Headings are often set on their side."""
    if not words or not words[0].turn:
        return lines_of(words)
    return lines_of(replace(word, box=word.box.turned(words[0].turn)) for word in words)


def text_of(lines: Sequence[Sequence[Word]], width: float) -> str:
    """Return a cell's text. ``width`` is the cell's, along its lines."""
    if not lines:
        return ""
    text = " ".join(word.text for word in lines[0])
    for index, (above, line) in enumerate(pairwise(lines)):
        head = text[text.rfind(" ") + 1 :][-100:]
        tail = _first_word(lines[index + 1 : index + 4], head)
        if len(head) > 1 and head.endswith("-"):
            if _is_hyphenation(head[:-1], tail):
                text = text[:-1]
        elif not _ends_in_mid_word(above, width, head, tail):
            text += " "
        text += " ".join(word.text for word in line)
    return text


def _first_word(lines: Sequence[Sequence[Word]], head: str) -> str:
    """Return the first word of the lines, whole if it is itself broken over them."""
    first = text = lines[0][0].text
    for above, line in pairwise(lines):
        if len(above) > 1 or above[0].is_ended or not line[0].text.islower():
            break
        text += line[0].text
        left, right = _halves(head, text)
        if is_known_word(right) or is_known_word(left + right):
            return text
        if left.istitle() and not is_known_word(first) and has_name_ending(left + right):
            return text
    return first


def _halves(head: str, tail: str) -> tuple[str, str]:
    """Return the letters on each side of a line's end."""
    return _LAST_LETTERS.search(head)[0], _FIRST_LETTERS.match(tail)[0]  # type: ignore[index]


def _is_hyphenation(head: str, tail: str) -> bool:
    """Return whether a hyphen only breaks a word, as in «препода-ватель», but not in «педагог-психолог»."""
    left, right = _halves(head, tail)
    if left.isascii() or right.isascii() or left[-1].isupper() != right[0].isupper():  # An empty half is ASCII too.
        return False
    if is_known_word(left + right):
        return True
    return not _is_compound(left, right) and not is_known_word(f"{left}-{right}")


def _is_compound(left: str, right: str) -> bool:
    if len(right) <= _LONGEST_TAIL:
        return False
    if is_known_word(right) and (is_known_word(left) or left.islower()):
        return True
    # In a narrow column the second part may itself be broken.
    return len(left) >= _LONG_WORD and left.islower() and is_known_word(left)


def _ends_in_mid_word(line: Sequence[Word], width: float, head: str, tail: str) -> bool:
    """Return whether the line's end breaks a word with no hyphen, which happens only at the edge of a column."""
    last = line[-1]
    room = width - (last.box.right - line[0].box.left)
    if last.is_ended or room >= _PADDING + last.box.height:
        return False
    if len(line) > 1:  # Few programs start a long word on a line that has others, so that takes firmer proof.
        return _is_surely_one_word(*_halves(head, tail))
    return _is_one_token(head, tail)


def _is_surely_one_word(left: str, right: str) -> bool:
    if not left or not right.islower():
        return False
    if is_known_word(left) and is_known_word(right) and not (left.istitle() and has_name_ending(right)):
        return False
    if is_known_word(left + right):
        return True
    return left.istitle() and not is_known_word(right) and has_name_ending(left + right)


def _is_one_token(head: str, tail: str) -> bool:
    """Return whether two pieces make one address, code, date or word, or a word and its punctuation."""
    whole = head + tail
    if "@" in whole or "//" in head:
        return whole.isascii() and whole.count("@") < 2 and head[-1] not in ",;"
    left, right = _halves(head, tail)
    if left and right:
        return _is_likely_one_word(left, right)
    return _CODE_OR_DATE.fullmatch(whole) is not None or tail[0] in ",.;)»" or (bool(left) and tail[0] == "-")


def _is_likely_one_word(left: str, right: str) -> bool:
    if left[-1].isupper() != right[0].isupper() and len(left) > 1:
        return False
    if is_known_word(left + right):
        return True
    if not right.islower():
        return False
    if left.istitle() and has_name_ending(left + right) and (len(right) < 3 or not is_known_word(right)):
        return True
    if len(right) <= _LONGEST_TAIL:
        return not is_known_word(left) or not is_known_word(right)
    return not is_known_word(left) and not is_known_word(right)
