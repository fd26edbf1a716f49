"""Changing pages and changing them back, so that nothing is lost whenever the run stops."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from eduscrape.files.urls import readable_url
from eduscrape.publish.content.equivalence import means_the_same, prints_the_same
from eduscrape.publish.errors import PageRefusedError, PublishError
from eduscrape.publish.journal import Entry, Journal, checksum
from eduscrape.publish.wordpress.client import Client, Post

_TRIAL_SLUG = "eduscrape-trial-draft"


@dataclass
class Outcome:
    saved: int = 0
    refusals: list[PageRefusedError] = field(default_factory=list)


def apply_contents(client: Client, journal: Journal, contents: Mapping[Post, str]) -> Outcome:
    outcome = Outcome()
    with _trial_drafts(client, journal) as trials:
        for post, content in contents.items():
            try:
                _apply(client, journal, trials, post, content)
                outcome.saved += 1
            except PageRefusedError as refusal:
                outcome.refusals.append(refusal)
    return outcome


def undo(client: Client, journal: Journal) -> Outcome:
    """Take back each change, the latest first. A page that is refused keeps its earlier changes too."""
    outcome = Outcome()
    restored, refused = set(), set()
    with _trial_drafts(client, journal) as trials:
        for entry in reversed(journal.record.pages):
            if entry.undone or entry.route in refused:
                continue
            try:
                if _restore(client, journal, trials, entry):
                    restored.add(entry.route)
            except PageRefusedError as refusal:
                refused.add(entry.route)
                outcome.refusals.append(refusal)
    outcome.saved = len(restored)
    return outcome


class _Trials:
    """A draft of our own, on which it is seen what WordPress would store before a page is risked.

    For a user without ``unfiltered_html`` it silently removes frames, scripts and forms on every save.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        #: By the kind of post.
        self.routes: dict[str, str] = {}

    def saved(self, post: Post, content: str) -> Post:
        """Return the draft with this content. Raise ``PageRefusedError`` if WordPress has changed its meaning."""
        route = self.routes.get(post.base) or self._client.own_draft(post.base, _TRIAL_SLUG) or post.base
        fields = {"status": "draft", "slug": _TRIAL_SLUG, "title": post.title, "excerpt": post.excerpt}
        draft = self._client.save(route, fields | {"content": content})
        self.routes[post.base] = draft.route
        pairs = (draft.content, content), (draft.title, post.title), (draft.excerpt, post.excerpt)
        if not all(means_the_same(*pair) for pair in pairs):
            raise PageRefusedError("would_lose", page=readable_url(post.link), user=self._client.user)
        return draft


@contextmanager
def _trial_drafts(client: Client, journal: Journal) -> Iterator[_Trials]:
    """Delete the drafts at the end, with any that a killed run has left."""
    trials = _Trials(client)
    try:
        yield trials
    finally:
        with suppress(PublishError):  # A draft that stays harms nothing, and the next run deletes it.
            bases = {*trials.routes, *(entry.route.partition("/")[0] for entry in journal.record.pages)}
            for base in bases:
                if route := trials.routes.get(base) or client.own_draft(base, _TRIAL_SLUG):
                    client.delete(route)


def _apply(client: Client, journal: Journal, trials: _Trials, post: Post, content: str) -> None:
    page = readable_url(post.link)
    old, new = trials.saved(post, post.content), trials.saved(post, content)
    if not prints_the_same(post.content, old.rendered, new.rendered):
        raise PageRefusedError("would_differ", page=page)
    entry = journal.add(post, new.content)
    try:
        _check_unedited(client, post)
    except PageRefusedError:
        entry.undone = True
        journal.save()
        raise
    saved = client.save(post.route, {"content": content})
    if saved.content != new.content:  # Some plugin treats a published page otherwise than a draft.
        entry.after = checksum(saved.content)
        journal.save()
        if not means_the_same(saved.content, content):
            raise PublishError("was_altered", page=page, file=journal.folder / entry.file)


def _restore(client: Client, journal: Journal, trials: _Trials, entry: Entry) -> bool:
    """Give the page its earlier content. Return False if it had that already."""
    earlier = journal.earlier_content(entry)
    page, file = readable_url(entry.link), journal.folder / entry.file
    post = client.read(entry.route)
    if post is None or not (checksum(post.content) == entry.after or means_the_same(post.content, earlier)):
        raise PageRefusedError("edited_later", page=page, file=file)
    is_changed = post.content != earlier
    if is_changed:
        trials.saved(post, earlier)
        _check_unedited(client, post)
        post = client.save(post.route, {"content": earlier})
    # Where WordPress has respelt it for this user, an administrator can still restore every byte.
    entry.undone = post.content == earlier
    journal.save()
    return is_changed


def _check_unedited(client: Client, post: Post) -> None:
    """WordPress cannot make a save depend on this, so it is done last of all before one."""
    now = client.read(post.route)
    if now is None or now.content != post.content:
        raise PageRefusedError("edited", page=readable_url(post.link))
