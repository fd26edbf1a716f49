"""Fixing invented pages without a crawl."""

from eduscrape.fix.fixer import fix_site
from eduscrape.fix.site_pages import FetchedSite, PageFile
from tests.support.pages import section_item


def site_of_one_page(section_id, data, is_live=False, **options):
    item = section_item(section_id, data, **options)
    [fetched] = item.pages.fetched
    files = {fetched.url: PageFile("page.html", data, fetched.page.content.encoding, is_live)}
    sections = {item.section: item.pages}
    return FetchedSite("uni.example", item.options.catalogue, item.site.profile, frozenset(), "en", sections, files)


def fix(section_id, body, **options):
    """The result of fixing one page, given as bytes or as text, and the page's new bytes or text."""
    data = body if isinstance(body, bytes) else body.encode()
    fixed = fix_site(site_of_one_page(section_id, data, **options))
    after = fixed.files["page.html"][1].body if fixed.files else data
    return fixed, after if isinstance(body, bytes) else after.decode()
