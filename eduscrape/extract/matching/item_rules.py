"""What ``config/vocabulary/items.yaml`` says of a section's stand-alone tags."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import words
from eduscrape.extract.matching.stems import Phrases, vocabulary

_SHAPES = frozenset({"date", "year", "number", "phone", "email", "address", "code"})


def item_rule(tag: str) -> Mapping[str, Any]:
    rule: Mapping[str, Any] = vocabulary("items").get(tag, {})
    return rule


def shape_of(entry: Entry) -> str | None:
    return entry.kind if entry.kind in _SHAPES else None


class Items:
    """A section's stand-alone entries, and the phrases that name them."""

    def __init__(self, section: Section) -> None:
        self.entries = {
            entry.tag: entry
            for entry in section.entries.values()
            if entry.parent is None and entry.kind != "row" and entry.tag not in words("markup.furniture_tags")
        }
        self.label_phrases = {tag: item_rule(tag).get("labels", [e.label["ru"]]) for tag, e in self.entries.items()}
        self.labels = Phrases(self.label_phrases)
        self.says = Phrases({tag: item_rule(tag).get("says", ()) for tag in self.entries})
        self.topics = Phrases(
            {tag: [*own, *item_rule(tag).get("topic", ())] for tag, own in self.label_phrases.items()}
        )

    def labelled(self, label: str) -> list[str]:
        """The items that a label names: the best, and any other that it names in words of its own."""
        taken: set[int] = set()
        names = []
        for match in self.labels.matches(label):
            if match.name not in names and not taken.issuperset(match.positions):
                names.append(match.name)
                taken.update(match.positions)
        return names


@lru_cache(maxsize=64)
def items_of(section: Section) -> Items:
    return Items(section)
