"""Telling a document's own text from a signature stamp, a page number and a scanner's watermark."""

import re
import unicodedata

from eduscrape.catalogue.phrases import pattern
from eduscrape.documents.inspection import FileOutcome, Inspection, signature_of
from eduscrape.files.cleaning import clean_text

_WORD = re.compile(r"[a-zа-яё]{2,}", re.IGNORECASE)
_QUOTES = tuple("«»\"“”„'")
_STAMP_SIZE = 400
# The fewest letters that count as text. A stamp's free lines, such as its owner's name, cannot be told from prose.
_LEAST_ALONE, _LEAST_ON_A_SCAN, _LEAST_ON_A_STAMPED_SCAN = 3, 60, 250


def has_stamp(text: str) -> bool:
    """Return whether the text has a signature stamp, and does not merely speak of one."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    for heading in pattern("documents.stamp").finditer(text):
        before = text[: heading.start()][-2:].strip()
        after = text[heading.end() : heading.end() + _STAMP_SIZE].lstrip()
        if _stands_alone(before, heading[0], after) or pattern("documents.certificate").search(after):
            return True
    # Some stamps have no heading.
    for found in pattern("documents.certificate").finditer(text):
        if pattern("documents.owner").search(text, max(0, found.start() - _STAMP_SIZE), found.end() + _STAMP_SIZE):
            return True
    return False


def _stands_alone(before: str, heading: str, after: str) -> bool:
    """Return False for a stamp's words in prose, where they are quoted, or a sentence leads up to them or goes on."""
    if heading[0].islower() or before.endswith(_QUOTES) or after.startswith(_QUOTES[1:]):
        return False
    may_go_on = after[:1].islower() or after.startswith(",")
    return not may_go_on or pattern("documents.stamp_line").match(after.lstrip(", ")) is not None


def is_own_text(text: str, *, is_on_a_scan: bool, is_stamped: bool) -> bool:
    """Return whether enough letters are left without the stamp and the watermarks."""
    least = _LEAST_ALONE
    if is_on_a_scan:
        least = _LEAST_ON_A_STAMPED_SCAN if is_stamped else _LEAST_ON_A_SCAN
    letters = 0
    for written in dict.fromkeys(pattern("documents.stamp").sub("\n", text).splitlines()):
        line = pattern("documents.watermark").sub("", written).strip()
        if not (is_stamped and pattern("documents.stamp_line").match(line) and len(line) < _STAMP_SIZE):
            letters += sum(map(len, _WORD.findall(line)))
        if letters >= least:
            return True
    return False


def inspect_text(
    format_name: str, body: str, margins: str = "", *, has_pictures: bool = False, is_signed: bool = False
) -> Inspection:
    """Return the verdict on a format that has no pages. In ``margins``, its headers and footers, only stamps count."""
    body, margins = clean_text(body), clean_text(margins)
    is_stamped = has_stamp(body)
    has_text = is_own_text(body, is_on_a_scan=has_pictures, is_stamped=is_stamped)
    signature = signature_of(is_embedded=is_signed, is_stamped=is_stamped or has_stamp(margins))
    return Inspection(FileOutcome.OK, format_name, has_text, signature)
