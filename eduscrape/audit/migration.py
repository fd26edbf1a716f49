"""Where the markup of older editions belongs now: under which name, and in which section."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from eduscrape.audit.examples import example_of
from eduscrape.audit.record_parts import Example
from eduscrape.catalogue.model import Catalogue
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.files.packaged import packaged_yaml
from eduscrape.markup.page import Page


class Move(NamedTuple):
    #: The tag's present name.
    tag: str
    source: str
    target: str


class FormerPlace(NamedTuple):
    section: str
    #: The name under which the tag stands there.
    name: str
    example: Example


@cache
def successors(catalogue: Catalogue) -> Mapping[str, str]:
    """Return the present name of each old name that has exactly one."""
    current, table = catalogue.entries_by_name, packaged_yaml("glossary", "successors.yaml")
    return {old: new for old, new in table.items() if new in current and old not in current}


@cache
def moves(catalogue: Catalogue) -> tuple[Move, ...]:
    """Return the stand-alone tags and row tags that an older edition asked for in another section."""
    found = set()
    for source, (parent, old) in version_changes(catalogue).removed:
        if parent is not None or source not in catalogue.sections:
            continue
        name = successors(catalogue).get(old, old)
        found |= {Move(name, source, target) for target in catalogue.sections_listing((None, name)) if target != source}
    return tuple(sorted(found))


def neighbours_of(section_id: str, catalogue: Catalogue) -> set[str]:
    """Return the sections that gave tags to this one, or took tags from it."""
    ends = ({move.source, move.target} for move in moves(catalogue))
    return {end for pair in ends if section_id in pair for end in pair} - {section_id}


def movable_tags(pages: Iterable[Page], catalogue: Catalogue) -> dict[str, Example]:
    """Return the first place at which these pages fill in each tag that was moved or renamed."""
    wanted = {*(move.tag for move in moves(catalogue)), *successors(catalogue), *successors(catalogue).values()}
    found: dict[str, Example] = {}
    for page in pages:
        for tag in page.tags:
            if not wanted.isdisjoint(tag.signatures) and (tag.hrefs or tag.text):
                found |= dict.fromkeys(wanted.intersection(tag.signatures), example_of(tag))
                wanted.difference_update(tag.signatures)
    return found


def place_in_neighbours(
    tag: str, neighbours: Mapping[str, Mapping[str, Example]], catalogue: Catalogue
) -> FormerPlace | None:
    """Return where another section marks the tag, under its present name or an old one."""
    names = [tag, *(old for old, new in successors(catalogue).items() if new == tag)]
    for section, examples in neighbours.items():
        for name in names:
            if name in examples:
                return FormerPlace(section, name, examples[name])
    return None
