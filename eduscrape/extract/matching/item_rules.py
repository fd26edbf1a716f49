"""What ``config/vocabulary/items.yaml`` says of a section's stand-alone tags."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from typing import Any

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import words
from eduscrape.extract.matching.row_kinds import topics
from eduscrape.extract.matching.stems import Phrases, vocabulary, word_pattern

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
        self.numbers = frozenset(tag for tag, entry in self.entries.items() if entry.kind == "number")
        self.label_phrases = {tag: item_rule(tag).get("labels", [e.label["ru"]]) for tag, e in self.entries.items()}
        self.labels = Phrases(self.label_phrases)
        self.says, self.things = self._phrases("says"), self._phrases("things")
        self.topics, self.counted = self._phrases("labels", "topic", "things"), self._phrases("labels", "counted")
        self.with_units = frozenset(tag for tag in self.entries if "unit" in item_rule(tag))
        self._row_topics = topics(tuple(row for row in section.rows if row in vocabulary("rows")["kinds"]))
        self._adapted = {tag: other for tag in self.entries if (other := item_rule(tag).get("adapted")) in self.entries}

    def labelled(self, label: str) -> list[str]:
        """The items that a label names: the best, and any other that it names in words of its own."""
        taken: set[int] = set()
        names = []
        for match in self.labels.matches(label):
            if match.name not in names and not taken.issuperset(match.positions):
                names.append(match.name)
                taken.update(match.positions)
        return [name for name in names if not any(name in item_rule(other).get("rather_than", ()) for other in names)]

    def is_title(self, text: str) -> bool:
        return bool(self.labels.matches(text) or self._row_topics.matches(text))

    def adapted_variants(
        self, tags: list[str], previous: list[str], found: Container[str], title: str, headings: Sequence[str]
    ) -> list[str]:
        """Tell an item from its variant for the disabled, where their titles are alike or the second is cut short."""
        if not self._adapted:
            return tags
        if not tags and word_pattern("including_adapted").match(title.lower()):
            return [self._adapted[tag] for tag in previous if tag in self._adapted]
        general = {adapted: tag for tag, adapted in self._adapted.items()}
        if word_pattern("including_adapted").search(title.lower()):  # The law's wording, which covers both.
            return [general[tag] if tag in general and general[tag] not in found else tag for tag in tags]
        is_repeat = any(map(mentions_disability, headings))
        return [self._adapted.get(tag, tag) if is_repeat and tag in found else tag for tag in tags]

    def also_adapted(self, tag: str, title: str, value: str) -> str | None:
        return self._adapted.get(tag) if mentions_disability(title) and mentions_disability(value) else None

    def general_and_adapted(self, tag: str) -> tuple[str, ...]:
        return next((pair for pair in self._adapted.items() if tag in pair), ())

    def general_of(self, tag: str) -> list[str]:
        return [general for general, adapted in self._adapted.items() if adapted == tag]

    def _phrases(self, *keys: str) -> Phrases:
        own = {tag: {"labels": labels, **item_rule(tag)} for tag, labels in self.label_phrases.items()}
        return Phrases({tag: [phrase for key in keys for phrase in rule.get(key, ())] for tag, rule in own.items()})


@lru_cache(maxsize=64)
def items_of(section: Section) -> Items:
    return Items(section)


def mentions_disability(text: str) -> bool:
    return word_pattern("disability").search(text.lower()) is not None
