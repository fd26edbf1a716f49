"""What the user asks to check. A typed address or an uploaded list can name nothing on this machine."""

from pathlib import Path

from scrapy.settings import BaseSettings

from eduscrape.app.checks.check import ListRemark
from eduscrape.app.refusal import RefusalError
from eduscrape.crawling.options.run_options import UPLOADED_LIST, parse_options
from eduscrape.crawling.sites.site import DEMOS, Site, parse_site, parse_web_site
from eduscrape.exceptions import InputError
from eduscrape.files.cleaning import one_line

_LONGEST_ADDRESS = 2000
_QUOTES = "«»“”\"'<>"
_SHOWN_CELLS = 200


def read_address(typed: str) -> Site:
    """Return a demo or a web site. Raise ``RefusalError`` for anything else."""
    text = one_line(typed).lstrip(_QUOTES).rstrip(f"{_QUOTES}.,;")
    if not text:
        raise RefusalError("no_address")
    if text in DEMOS:
        return parse_site(text)
    try:
        site = parse_web_site(text[:_LONGEST_ADDRESS])
        is_on_the_web = len(text) <= _LONGEST_ADDRESS and parse_site(site.address) == site
    except InputError:
        is_on_the_web = False
    if not is_on_the_web:
        raise RefusalError("bad_address")
    return site


def read_list(file: Path, settings: BaseSettings) -> tuple[int, list[ListRemark]]:
    """Return the number of its sites, and what the user should know of its rows."""
    try:
        options = parse_options({"sites": str(file), UPLOADED_LIST: "yes"}, settings)
    except InputError as error:
        raise RefusalError("bad_list", _without_path(str(error), file)) from None
    remarks = []
    for kind, row, text in options.row_remarks:
        cells = "; ".join(row.filled)[:_SHOWN_CELLS]
        detail = _without_path(text, file)
        remarks.append(ListRemark(kind=kind, line=row.line, sheet=row.sheet, cells=cells, detail=detail))
    return len(options.sites), remarks


def _without_path(message: str, file: Path) -> str:
    return message.removeprefix(str(file)).lstrip(":, ")
