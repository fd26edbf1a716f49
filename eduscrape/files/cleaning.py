"""Text as a reader sees it. Each reader of a page or a file cleans its text here, so that nothing after it has to."""

import re
import unicodedata
from collections.abc import Iterator

_DIGITS, _RAISED_DIGITS = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"
#: The characters of a raised mark.
RAISED = f"{_RAISED_DIGITS}⁽⁾⁽⁾˒"
_TO_RAISED = str.maketrans(f"{_DIGITS}()[],", RAISED)
#: How many characters before a piece of text decide how it is cleaned.
CONTEXT = 3

_INVISIBLE = "\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
_COMBINING = "\u0300-\u036f"
_STRESS = "\u0301"
_SUSPECT = f"[{_INVISIBLE}{_COMBINING}{RAISED}]"
_SUSPECTS = re.compile(f"{_SUSPECT}{_SUSPECT}*")  # Opening with one plain set lets `re` skip to it.
# A raised mark after a short word is left alone, since «м²» is no footnote.
_UNCLEAN = re.compile(
    rf"(?P<letter>[^\W\d])[{_INVISIBLE}]*+(?P<accents>[{_COMBINING}]+)"
    rf"|[{_INVISIBLE}]+"
    rf"|(?<=[a-zA-Zа-яёА-ЯЁ{_COMBINING}{_INVISIBLE}]{{{CONTEXT}}})[{RAISED}]+"
)
_MARK = re.compile(r"\s*[(\[]?[0-9]{1,2}(?:, ?[0-9]{1,2})*[)\]]?,?\s*")
_TAKES_A_MARK = re.compile(rf"[\w.,)»%₽{_COMBINING}{RAISED}]\s*$")
_RAISED_RUN = re.compile(f" ?[{RAISED}]+")


def clean_text(text: str) -> str:
    """Return the text with its letters composed, and without invisible characters, stresses and words' footnotes."""
    if not _SUSPECTS.search(text):
        return text
    pieces: list[str] = []
    copied = 0
    for start, end, replacement in corrections(text):
        pieces += text[copied:start], replacement
        copied = end
    return "".join([*pieces, text[copied:]])


def one_line(text: str) -> str:
    """Return the clean text with each run of white space as one space."""
    return " ".join(clean_text(text).split())


def corrections(text: str) -> Iterator[tuple[int, int, str]]:
    """Yield the start and the end of each piece that cleaning replaces, and what stands in its place."""
    for suspects in _SUSPECTS.finditer(text):
        for found in _UNCLEAN.finditer(text, max(0, suspects.start() - 1), suspects.end()):
            yield found.start(), found.end(), _replacement(found)


def _replacement(found: re.Match[str]) -> str:
    letter, accents = found["letter"], found["accents"]
    if letter is None:
        return ""
    if not letter.isascii():  # Over a Latin letter it is a part of the spelling.
        accents = accents.replace(_STRESS, "")
    return unicodedata.normalize("NFC", letter + accents)


def is_mark(text: str) -> bool:
    """Return whether a raised text could be a footnote's number or a power."""
    return _MARK.fullmatch(text) is not None


def as_raised(text: str, before: str) -> str:
    """Return a raised mark in raised characters, so that «7¹» is not 71.

    Any other text is returned as it is, because people also raise whole values to make them small.
    """
    if is_mark(text) and _TAKES_A_MARK.search(before[-CONTEXT:]):
        return in_raised_characters(text)
    return text


def in_raised_characters(text: str) -> str:
    """Return a text of the same length, with its digits raised."""
    return text.translate(_TO_RAISED)


def without_marks(text: str) -> str:
    """Return the text without its raised marks."""
    return _RAISED_RUN.sub("", text)


def cleaned_after(before: str, text: str) -> str:
    """Return a piece of text as it is cleaned when it follows the clean text ``before``."""
    before = before[-CONTEXT:]
    return clean_text(before + text)[len(before) :]
