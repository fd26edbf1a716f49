"""Checking the arguments of a run on one HTML file."""

import re
from collections.abc import Sequence
from pathlib import Path

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.page_check import check_body
from eduscrape.crawling.sites.site import HTML_SUFFIXES
from eduscrape.exceptions import InputError
from eduscrape.files.decoding import decode

_START_SIZE = 64 * 1024
_DOCUMENT = re.compile(rb"\s*<(!doctype\s+html|html)\b", re.IGNORECASE)


def check_page_file(file: Path, section_ids: Sequence[str], *, are_sections_named: bool) -> None:
    """Raise ``InputError`` unless the file is an HTML page and exactly one section was named for it."""
    try:
        with file.open("rb") as stream:
            start = stream.read(_START_SIZE)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    html = decode(start).utf_8
    # Other kinds of text may hold a few tags, so a fragment is known by its name.
    claims_html = file.suffix.lower() in HTML_SUFFIXES or _DOCUMENT.match(html)
    if not claims_html or check_body(start, html) != Outcome.OK:
        raise InputError(f"{file} is not an HTML page; give a saved page, a site's folder or an address")
    if not are_sections_named or len(section_ids) != 1:
        raise InputError(
            f"{file.name} is one page, so name its one section: -a sections=employees, or --sections employees for fix"
        )
