"""What each post is to hold, so that the live site gets the tags that ``fix`` would give it."""

from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from eduscrape.catalogue.model import Section, standard_address
from eduscrape.files.urls import readable_url
from eduscrape.fix.change_list import Reason
from eduscrape.fix.edits import AddTag, Edit, Proposal, Wrap
from eduscrape.fix.fixer import FixedSite, fix_site
from eduscrape.fix.site_pages import FetchedSite, PageFile
from eduscrape.publish.content.carrying import Spot, carry_tags, mark_section
from eduscrape.publish.content.editing import Draft
from eduscrape.publish.content.source import Source
from eduscrape.publish.content.stored import StoredContent
from eduscrape.publish.errors import PageRefusedError, PublishError
from eduscrape.publish.wordpress.client import Client, Post
from eduscrape.publish.wordpress.discovery import is_drawn_by_builder, route_of


@dataclass
class Plan:
    fixed: FixedSite
    #: The new content of each post that changes.
    contents: dict[Post, str]
    #: The sections that are to answer at their standard addresses, and those whose page cannot be marked for it.
    moved: list[Section] = field(default_factory=list)
    unmovable: list[Section] = field(default_factory=list)
    #: The addresses of the pages that would change, if the user might edit them.
    forbidden: list[str] = field(default_factory=list)


def plan_publishing(site: FetchedSite, client: Client, *, standard_addresses: bool) -> Plan:
    return _Planner(site, client).plan(standard_addresses)


def _is_standard_address(url: str, section_id: str) -> bool:
    return unquote(urlsplit(url).path).rstrip("/").lower().endswith(standard_address("", section_id).lower())


class _Planner:
    def __init__(self, site: FetchedSite, client: Client) -> None:
        self.site = site
        self.client = client
        self._urls = {file.path: url for url, file in site.files.items()}
        self._by_route: dict[str, Post | Reason] = {}
        self._by_path: dict[str, Post | Reason] = {}
        #: By a page's path, the tags that were found to have no place in its content.
        self._placeless: dict[str, dict[Spot, Reason]] = defaultdict(dict)
        self._sources: dict[PageFile, Source] = {}

    def plan(self, standard_addresses: bool) -> Plan:
        # A tag that has no place may be what others were read under, so the site is planned anew without it.
        while True:
            fixed = fix_site(self.site, self._obstacle)
            drafts: dict[Post, Draft] = {}
            if not self._carry(fixed, drafts):
                break
        plan = Plan(fixed, {})
        if standard_addresses:
            self._mark_sections(plan, drafts)
        for post, draft in drafts.items():
            if (content := draft.html().decode()) != post.content:
                plan.contents[post] = content
        for path, post_or_reason in self._by_path.items():
            if post_or_reason == "no_rights":
                plan.forbidden.append(readable_url(self._urls[path]))
        if plan.forbidden and not plan.contents:
            raise PublishError("no_rights", user=self.client.user, site=self.client.api.home)
        return plan

    def _carry(self, fixed: FixedSite, drafts: dict[Post, Draft]) -> bool:
        """Fill in the drafts. Return whether any more tags turned out to have no place."""
        has_learned = False
        for path, (before, after) in fixed.files.items():
            post = self._post_of(path)
            assert isinstance(post, Post)
            failures = carry_tags(before, after, _draft_of(post, drafts), self.site.catalogue)
            has_learned |= not failures.keys() <= self._placeless[path].keys()
            self._placeless[path] |= failures
        return has_learned

    def _mark_sections(self, plan: Plan, drafts: dict[Post, Draft]) -> None:
        for section, pages in self.site.sections.items():
            own = pages.fetched[0] if pages.fetched else None
            if own is None or own.page is None or _is_standard_address(own.url, section.id):
                continue
            post = self._post_of(self.site.files[own.url].path)
            is_marked = isinstance(post, Post) and mark_section(_draft_of(post, drafts), section.id)
            (plan.moved if is_marked else plan.unmovable).append(section)

    def _obstacle(self, file: PageFile, proposal: Proposal) -> Reason | None:
        post = self._post_of(file.path)
        if not isinstance(post, Post):
            return post
        for edit in proposal.edits:
            if isinstance(edit, Wrap) and not edit.tag:  # The editors drop an element that has no class.
                return "no_block"
            if self._placeless[file.path] and (reason := self._known_failure(file, edit)):
                return reason
        return None

    def _known_failure(self, file: PageFile, edit: Edit) -> Reason | None:
        if file not in self._sources:
            self._sources[file] = Source(file.source.utf_8)
        source, placeless = self._sources[file], self._placeless[file.path]
        if isinstance(edit, Wrap):
            return placeless.get(Spot(source.text.range_of(edit.start, edit.end), edit.tag))
        letters = source.range_of(source.element_starting_by(edit.offset))
        if isinstance(edit, AddTag):
            return placeless.get(Spot(letters, edit.tag))
        return placeless.get(Spot(letters, edit.old)) or placeless.get(Spot(letters, edit.new or ""))

    def _post_of(self, path: str) -> Post | Reason:
        """Return the post that a page shows, or why the page cannot be changed."""
        if path not in self._by_path:
            url = self._urls[path]
            html = self.site.files[url].source.utf_8
            route = route_of(html) if self.client.api.serves(url) else None
            if route is None or is_drawn_by_builder(html, route):
                self._by_path[path] = "outside_content"
            else:
                self._by_path[path] = self._read(route)
        return self._by_path[path]

    def _read(self, route: str) -> Post | Reason:
        if route not in self._by_route:
            try:
                self._by_route[route] = self.client.read(route) or "outside_content"
            except PageRefusedError:
                self._by_route[route] = "no_rights"
        return self._by_route[route]


def _draft_of(post: Post, drafts: dict[Post, Draft]) -> Draft:
    if post not in drafts:
        drafts[post] = Draft(StoredContent(post.content.encode()))
    return drafts[post]
