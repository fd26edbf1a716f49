"""A section as the spider read it, kept so that a review can judge it again without a request."""

import gzip
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, Self

import orjson
from itemadapter import ItemAdapter
from pydantic import TypeAdapter
from scrapy.crawler import Crawler

from eduscrape import __version__
from eduscrape.app.folder import write_file
from eduscrape.audit.item_links import LinkResult
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched, RequiredLinks, SectionPages
from eduscrape.catalogue.loading import load_catalogue
from eduscrape.catalogue.profiles import Profile
from eduscrape.files.decoding import Decoded
from eduscrape.items import ItemOptions, SectionItem, VisitedSite
from eduscrape.layout.html.page_source import PageSource
from eduscrape.markup.reader import read_page
from eduscrape.pipelines.base import SectionPipeline
from eduscrape.report.names import file_name

#: The setting that names the folder for the pages.
FOLDER_SETTING = "SAVED_PAGES_FOLDER"
_COMPRESSION = 3


class SavePages(SectionPipeline):
    """Keep the item as it comes from the spider."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(Path(crawler.settings[FOLDER_SETTING]))

    async def process_section(self, item: ItemAdapter) -> None:
        path = section_file(self._folder / site_key(item["site"].id), item["section"].id)
        write_file(path, gzip.compress(_dumped(item.item), _COMPRESSION))


def site_key(site_id: str) -> str:
    """Return the name of a site's folder, which also stands for it in addresses."""
    return file_name(site_id, "")


def section_file(site_folder: Path, section_id: str) -> Path:
    """Return the file of this release. The places that it holds are counted as this release reads a page."""
    return site_folder / f"pages-{__version__}" / f"{section_id}.json.gz"


def load_item(path: Path) -> SectionItem:
    """Return the item with its pages read again, and with no corrections."""
    saved = orjson.loads(gzip.decompress(path.read_bytes()))
    catalogue = load_catalogue(saved["options"]["catalogue"])
    options = ItemOptions(**saved["options"] | {"catalogue": catalogue})
    site = saved["site"] | {"profile": TypeAdapter(Profile).validate_python(saved["site"]["profile"])}
    site["template"] = frozenset(site["template"])
    pages = SectionPages(**saved["pages"])
    pages.fetched = list(map(_loaded_page, saved["pages"]["fetched"]))
    pages.subpages = list(map(_loaded_page, saved["pages"]["subpages"]))
    pages.required_links = TypeAdapter(RequiredLinks | None).validate_python(pages.required_links)
    links = TypeAdapter(dict[str, LinkResult]).validate_python(saved["links"])
    return SectionItem(options, VisitedSite(**site), catalogue.sections[saved["section"]], pages, links)


def _dumped(item: SectionItem) -> bytes:
    pages = _fields_of(item.pages)
    pages["fetched"] = list(map(_dumped_page, item.pages.fetched))
    pages["subpages"] = list(map(_dumped_page, item.pages.subpages))
    saved = {
        "options": _fields_of(item.options) | {"catalogue": item.options.catalogue.version},
        "site": replace(item.site, corrections=()),
        "section": item.section.id,
        "pages": pages,
        "links": item.links,
    }
    return orjson.dumps(saved, default=_plain)


def _dumped_page(fetched: Fetched) -> dict[str, Any]:
    source = fetched.source() if fetched.page else None
    body = source and _fields_of(source) | {"utf_8": source.text}
    return _fields_of(fetched) | {"page": None, "body": body}


def _loaded_page(saved: dict[str, Any]) -> Fetched:
    fetched = Fetched(**saved)
    fetched.outcome, fetched.named_tags = Outcome(fetched.outcome), tuple(fetched.named_tags)
    if saved["parts"]:
        fetched.parts = [(start, end) for start, end in saved["parts"]]
    if saved["body"]:
        source = TypeAdapter(Decoded).validate_python(saved["body"])
        fetched.page, fetched.body = read_page(source, fetched.url), PageSource(source, fetched.url)
    return fetched


def _fields_of(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _plain(value: Any) -> Any:
    """Return a set or a read-only mapping in a form that JSON has."""
    return sorted(value) if isinstance(value, frozenset) else dict(value)
