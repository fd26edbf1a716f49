"""How much a text looks like a field's known values, compared with the other texts of the pages."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import groupby
from math import log
from statistics import fmean

_TOKEN = re.compile(r"\d+|[^\W\d_]+|\S")
_WORD = re.compile(r"[^\W\d_]+|\d{1,4}|[^\w\s]")
#: No one trait may say more than this, in nats, for or against.
_LIMIT = 3.0
#: The known values are smoothed with as many texts of the pages.
_SMOOTHING = 3


@lru_cache(maxsize=1 << 16)
def outline(text: str) -> str:
    """Return the text's shape in brief: «$129.99» is ``$3.2``, and «Anna de Vries» is ``AaA``."""
    kinds = map(_token_kind, _TOKEN.findall(text.strip(" :")))
    return "".join(kind for kind, _ in groupby(kinds))[:8]


def _token_kind(token: str) -> str:
    if token.isdigit():
        return str(len(token))
    if token.isalpha():
        return "A" if token[0].isupper() else "a"
    return token


@lru_cache(maxsize=1 << 16)
def _traits(text: str) -> tuple[tuple[str, object], ...]:
    digits, letters = sum(map(str.isdigit, text)), sum(map(str.isalpha, text))
    return (
        ("outline", outline(text)),
        ("outline without punctuation", "".join(filter(str.isalnum, outline(text)))),
        ("length", int(log(digits + letters + 1) * 2.2)),
        ("words", int(log(len(text.split()) or 1) * 2)),
        ("digits", (min(digits, 14) if digits >= letters / 2 else -bool(digits), bool(letters))),
    )


@lru_cache(maxsize=1 << 16)
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.strip(" :").lower()))


class Sample:
    """How many of some texts have each trait and each word."""

    def __init__(self, texts: Collection[str]) -> None:
        self.size = len(texts)
        self.counts: Counter[object] = Counter()
        for text in texts:
            self.counts.update(_traits(text))
            self.counts.update(_words(text))


class ShapeModel:
    def __init__(self, known: Collection[str], background: Sample) -> None:
        self.known, self.background = Sample(known), background
        self._likeness: dict[str, float] = {}
        self._ratios: dict[object, float] = {}
        # If most words of the known values occur once, as in titles, then a new word is no surprise.
        counts = [count for word, count in self.known.counts.items() if isinstance(word, str)]
        self._new_word = log(max(counts.count(1) / (sum(counts) or 1), 0.05)) / 2

    def likeness(self, texts: Iterable[str]) -> float:
        """Return from -3 to 3: the mean log of how much likelier the texts are as values than as other text."""
        return fmean([self._of(text) for text in texts] or [0])

    def _of(self, text: str) -> float:
        if text not in self._likeness:
            by_traits = fmean(map(self._ratio, _traits(text)))
            by_words = fmean([self._word_ratio(word) for word in _words(text)] or [0])
            self._likeness[text] = 0.6 * by_traits + 0.4 * by_words
        return self._likeness[text]

    def _word_ratio(self, word: str) -> float:
        if word not in self.known.counts:
            return self._new_word
        return max(self._ratio(word), self._new_word)

    def _ratio(self, trait: object) -> float:
        """Return the log of how much more usual a trait or a word is among the known values than on the pages."""
        if trait not in self._ratios:
            # The text that is judged is itself among those of the pages.
            usual = max(self.background.counts[trait] - 1, 0.2) / (self.background.size + 20)
            share = (self.known.counts[trait] + _SMOOTHING * usual) / (self.known.size + _SMOOTHING)
            self._ratios[trait] = max(-_LIMIT, min(_LIMIT, log(share / usual)))
        return self._ratios[trait]
