"""Which of a section's items the title of a link names."""

from functools import lru_cache

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.item_rules import items_of
from eduscrape.extract.matching.row_kinds import row_rules, section_topics, topics
from eduscrape.extract.matching.stems import word_pattern


@lru_cache(maxsize=64)
def kinds_of(section: Section) -> tuple[str, ...]:
    """The section's row tags that can be recognised, in the order in which they are tried."""
    return tuple(row for row in row_rules() if row in section.rows)


def tags_named(title: str, section: Section) -> list[str]:
    """The stand-alone tags and row tags. A title such as «Локальные акты» may stand for any of the section's."""
    items, kinds = items_of(section), kinds_of(section)
    named = [*items.labelled(title), *topics(kinds).names(title)]
    if not named and section_topics(section.id).matches(title):
        named = [*items.entries, *kinds]
    return [] if named and word_pattern("law").search(fold(title)) else named
