"""Text and signatures in an RTF file."""

import re
from pathlib import Path

from striprtf.striprtf import rtf_to_text

from eduscrape.documents.inspection import FileOutcome, Inspection
from eduscrape.documents.own_text import inspect_text
from eduscrape.files.decoding import decode_text

_ESCAPE = re.compile(r"\\[\\{}]")
_PICTURE_DATA = re.compile(r"(?<=\s)(?:[0-9a-fA-F]{32,}+\s*+)++")
# The library skips the groups that these words open. A paragraph's end in their place lets it read them.
_TEXT_BOX = re.compile(r"(?:\\\*\s*)?\\(?:shp|shpgrp|shpinst|shptxt|do|dptxbxtext)(?![a-z])")
_MARGIN = re.compile(r"(?:\\\*\s*)?\\(?:header|footer)[flr]?(?![a-z])")
# Programs that know nothing of languages declare a Western encoding over Russian bytes.
_WESTERN = re.compile(r"\\ansicpg1252|\\fcharset0(?!\d)")


def inspect_rtf(path: Path) -> Inspection:
    # The format wants other letters than ASCII escaped, but many programs write them as they are.
    source = decode_text(path.read_bytes())
    braces = _ESCAPE.sub("", source)
    if braces.count("{") > braces.count("}") and "\\bin" not in source:  # It is cut short.
        return Inspection(FileOutcome.DAMAGED, "rtf")
    source = _readable(source)
    with_margins, margin_count = _MARGIN.subn(r"\\par", source)
    margins = _text(with_margins) if margin_count else ""
    return inspect_text("rtf", _text(source), margins, has_pictures="\\pict" in source)


def rtf_text(content: bytes) -> str:
    """Return the text of the body and its text boxes."""
    return _text(_readable(decode_text(content)))


def _readable(source: str) -> str:
    """Return the source without its pictures' data, and with its text boxes as plain paragraphs."""
    source = _WESTERN.sub(r"\\fcharset204", _PICTURE_DATA.sub("", source))
    return _TEXT_BOX.sub(r"\\par", source)


def _text(source: str) -> str:
    return str(rtf_to_text(source, encoding="cp1251", errors="ignore")).replace("|", "\n")
