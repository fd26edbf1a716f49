"""Phrases compared by the stems of their words. ``config/vocabulary/README.md`` gives their syntax."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from eduscrape.unmarked.text.words import Term, Words, keys_in, stop_words, term_of, words_of

_WINDOW = 6  # How many other words may stand among those of a phrase.
_LONGEST_HEADING = 200
_HYPHENATION = re.compile(r"(?<=[а-яё])- ?(?=[а-яё])")


class PhraseMatch(NamedTuple):
    name: str
    #: The positions of the words that matched, in order.
    positions: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Phrase:
    name: str
    terms: tuple[Term, ...]
    forbidden: Term
    #: ``^`` if the text must start with it, ``=`` if it must have nothing else, or empty.
    anchor: str

    def match(self, text: Words) -> PhraseMatch | None:
        if any(map(text.keys.isdisjoint, self.terms)) or not text.keys.isdisjoint(self.forbidden):
            return None
        for first in sorted(text.positions_of(self.terms[0])):
            chosen = self._nearest_to(first, text)
            if chosen and chosen[-1] - chosen[0] < len(chosen) + _WINDOW and self._is_anchored(chosen, text):
                return PhraseMatch(self.name, tuple(chosen))
        return None

    def _nearest_to(self, first: int, text: Words) -> list[int]:
        """Return a position for each term, in order, or none if two terms would need the same word."""
        chosen = [first]
        for term in self.terms[1:]:
            free = [position for position in text.positions_of(term) if position not in chosen]
            if not free:
                return []
            chosen.append(min(free, key=lambda position: (abs(position - first), position)))
        return sorted(chosen)

    def _is_anchored(self, chosen: list[int], text: Words) -> bool:
        if not self.anchor:
            return True
        checked = text.words[: chosen[0]] if self.anchor == "^" else text.words
        return all(word.is_padding or position in chosen for position, word in enumerate(checked))


class Phrases:
    """The phrases of some names, each indexed by its word that the others use least."""

    def __init__(self, by_name: Mapping[str, Iterable[str]]) -> None:
        self._rank = {name: rank for rank, name in enumerate(by_name)}
        self._by_key: dict[str, list[Phrase]] = defaultdict(list)
        phrases = [phrase_of(name, written) for name, own in by_name.items() for written in own]
        uses = Counter(term for phrase in phrases for term in phrase.terms)
        for phrase in phrases:
            for key in min(phrase.terms, key=uses.__getitem__, default=()):
                self._by_key[key].append(phrase)
        self._keys = frozenset(self._by_key)
        self.matches = lru_cache(maxsize=1024)(self._matches)

    def names(self, text: str) -> list[str]:
        """Return every name that the text has a phrase of, the best first."""
        return list(dict.fromkeys(match.name for match in self.matches(text)))

    def best(self, text: str) -> str | None:
        matches = self.matches(text)
        return matches[0].name if matches else None

    def opening(self, text: str) -> PhraseMatch | None:
        """Return the best match that only padding stands before."""
        for match in self.matches(text):
            if all(word.is_padding for word in words_of(text).words[: match.positions[0]]):
                return match
        return None

    def _matches(self, text: str) -> tuple[PhraseMatch, ...]:
        if not text or not self._keys:
            return ()
        found = self._matches_as_written(text)
        if not found and len(text) <= _LONGEST_HEADING and "-" in text:
            found = self._matches_as_written(_HYPHENATION.sub("", text))  # Narrow columns are hyphenated by hand.
        if len(found) < 2:
            return tuple(found)
        start = min(match.positions[0] for match in found) + 1
        return tuple(sorted(found, key=lambda match: self._order(match, start)))

    def _matches_as_written(self, text: str) -> list[PhraseMatch]:
        keys, found = keys_in(text), []
        for phrase in {phrase for key in keys & self._keys for phrase in self._by_key[key]}:
            # Most texts lack a word of every phrase, and then it does not matter where their words stand.
            if not any(map(keys.isdisjoint, phrase.terms)) and (match := phrase.match(words_of(text))):
                found.append(match)
        return found

    def _order(self, match: PhraseMatch, start: int) -> tuple[int, ...]:
        first, last = match.positions[0], match.positions[-1]
        return max(first, start), -len(match.positions), first, last, self._rank[match.name], *match.positions


@cache
def phrase_of(name: str, written: str) -> Phrase:
    anchor = written[0] if written[0] in "^=" else ""
    terms: list[Term] = []
    forbidden: set[str] = set()
    for part in written.removeprefix(anchor).lower().replace("ё", "е").split():
        if part.startswith("-"):
            forbidden |= term_of(part[1:])
        elif part not in stop_words():
            terms.append(term_of(part))
    return Phrase(name, tuple(terms), frozenset(forbidden), anchor)
