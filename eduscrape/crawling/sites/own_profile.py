"""The profile that fits a site, by what its institution calls itself."""

from collections.abc import Iterator, Sequence
from functools import cache

from eduscrape.audit.context import AuditContext
from eduscrape.catalogue.phrases import fold, pattern, phrase
from eduscrape.catalogue.profiles import AUTO_PROFILE, Profile, load_profile, profile_for_unknown_kind
from eduscrape.crawling.sections.home_page import OpenedSite
from eduscrape.crawling.sites.profile_names import profile_implied_by
from eduscrape.layout.document import Document
from eduscrape.unmarked.learned import Learned

_TOP_LINES, _LONGEST_NAME = 12, 300
_built_in_profile = cache(load_profile)


def profile_of(given: Profile, names: Sequence[str]) -> Profile:
    """Return the given profile, or under ``auto`` the one that the names imply, with what they tell of the owner."""
    profile = given
    if given.source == AUTO_PROFILE:
        implied = profile_implied_by(names)
        profile = _built_in_profile(implied) if implied else profile_for_unknown_kind()
    return profile.assuming(_ownership_conditions(names))


def site_names(site: OpenedSite, context: AuditContext, learned: Learned) -> Iterator[str]:
    """Yield what the site and one of its sections call the institution, the surest first."""
    for tag in phrase("markup.name_tags"):
        for value in (*context.marks.standalone.get(tag, ()), *learned.standalone.get(tag, ())):
            yield value.text[:_LONGEST_NAME]
    if site.layout:
        yield from _own_names(site.layout)
    if context.pages.read and (layout := context.pages.fetched[0].layout()):
        yield from _own_names(layout)


def _own_names(page: Document) -> Iterator[str]:
    """Yield where a page names its institution: the title, the main heading, the top lines and the copyright."""
    yield page.title
    lines = [line for line in page.lines() if line.end - line.start <= _LONGEST_NAME]
    yield from [line.text for line in lines if line.block.heading_level == 1][:1]
    # Of the links, only the first may be the name: the others are the menu, which may list a university's college.
    top = lines[:_TOP_LINES]
    yield from (line.text for line in top if not line.hrefs or page.links[0].end >= line.end)
    yield from (line.text for line in lines[-_TOP_LINES:] if "©" in line.text)


def _ownership_conditions(names: Sequence[str]) -> dict[str, bool | None]:
    """Return the conditions that the first name to tell the institution's owner sets."""
    for name in map(fold, names):
        if pattern("profile_names.sole_trader", r"\b{0}\b").search(name):
            # Not false: a sole trader may have some of what the law asks of organisations, and that counts.
            return {"legal_entity": None, "state_run": False}
        if pattern("profile_names.private", r"\b{0}\b").search(name):
            return {"state_run": False}
        if pattern("profile_names.state", r"\b{0}\b").search(name):
            return {"state_run": True}
    return {}
