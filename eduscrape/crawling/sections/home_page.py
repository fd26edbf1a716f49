"""Opening a site: which of its addresses answers, and whether it answers at all."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.model import Catalogue, standard_address
from eduscrape.crawling.browser.drawn_pages import draw_if_needed, draw_page
from eduscrape.crawling.browser.signs import has_room_for_menu
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.evidence import Expected
from eduscrape.crawling.fetching.fetch import fetch_page
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sections.naming import INDEX, names_of
from eduscrape.crawling.sites.site import parse_web_site
from eduscrape.exceptions import InputError
from eduscrape.files.urls import without_www
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, template_of

_NO_SERVER = frozenset({Outcome.DNS, Outcome.REFUSED, Outcome.TLS})
_NO_ANSWER = _NO_SERVER | {Outcome.TIMEOUT, Outcome.NETWORK}


@dataclass(frozen=True)
class OpenedSite:
    #: The user's address, with the scheme that works.
    address: str
    #: Where to seek the sections: there, and where the home page has moved to.
    bases: tuple[str, ...]
    home: Attempt
    #: False if nothing answers, so that asking for each section would only repeat the wait.
    answers: bool = True

    @cached_property
    def layout(self) -> Document | None:
        """The home page's."""
        return self.home.layout()

    @cached_property
    def template(self) -> Template:
        return template_of(self.layout) if self.layout else frozenset()

    @cached_property
    def link_texts(self) -> frozenset[str]:
        """Those of the home page's links."""
        pages = [self.layout, self.home.page.content] if self.layout and self.home.page else []
        return frozenset(page.all_text(link.start, link.end) for page in pages for link in page.links)


async def open_site(visit: Visit, catalogue: Catalogue) -> OpenedSite:
    verifies = visit.crawler.settings.getbool("DOWNLOAD_VERIFY_CERTIFICATES")
    attempts: list[tuple[str, Attempt]] = []
    for base in visit.site.bases:
        is_last = base == visit.site.bases[-1]
        expected = Expected(catalogue.entries_by_name)
        home = await fetch_page(visit, f"{base}/", expected, adopt_redirects=True, dont_retry=not is_last)
        attempts.append((base, home))
        # Falling back to plain HTTP would defeat the verification that the user asked for.
        if home.outcome == Outcome.OK or (verifies and home.outcome == Outcome.TLS):
            break
    base, home = min(attempts, key=lambda attempt: _failure_rank(attempt[1].outcome))

    if home.outcome in _NO_ANSWER:
        # A heavy home page may time out on a site whose sections work.
        first_section = standard_address(base, next(iter(catalogue.sections)))
        if (
            home.outcome in _NO_SERVER
            or (await fetch_page(visit, first_section, dont_retry=True)).outcome in _NO_ANSWER
        ):
            return OpenedSite(base, (base,), home, answers=False)
    return OpenedSite(base, _bases(base, home.url), await _as_shown(visit, catalogue, home))


async def _as_shown(visit: Visit, catalogue: Catalogue, home: Attempt) -> Attempt:
    expected = Expected(catalogue.entries_by_name)
    home = await draw_if_needed(visit, home, expected, unfolds=False)
    if visit.renderer and home.page and not home.drawing and has_room_for_menu(home):
        content, names = home.page.content, names_of(catalogue)
        if not any(INDEX in names.named_by(content.all_text(link.start, link.end)) for link in content.links):
            return await draw_page(visit, home, expected, unfolds=False)
    return home


def _failure_rank(outcome: Outcome) -> tuple[bool, bool, bool]:
    return outcome != Outcome.OK, outcome in _NO_ANSWER, outcome == Outcome.REFUSED


def _bases(base: str, landing_url: str) -> tuple[str, ...]:
    given, landing = urlsplit(base), urlsplit(landing_url)
    if without_www(given.hostname or "") == without_www(landing.hostname or ""):
        return (f"{landing.scheme}://{landing.netloc}{given.path}",)
    try:
        return (*parse_web_site(landing_url).bases, base)
    except InputError:
        return (base,)
