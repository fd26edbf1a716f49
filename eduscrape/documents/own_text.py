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
    """A stamp's words stand by themselves. In prose they are quoted, or a sentence leads up to them or goes on."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    for found in pattern("documents.stamp").finditer(text):
        before, after = text[: found.start()][-2:].strip(), text[found.end() : found.end() + _STAMP_SIZE].lstrip()
        is_a_detail = pattern("documents.stamp_line").match(after.lstrip(", "))
        goes_on = after.startswith(_QUOTES[1:]) or ((after[:1].islower() or after[:1] == ",") and not is_a_detail)
        if not found[0][0].islower() and not goes_on and not before.endswith(_QUOTES):
            return True
        if pattern("documents.certificate").search(after):
            return True
    # Some stamps have no heading.
    return any(
        pattern("documents.owner").search(text, max(0, found.start() - _STAMP_SIZE), found.end() + _STAMP_SIZE)
        for found in pattern("documents.certificate").finditer(text)
    )


def is_own_text(text: str, *, is_on_a_scan: bool, is_stamped: bool) -> bool:
    least = _LEAST_ALONE if not is_on_a_scan else _LEAST_ON_A_STAMPED_SCAN if is_stamped else _LEAST_ON_A_SCAN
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
    """Judge a format that has no pages. ``margins`` is its headers and footers, where only a stamp matters."""
    body, margins = clean_text(body), clean_text(margins)
    is_stamped = has_stamp(body)
    has_text = is_own_text(body, is_on_a_scan=has_pictures, is_stamped=is_stamped)
    signature = signature_of(is_embedded=is_signed, is_stamped=is_stamped or has_stamp(margins))
    return Inspection(FileOutcome.OK, format_name, has_text, signature)
