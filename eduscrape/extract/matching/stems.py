"""Phrases compared by the stems of their words. ``config/vocabulary/README.md`` gives their syntax."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from eduscrape.catalogue.lemmas import stem as _stem
from eduscrape.files.packaged import packaged_yaml

_MOST_WORDS, _LONGEST_TEXT = 70, 2000
_WINDOW = 6  # How many other words may stand among those of a phrase.
# Neighbouring elements often have no space between them, so a capital letter starts a word.
_WORD = re.compile(r"[A-ZА-ЯЁ]?[a-zа-яё]+|[A-ZА-ЯЁ]+(?![a-zа-яё])|\d+")
_HYPHENATION = re.compile(r"[-\xad](?<=[а-яё].)(?:(?<=-) )?(?=[а-яё])")  # The sign first, which `re` finds fast.
_LATIN_AS_CYRILLIC = str.maketrans("aceopxyё", "асеорхуе")
_DOUBLED = re.compile(r"(.)\1+")
_ENDING = re.compile(r"(ого|ому|[ыи]ми|[ая]ми|[ыи]х|[ыио]й|ая|[оыи]е|ую|ов|[аеиоуыяюьй])$")
_FLEETING_VOWEL = re.compile(r"[ое](?=[кцн]$)")
_LOST_VOWEL = re.compile(r"[дтлн]к$")

Term = frozenset[str]


@cache
def vocabulary(file: str) -> Any:
    return packaged_yaml("vocabulary", f"{file}.yaml")


@cache
def word_pattern(name: str, template: str = "{0}") -> re.Pattern[str]:
    """The alternatives under ``<name>_pattern`` in words.yaml as one expression, set into ``template``."""
    return re.compile(template.format(f"(?:{'|'.join(vocabulary('words')[f'{name}_pattern'])})"))


@dataclass(slots=True)
class Word:
    keys: Term
    #: In the text as it was given.
    start: int
    end: int
    is_padding: bool


@dataclass(slots=True, eq=False)
class Words:
    """The words of a text that carry meaning, and where each stem stands among them."""

    words: tuple[Word, ...]
    positions: Mapping[str, list[int]]
    keys: Term

    def positions_of(self, term: Term) -> list[int]:
        return [position for key in term & self.keys for position in self.positions[key]]


class PhraseMatch(NamedTuple):
    name: str
    #: The positions of the words that matched, in order.
    positions: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class _Phrase:
    name: str
    terms: tuple[Term, ...]
    forbidden: Term
    anchor: str

    def match(self, text: Words) -> PhraseMatch | None:
        lacks = text.keys.isdisjoint
        if any(map(lacks, self.terms)) or not lacks(self.forbidden):
            return None
        found = [text.positions_of(term) for term in self.terms]
        for first in sorted(found[0]):
            chosen = [first]
            for positions in found[1:]:
                if free := [(abs(position - first), position) for position in positions if position not in chosen]:
                    chosen.append(min(free, key=itemgetter(0))[1])
            if len(chosen) == len(found) and max(chosen) - min(chosen) < len(chosen) + _WINDOW:
                others = text.words[: min(chosen)] if self.anchor == "^" else text.words if self.anchor else ()
                if not others or all(word.is_padding or position in chosen for position, word in enumerate(others)):
                    return PhraseMatch(self.name, tuple(sorted(chosen)))
        return None


class Phrases:
    """The phrases of some names, each indexed by its word that the others use least."""

    def __init__(self, by_name: Mapping[str, Iterable[str]]) -> None:
        self._rank = {name: rank for rank, name in enumerate(by_name)}
        self._by_key: dict[str, list[_Phrase]] = defaultdict(list)
        phrases = [_compiled(name, written) for name, own in by_name.items() for written in own]
        uses = Counter(term for phrase in phrases for term in phrase.terms)
        for phrase in phrases:
            for key in min(phrase.terms, key=uses.__getitem__, default=()):
                self._by_key[key].append(phrase)
        self._keys = frozenset(self._by_key)
        self.matches = lru_cache(maxsize=1024)(self._matches)

    def names(self, text: str) -> list[str]:
        """Every name that the text has a phrase of, the best first."""
        return list(dict.fromkeys(match.name for match in matches)) if (matches := self.matches(text)) else []

    def opening(self, text: str) -> PhraseMatch | None:
        """The best match that only padding stands before."""
        if not (matches := self.matches(text)):
            return None
        words = words_of(text).words
        return next((match for match in matches if all(word.is_padding for word in words[: match.positions[0]])), None)

    def best(self, text: str) -> str | None:
        return matches[0].name if (matches := self.matches(text)) else None

    def _matches(self, text: str) -> tuple[PhraseMatch, ...]:
        for reading, keys in _readings(text) if self._keys else ():
            # Most texts lack a word of every phrase, and then it does not matter where their words stand.
            if not (shared := keys & self._keys):
                continue
            indexed = {phrase for key in shared for phrase in self._by_key[key]}
            phrases = (phrase for phrase in indexed if not any(map(keys.isdisjoint, phrase.terms)))
            if found := [match for phrase in phrases if (match := phrase.match(words_of(reading)))]:
                start = min(match.positions[0] for match in found) + 1
                return tuple(sorted(found, key=lambda m: self._order(m, start)))
        return ()

    def _order(self, match: PhraseMatch, start: int) -> tuple[int, ...]:
        first, last = match.positions[0], match.positions[-1]
        return max(first, start), -len(match.positions), first, last, self._rank[match.name], *match.positions


@lru_cache(maxsize=4096)
def _readings(text: str) -> list[tuple[str, Term]]:
    """The text with the keys of its words, and the same without hyphens: narrow columns are hyphenated by hand."""
    start = text[:_LONGEST_TEXT]
    return [(reading, _keys_in(reading)) for reading in dict.fromkeys((start, _HYPHENATION.sub("", start)))]


def _keys_in(text: str) -> Term:
    """Those of ``words_of``, and perhaps more."""
    lowered = text.lower()
    if len(lowered) != len(text) or _abbreviations_in(lowered):
        return words_of(text).keys
    return frozenset().union(*map(_keys_of_word, _WORD.findall(text)))


@lru_cache(maxsize=32768)
def _keys_of_word(written: str) -> Term:
    word = written.lower()
    if not word.isascii() or word in ("c", "o"):  # Latin letters slip into Russian words.
        word = word.translate(_LATIN_AS_CYRILLIC)
    return frozenset() if word in _stop_words() else frozenset(map(_undoubled, (word, _stem(word))))


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    written_text, text = text[:_LONGEST_TEXT], text[:_LONGEST_TEXT].lower()
    spans = _abbreviations_in(text)
    words: list[Word] = []
    positions: dict[str, list[int]] = {}
    for found in _WORD.finditer(written_text if len(written_text) == len(text) else text):
        start, end = found.span()
        written = found[0]
        if spans and (span := next((span for span in spans if span[0] <= start < span[1]), None)):
            # An abbreviation's words are given at its first letter, and the last keeps the ending that was written.
            written = span[2] + text[span[1] : end] if start == span[0] else ""
            end = max(end, span[1])
        for keys, is_padding in _meanings(written):
            for key in keys:
                positions.setdefault(key, []).append(len(words))
            words.append(Word(keys, start, end, is_padding))
        if len(words) >= _MOST_WORDS:
            break
    return Words(tuple(words), positions, frozenset(positions))


def transliterated(text: str) -> str:
    """A file's name such as ``Ustav_2016.pdf``, in Cyrillic."""
    letters = vocabulary("words")["transliteration"]
    return re.sub("|".join(letters), lambda found: str(letters[found[0]]), text.lower())


def _abbreviations_in(text: str) -> list[tuple[int, int, str]]:
    """The start, the end and the full form of each."""
    if not _any_abbreviation().search(text):
        return []
    return [(found.start(), found.end(), word) for regex, word in _abbreviations() for found in regex.finditer(text)]


@lru_cache(maxsize=32768)
def _meanings(written: str) -> tuple[tuple[Term, bool], ...]:
    """For each word but a stop word, its keys and whether it is padding."""
    return tuple((keys, not keys.isdisjoint(_padding())) for keys in map(_keys_of_word, written.split()) if keys)


@cache
def _compiled(name: str, written: str) -> _Phrase:
    anchor = written[0] if written[0] in "^=" else ""
    parts = written.removeprefix(anchor).lower().replace("ё", "е").split()
    terms = tuple(_term(part) for part in parts if not part.startswith("-") and part not in _stop_words())
    return _Phrase(name, terms, frozenset().union(*(_term(part[1:]) for part in parts if part[0] == "-")), anchor)


@cache
def _term(alternatives: str) -> Term:
    words = alternatives.split("|")
    own = frozenset().union(*map(_stems_of_all_forms, words))
    groups = (group for group in vocabulary("words")["synonyms"] if not own.isdisjoint(_stems_of_all_forms(group[0])))
    return own.union(*(_stems_of_all_forms(word) for group in groups for word in group))


@cache
def _stems_of_all_forms(word: str) -> Term:
    """Snowball cuts some nouns unevenly («прием» to «при», «приема» to «прием»), so take the stem of each case."""
    base = _ENDING.sub("", word) if len(word) > 3 else word
    forms = [word, *(stem + ending for stem in (base, _FLEETING_VOWEL.sub("", base)) for ending in ("а", "ам", "ом"))]
    # «Распорядка» has lost the vowel that «распорядок» has.
    forms += [base[:-1] + vowel + base[-1] for vowel in "ое" if _LOST_VOWEL.search(base)]
    return frozenset(_undoubled(stem) for stem in (*map(_stem, forms), base, word) if len(stem) > 2 or stem == word)


def _undoubled(word: str) -> str:
    """A letter doubled by mistake, or not doubled, is the commonest slip."""
    return _DOUBLED.sub(itemgetter(1), word) if len(word) > 5 else word


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(vocabulary("words")["stop_words"])


@cache
def _padding() -> Term:
    return _term("|".join(vocabulary("words")["padding"]))


@cache
def _abbreviations() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(written), word) for written, word in vocabulary("words")["abbreviations"].items()]


@cache
def _any_abbreviation() -> re.Pattern[str]:
    """A quick test that may match too much: a leading word boundary would be tried at every letter."""
    return re.compile("|".join(regex.pattern.removeprefix(r"\b") for regex, _ in _abbreviations()))
