"""The pages that ``learn`` and ``extract`` are pointed at: web addresses or local files."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from eduscrape.crawling.sites.site import Site, parse_site, parse_web_site
from eduscrape.exceptions import InputError
from eduscrape.files.urls import resolve_url


class NamedPage(NamedTuple):
    #: As the user wrote it.
    name: str
    site: Site
    url: str


def parse_page_source(text: str) -> NamedPage:
    """Return the page that an address or a path names. Its site is the address's host, or the file's folder."""
    if "://" in text:
        url = resolve_url(text, "")
        scheme = text.partition("://")[0]
        host = urlsplit(url or "").netloc
        return NamedPage(text, parse_web_site(f"{scheme}://{host}"), url or text)
    path = Path(text).expanduser().resolve()
    if not path.is_file():
        raise InputError(f"{text}: no such file; a web address must start with http:// or https://")
    site = parse_site(str(path.parent))
    return NamedPage(text, site, f"{site.bases[0]}/{quote(path.name)}")
