"""``-a corrections=``: the file, with its sites named as the run names them."""

from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from eduscrape.catalogue.model import Catalogue
from eduscrape.corrections.file import ANY_SITE, Corrections, load_corrections
from eduscrape.crawling.sites.site import parse_site
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile

_NAMED_SITES = 3


def read_corrections(file: InputFile, catalogue: Catalogue) -> Corrections:
    return load_corrections(file, catalogue, _site_id)


def remark_on_other_sites(corrections: Corrections, site_ids: Collection[str], remark: Callable[[str], None]) -> None:
    """Say so if a list lacks some corrected sites, or if one site alone has no correction. It may be a misspelling."""
    others = sorted(corrections.sites - {ANY_SITE, *site_ids})
    if not others or (len(site_ids) == 1 and not corrections.sites.isdisjoint(site_ids)):
        return
    names = ", ".join(others[:_NAMED_SITES]) + (", …" if len(others) > _NAMED_SITES else "")
    remark(f"corrections for sites that this run does not have ({len(others)}): {names}")


def _site_id(text: str) -> str:
    """Return the id of a site that is written as its address or its folder. Raise ``InputError`` if it is neither."""
    if Path(text).is_absolute():  # The file may serve on a machine that lacks this folder.
        with suppress(InputError):
            return parse_site(text).id
        return text
    return parse_site(text).id
