"""Cutting a value out of a text that it shares with a label or with other words of the template."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eduscrape.learn.text_slots import own_label
from eduscrape.learn.xpaths import literal

_WORD = re.compile(r"\s*[^\s:]+:?|\s*:")
_SEPARATORS = (" | ", " - ", " – ", " — ", " / ", " (", ", ", "; ", ": ")
_NEARLY_ALL = 0.9


class Cut(NamedTuple):
    """What stands before the value, and what stands after it."""

    before: str = ""
    after: str = ""

    def apply(self, text: str) -> str:
        if self.before:
            text = text.partition(self.before)[2]
        if self.after:
            text = text.partition(self.after)[0]
        return text.strip()

    def around(self, xpath: str) -> str:
        """Return the same cut in XPath, which does not take a no-break space for a space."""
        if not any(self):
            return xpath
        if " " in self.before + self.after:
            xpath = f"normalize-space(translate({xpath}, '\xa0', ' '))"
        if self.before:
            xpath = f"substring-after({xpath}, {literal(self.before)})"
        if self.after:
            xpath = f"substring-before(concat({xpath}, {literal(self.after)}), {literal(self.after)})"
        return f"normalize-space({xpath})"


def label_cut(texts: Sequence[str]) -> Cut:
    """Return the cut of a label, or of a label's colon, that nearly all the texts start with."""
    [(label, count)] = Counter(":" if text[0] == ":" else own_label(text) for text in texts).most_common(1)
    return Cut(label if count >= len(texts) * _NEARLY_ALL else "")


def template_cuts(texts: Sequence[str]) -> list[Cut]:
    """Return the cuts of the words that nearly all the texts start or end with."""
    distinct = set(texts)
    if len(distinct) < 2:
        return []
    forwards = [_WORD.findall(text) for text in distinct]
    backwards = [words[::-1] for words in forwards]
    before = "".join(_shared_start(forwards))
    after = "".join(reversed(_shared_start(backwards)))
    cuts = dict.fromkeys([Cut(before), Cut("", after), Cut(before, after)])
    return [cut for cut in cuts if any(cut)]


def separator_cuts(texts: Sequence[str], label: Cut) -> Iterator[Cut]:
    """Yield the cuts at a mark that most of the texts have."""
    for separator in _SEPARATORS:
        if sum(separator in label.apply(text) for text in texts) >= len(texts) * 0.7:
            yield Cut(label.before, separator)
            yield Cut(separator, ")" if "(" in separator else separator)


def _shared_start(texts: list[list[str]]) -> list[str]:
    """Return the words that nearly all the texts start with, leaving each text at least one."""
    shared: list[str] = []
    needed = len(texts) * _NEARLY_ALL
    while counts := Counter(words[len(shared)] for words in texts if len(words) > len(shared) + 1):
        [(word, count)] = counts.most_common(1)
        if count < needed:
            break
        texts = [words for words in texts if words[len(shared) : len(shared) + 1] == [word]]
        shared.append(word)
    return shared
