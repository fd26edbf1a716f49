"""What a name written in ``itemprop`` means: a tag, a near miss of one, a tag of another version, or nothing."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA

from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.catalogue.phrases import phrase, words
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.markup.lookalikes import skeleton

_LENGTHS_THAT_ALLOW_A_SLIP = (3, 9)  # One slip from the first, and two from the second.
_NUMBER_AT_END = re.compile(r"\d+$")


class Meaning(NamedTuple):
    standing: Literal["current", "obsolete", "upcoming", "foreign", "unknown"]
    #: The right spelling.
    name: str


@lru_cache(maxsize=8192)
def meaning_of(written: str, section: Section, catalogue: Catalogue) -> Meaning:
    history = version_changes(catalogue)
    current, others = _by_skeleton(catalogue)
    outline = skeleton(written)
    if written in catalogue.entries_by_name:
        return Meaning("current", written)
    if written in words("markup.schema_org_tags") or written in words("markup.generator_tags") or ":" in written:
        return Meaning("foreign", written)
    if outline in current:
        return Meaning("current", current[outline])
    # Old versions numbered their links to additional pages: dopSsylka1, dopSsylka2...
    if name := others.get(outline) or others.get(_NUMBER_AT_END.sub("1", outline)):
        return Meaning("obsolete" if name in history.dropped else "upcoming", name)
    if name := _nearest(outline, section):
        return Meaning("current", name)
    return Meaning("unknown", written)


@lru_cache(maxsize=16)
def _by_skeleton(catalogue: Catalogue) -> tuple[dict[str, str], dict[str, str]]:
    history = version_changes(catalogue)
    current = [*catalogue.entries_by_name, phrase("markup.continuation_tag")]
    return {skeleton(n): n for n in current}, {skeleton(n): n for n in [*history.upcoming, *history.dropped]}


def _nearest(outline: str, section: Section) -> str | None:
    """Return the one tag of this section that is a slip of the finger away."""
    allowed = bisect_right(_LENGTHS_THAT_ALLOW_A_SLIP, len(outline))
    names = [*section.names, phrase("markup.continuation_tag")]
    distances = sorted((OSA.distance(outline, skeleton(name), score_cutoff=allowed), name) for name in names)
    (best, name), (second, _) = distances[:2]
    return name if best <= allowed and best < second and len(name) > 2 else None
