"""Filling the review's template."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

from jinja2 import ChoiceLoader, PackageLoader

from eduscrape.audit.wording import messages
from eduscrape.catalogue.model import Pair, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.fix.fixer import FixedSite
from eduscrape.fix.review.changed_pages import changed_pages
from eduscrape.fix.review.preview import Wording
from eduscrape.fix.review.tag_changes import TagChange
from eduscrape.fix.review.tasks import tasks_left
from eduscrape.fix.site_pages import FetchedSite
from eduscrape.fix.systems import site_system
from eduscrape.report.formatting import tag_label
from eduscrape.report.html import LOADER, inline_assets, page_environment

_LOADER = ChoiceLoader([PackageLoader("eduscrape.fix.review"), LOADER])
_STYLES = ("common.css", "site.css", "review.css")
_SCRIPTS = ("folding.js", "review.js")


class Publishing(NamedTuple):
    """What the review of ``publish`` has in place of code to paste."""

    steps: Sequence[str]
    #: The sections that it serves at their standard addresses.
    moved: Collection[Section]


def review_page(fixed: FixedSite, other_files: Collection[str], publishing: Publishing | None = None) -> bytes:
    """Return ``review.html``, which links to those of the output folder's other files that exist."""
    site = fixed.site
    environment = page_environment(site.lang).overlay(loader=_LOADER)
    macros = environment.get_template("preview.html").module
    html = environment.get_template("review.html").render(
        fixed=fixed,
        pages=changed_pages(fixed, lambda section: _wording(site, section, macros)),
        tasks=tasks_left(fixed, publishing.moved if publishing else ()),
        other_files=other_files,
        publishing_steps=publishing.steps if publishing else (),
        system=site_system(site) if site.is_live else None,
        label=lambda section, pair: _label(site, section, pair),
        **inline_assets(_LOADER, _STYLES, _SCRIPTS),
    )
    return html.encode("utf-8", "replace")


def _wording(site: FetchedSite, section: Section, macros: Any) -> Wording:
    @cache
    def badge(change: TagChange | str, outer_tags: tuple[str, ...]) -> str:
        tag = change if isinstance(change, str) else change.tag
        label = _label(site, section, _pair_of(section, tag, outer_tags))
        if isinstance(change, TagChange):
            return str(macros.change(change, label))
        if label == tag:  # A site has tags for search engines too.
            return ""
        return str(macros.kept(tag, label))

    return Wording(badge, macros.media, macros.more_rows)


def _pair_of(section: Section, tag: str, outer_tags: tuple[str, ...]) -> Pair:
    """Return the tag with the nearest row tag round it that has such a field."""
    for outer in reversed(outer_tags):
        if (outer, tag) in section.entries:
            return outer, tag
    return None, tag


def _label(site: FetchedSite, section: Section, pair: Pair) -> str:
    _, tag = pair
    if tag == phrase("markup.continuation_tag"):
        return str(messages(site.lang)["review"]["continuation"])
    if pair in section.entries:
        return section.entries[pair].label[site.lang]
    return tag_label(tag, site.lang, site.catalogue.version)
