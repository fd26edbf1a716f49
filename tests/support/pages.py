"""Invented pages built to the regulator's templates, and the audit of a page without a crawl."""

import asyncio
import inspect
from datetime import UTC, datetime
from functools import cache

from scrapy.crawler import Crawler
from scrapy.settings import Settings
from scrapy.utils.conf import build_component_list
from scrapy.utils.misc import build_from_crawler, load_object

from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue import load_catalogue, load_profile
from eduscrape.extract.marks import read_marks
from eduscrape.files.decoding import decode
from eduscrape.items import ItemOptions, SectionItem, VisitedSite
from eduscrape.layout.html.page_source import PageSource
from eduscrape.markup import build_tree, read_page
from eduscrape.spiders.sections import SectionsSpider

VALUES = {
    "date": "01.09.1990",
    "year": str(datetime.now(UTC).year - 1),
    "number": "12",
    "phone": "+7 (000) 000-00-00",
    "email": "info@uni.example",
    "url": "https://uni.example",
    "code": "09.03.01",
    "document": '<a href="/file.pdf">Пример названия</a>',
}

# What the order asks of a state school's meals, for which there are no tags.
SCHOOL_MEALS = "<p>Ежедневное меню, диетическое меню, организатор питания, поставщики и обратная связь.</p>"

REQUIRED_LINKS = (
    '<a href="/sveden/"><img src="i.png"></a><a href="https://minobrnauki.gov.ru/">Наука</a>'
    '<a href="https://edu.gov.ru/">Просвещение</a>'
)


def page(body, head=""):
    return f"<!DOCTYPE html>\n<html><head><title>Страница</title>{head}</head><body>\n{body}\n</body></html>"


def template(section_id, profile="university", version="10.0.0", without=(), **values):
    """A section with every tag that the profile uses. A keyword replaces a tag's value, and ``every`` all of them."""
    section, uses = load_catalogue(version).sections[section_id], load_profile(profile).uses

    def element(name, entry):
        value = values.get(entry.tag, values.get("every", VALUES.get(entry.kind, "Пример текста")))
        return f'<{name} itemprop="{entry.tag}">{value}</{name}>'

    lines = []
    for entry in section.entries.values():
        if entry.parent is None and uses(entry) and entry.tag not in without:
            fields = [field for field in section.rows.get(entry.tag, ()) if uses(field) and field.tag not in without]
            cells = "".join(element("td", field) for field in fields)
            lines.append(
                f'<table><tr itemprop="{entry.tag}">{cells}</tr></table>'
                if entry.kind == "row"
                else element("div", entry)
            )
    return "\n".join(lines)


def template_site(profile="university", **values):
    return {
        f"/sveden/{section}": page(template(section, profile, **values) + SCHOOL_MEALS * (section == "catering"))
        for section in load_catalogue().sections
    }


def staff(*names):
    rows = "".join(f'<tr itemprop="teachingStaff"><td itemprop="fio">{name}</td></tr>' for name in names)
    return f"<table>{rows}</table>"


def add_ref(*hrefs):
    return "".join(f'<a itemprop="addRef" href="{href}">ещё</a>' for href in hrefs)


def section_item(section_id, *bodies, catalogue="10.0.0", profile="university", lang="en"):
    """The item that the spider would yield for these pages."""
    catalogue, pages = load_catalogue(catalogue), SectionPages()
    for number, body in enumerate(bodies):
        url = f"https://uni.example/sveden/{section_id}/{number or ''}"
        source = decode(body if isinstance(body, bytes) else page(body).encode())
        via = "addRef" if number else "standard"
        pages.fetched.append(Fetched(url, Outcome.OK, 200, read_page(source, url), PageSource(source, url), via=via))
    options = ItemOptions(catalogue, (section_id,), lang, links="off", with_records=True, run_id="test")
    site = VisitedSite("uni.example", "https://uni.example", load_profile(profile))
    return SectionItem(options, site, catalogue.sections[section_id], pages)


@cache
def project_pipelines():
    settings = Settings()
    settings.setmodule("eduscrape.settings", priority="project")
    crawler = Crawler(SectionsSpider, settings)
    crawler.addons.load_settings(crawler.settings)
    paths = build_component_list(crawler.settings.getwithbase("ITEM_PIPELINES"))
    return [build_from_crawler(load_object(path), crawler) for path in paths]


def run_pipelines(item):
    """Pass the item through the project's own pipelines, in the order of its settings."""

    async def process(item):
        for pipeline in project_pipelines():
            item = pipeline.process_item(item)
            item = await item if inspect.isawaitable(item) else item
        return item

    record = asyncio.run(process(item))
    assert not item.failed, "a pipeline raised: see the captured log"
    return record


def check(section_id, *bodies, **options):
    """The section record that the pipelines make of these pages."""
    record = run_pipelines(section_item(section_id, *bodies, **options))
    assert abs(record["score"] + sum(finding["points"] for finding in record["findings"]) - 100) < 0.15
    return record


def credits_of(section_id, body, profile):
    """What each scored tag earns. The score is their mean, and they need nothing but the markup."""
    item = section_item(section_id, body, profile=profile)
    catalogue = item.options.catalogue
    marks = read_marks(build_tree(item.pages.read), item.section, catalogue)
    return AuditContext(item.section, catalogue, item.site.profile, item.pages, marks).credits


def reasons(record):
    """For each stand-alone tag and row tag, why it is lacking or unknown. It is None for one that is published."""
    return {item["tag"]: item.get("reason") for item in record["checklist"] if item["parent"] is None}
