"""The words of a text, each with the stems by which it is compared."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from eduscrape.catalogue.lemmas import is_known_word, stem
from eduscrape.files.packaged import packaged_yaml

_MOST_WORDS, _LONGEST_TEXT, _SHORTEST_MENDED_WORD = 70, 2000, 7
# Neighbouring elements often have no space between them, so a capital letter starts a word.
_WORD = re.compile(r"[A-ZА-ЯЁ]?[a-zа-яё]+|[A-ZА-ЯЁ]+(?![a-zа-яё])|\d+")
_LATIN_AS_CYRILLIC = str.maketrans("aceopxyё", "асеорхуе")
_DOUBLED = re.compile(r"(.)\1+")
_ENDING = re.compile(r"(ого|ому|[ыи]ми|[ая]ми|[ыи]х|[ыио]й|ая|[оыи]е|ую|ов|[аеиоуыяюьй])$")
_FLEETING_VOWEL = re.compile(r"[ое](?=[кцн]$)")
_LOST_VOWEL = re.compile(r"[дтлн]к$")

#: The stems of one word, or of its alternatives and synonyms.
Term = frozenset[str]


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


def vocabulary(file: str) -> Any:
    return packaged_yaml("vocabulary", f"{file}.yaml")


@cache
def word_pattern(name: str, template: str = "{0}") -> re.Pattern[str]:
    """Return the alternatives under ``<name>_pattern`` in words.yaml as one expression, set into ``template``."""
    return re.compile(template.format(f"(?:{'|'.join(vocabulary('words')[f'{name}_pattern'])})"))


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    written_text = text[:_LONGEST_TEXT].replace("İ", "I")  # In lower case it is two characters, which moves the rest.
    text = written_text.lower()
    abbreviations = _abbreviations_in(text)
    words: list[Word] = []
    positions: dict[str, list[int]] = {}
    for found in _WORD.finditer(written_text):
        written, (start, end) = found[0], found.span()
        for first, last, full_form in abbreviations:
            if first <= start < last:
                # An abbreviation's words are given at its first letter, and the last keeps the written ending.
                written = full_form + text[last:end] if start == first else ""
                end = max(end, last)
        for keys, is_padding in _meanings(written):
            for key in keys:
                positions.setdefault(key, []).append(len(words))
            words.append(Word(keys, start, end, is_padding))
        if len(words) >= _MOST_WORDS:
            break
    return Words(tuple(words), positions, frozenset(positions))


@lru_cache(maxsize=4096)
def keys_in(text: str) -> Term:
    """Return the stems of a text's words. It is quicker than ``words_of``, which also tells where they stand."""
    text = text[:_LONGEST_TEXT]
    if _abbreviations_in(text.lower()):
        return words_of(text).keys
    return frozenset().union(*map(_keys_of_word, _WORD.findall(text)))


@cache
def term_of(alternatives: str) -> Term:
    """Return the stems of every form of some words, written as ``a|b``, and of their synonyms."""
    own = frozenset().union(*map(_stems_of_all_forms, alternatives.split("|")))
    found = set(own)
    for group in vocabulary("words")["synonyms"]:
        if not own.isdisjoint(_stems_of_all_forms(group[0])):
            found.update(*map(_stems_of_all_forms, group))
    return frozenset(found)


@cache
def listed_words(name: str) -> Term:
    """Return the stems of the words under a key of words.yaml."""
    return term_of("|".join(vocabulary("words")[name]))


@cache
def stop_words() -> frozenset[str]:
    return frozenset(vocabulary("words")["stop_words"])


def transliterated(text: str) -> str:
    """Return a file's name such as ``Ustav_2016.pdf`` in Cyrillic."""
    letters = vocabulary("words")["transliteration"]
    return re.sub("|".join(letters), lambda found: str(letters[found[0]]), text.lower())


@lru_cache(maxsize=32768)
def _meanings(written: str) -> tuple[tuple[Term, bool], ...]:
    """Return, for each word but a stop word, its keys and whether it is padding."""
    terms = filter(None, map(_keys_of_word, written.split()))
    return tuple((keys, not keys.isdisjoint(listed_words("padding"))) for keys in terms)


@lru_cache(maxsize=32768)
def _keys_of_word(written: str) -> Term:
    word = written.lower()
    if not word.isascii() or word in ("c", "o"):  # Latin letters slip into Russian words.
        word = word.translate(_LATIN_AS_CYRILLIC)
    if word in stop_words():
        return frozenset()
    return frozenset(map(_undoubled, (word, stem(word), *_mended(word))))


def _mended(word: str) -> Iterator[str]:
    """Yield the vocabulary's stem that is one slip away from a word that no dictionary has."""
    if len(word) < _SHORTEST_MENDED_WORD:
        return
    nearest = process.extractOne(stem(word), _long_stems()[word[0]], scorer=OSA.distance, score_cutoff=1)
    if nearest and nearest[1] and not is_known_word(word):
        yield nearest[0]


@cache
def _long_stems() -> Mapping[str, list[str]]:
    """Return the stems of the long words of all labels, by their first letter."""
    rules = [*vocabulary("items").values(), *vocabulary("fields").values(), *vocabulary("rows")["kinds"].values()]
    labels = " ".join(label for rule in rules for label in rule.get("labels", ()))
    by_letter = defaultdict(list)
    for word in sorted(set(_WORD.findall(labels))):
        if len(word) >= _SHORTEST_MENDED_WORD:
            by_letter[word[0]].append(stem(word))
    return by_letter


@cache
def _stems_of_all_forms(word: str) -> Term:
    """Snowball cuts some nouns unevenly («прием» to «при», «приема» to «прием»), so return the stem of each case."""
    base = _ENDING.sub("", word) if len(word) > 3 else word
    forms = [word]
    # «Оборудование» is cut evenly, and its «оборудована» would be a verb.
    roots = [] if word.endswith("ование") else [base, _FLEETING_VOWEL.sub("", base)]
    for root in roots:
        forms += [root + ending for ending in ("а", "ам", "ом")]
    if _LOST_VOWEL.search(base):  # «Распорядка» has lost the vowel that «распорядок» has.
        forms += [base[:-1] + vowel + base[-1] for vowel in "ое"]
    return frozenset(_undoubled(key) for key in (*map(stem, forms), base, word) if len(key) > 2 or key == word)


def _undoubled(word: str) -> str:
    """Return the word with each doubled letter once, since that is the commonest slip."""
    return _DOUBLED.sub(itemgetter(1), word) if len(word) > 5 else word


def _abbreviations_in(text: str) -> list[tuple[int, int, str]]:
    """Return the start, the end and the full form of each."""
    if not _any_abbreviation().search(text := text.replace("_", " ")):  # A file's name has these for spaces.
        return []
    return [(found.start(), found.end(), word) for regex, word in _abbreviations() for found in regex.finditer(text)]


@cache
def _abbreviations() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(written), word) for written, word in vocabulary("words")["abbreviations"].items()]


@cache
def _any_abbreviation() -> re.Pattern[str]:
    """Return a quick test that may match too much: a leading word boundary would be tried at every letter."""
    return re.compile("|".join(regex.pattern.removeprefix(r"\b") for regex, _ in _abbreviations()))
