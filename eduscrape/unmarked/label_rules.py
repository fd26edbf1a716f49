"""Which words of a section's page are labels. The layout asks this where punctuation does not tell."""

import re
from functools import lru_cache

from eduscrape.catalogue.lemmas import is_proper_name
from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import fold
from eduscrape.unmarked.lexicon import lexicon_of
from eduscrape.unmarked.targets import OTHER, Field, Item, Kind, Target, field, items_of, kinds_of, role
from eduscrape.unmarked.text.phrases import PhraseMatch, Phrases
from eduscrape.unmarked.text.sentences import answers_none, denies, has_verb
from eduscrape.unmarked.text.shapes import has_shape, is_person
from eduscrape.unmarked.text.words import vocabulary, word_pattern, words_of

_VALUE_SIGNS = re.compile(r"[\d@«\"“]|(?<![.(] )(?<!\()(?<!^)\b[А-ЯЁA-Z][а-яёa-z]|\s[-–—]\s.*\.$")
_CAPITALISED = re.compile(r"[ ,][А-ЯЁ][а-яё]")
_DASH = re.compile(r"\s*[-–—](?:\s|(?=[А-ЯЁ][а-яё]))")
_WORD_AND_DASH = re.compile(r"[^\W\d]{3}\D{0,20}\s[-–—]\s")
_WORDS_BEFORE_DASH = re.compile(r"\D+?(?= ?[-–—] ?\d)")
_BARE_DASH = re.compile(r"[-–—]\s")
_ENTRY_TAIL = re.compile(r"(;|\d[^()]*\)\.?)$")
_LABEL_TAIL = re.compile(r"\.?( ?\([^()\d]*\))?")
_LONGEST_VALUE_START, _LONGEST_TITLE = 40, 400


class SectionLabels:
    def __init__(self, section: Section) -> None:
        kinds = kinds_of(section)
        fields = [*(target for kind in kinds for target in kind.fields), field(OTHER)]
        named: list[Target] = [*fields, *items_of(section), *(k for k in kinds if k.listed and not k.is_of_people)]
        self._targets = {target.tag: target for target in named}
        self._phrases = Phrases({tag: target.labels for tag, target in self._targets.items()})
        self._lists = lexicon_of(tuple(kind for kind in kinds if kind.listed)).labels
        self.label_length = lru_cache(maxsize=1024)(self._label_length)

    def is_label(self, text: str) -> bool:
        opens = self._phrases.opening(text) is not None and not _CAPITALISED.search(_without_asides(text))
        if opens and denies(text) and not has_verb(_without_asides(text).rpartition(" ")[0]):
            return False
        return opens or (self._is_title(text) and not is_proper_name(text.partition(" ")[0]))

    def may_open_a_sentence(self, text: str) -> bool:
        target = self._targets.get(self._phrases.best(text) or "")
        return isinstance(target, Item) and target.inline and self.label_length(text) == len(text)

    def takes(self, label: str, text: str) -> bool:
        target = self._targets.get(self._phrases.best(label) or "")
        if not isinstance(target, Item):
            is_sentence = label.count(" ") > 2 and has_verb(label)
            if target is None or is_sentence or self._lists.opening(label):  # What stands under it may be records.
                return denies(text) or answers_none(text)
        if isinstance(target, Field) and word_pattern("stage").match(text):  # It is the first of a list.
            return False
        if is_person(text):
            return target is role("founder") or target.shape == "person"
        if not isinstance(target, Field) or not target.strict:
            return True
        if target.shape == "number" and _WORD_AND_DASH.search(text):  # Another pair.
            return False
        return target.recognises(text) or answers_none(text)

    def _label_length(self, text: str) -> int:
        length = self._opening_length(text) or len(text) * self._is_title(text)
        return 0 if length and _is_known_value(text) else length

    def _is_title(self, text: str) -> bool:
        """Return whether a whole line names an item somewhere in it, and neither states nor gives anything."""
        if len(text) > _LONGEST_TITLE or not text[:1].isalpha() or text[-1] in ";,":
            return False
        if not text[0].isupper() and not word_pattern("small_title").match(text):
            return False
        is_enumeration = text.endswith(".") and ", " in text and not word_pattern("topic_opening").match(text.lower())
        if is_enumeration and not self._phrases.opening(text):  # «Компьютер, проектор, наглядные пособия.»
            return False
        sizes = [len(match.positions) for match in self._phrases.matches(text) if match.name != OTHER]
        if not sizes or (max(sizes) == 1 and sum(not word.is_padding for word in words_of(text).words) > 2):
            return False
        return not (_VALUE_SIGNS.search(_without_asides(text)) or has_verb(text) or denies(text))

    def _opening_length(self, text: str) -> int:
        dash = _BARE_DASH.search(text)
        head = text[: dash.start()].rstrip() if dash else text  # A value's words must not rule a label out.
        match = self._phrases.opening(head)
        if match is None:
            return 0
        end, target = self._end_of_label(head, match), self._targets[match.name]
        if _is_statement(text[:end], target):
            return 0
        rest = text[end:]
        if isinstance(target, Kind) and _ENTRY_TAIL.search(text):  # «Спортивный зал (276 кв. м)» is a list's entry.
            return 0
        if not any(map(str.isalnum, _without_asides(rest))):
            return len(text)
        if link := word_pattern("linking", r"\s*{0}\b").match(rest):
            return end + link.end()
        opens_paragraph = text[:end].endswith(".") and rest[:1] == " " and rest[1:2].isupper()
        if opens_paragraph or _DASH.match(rest):
            return end
        if _starts_value(target, rest.strip()):
            return end + _length_of_tail(target, rest)
        if not (isinstance(target, Item) and target.inline) or has_verb(rest) or rest.lstrip().startswith(","):
            return 0
        return end if not self._is_title(text) or rest.lstrip()[:1].isupper() else 0

    def _end_of_label(self, text: str, match: PhraseMatch) -> int:
        """Return where a label ends. It runs on over padding, and over other labels: «Адрес, телефон учредителя»."""
        words = words_of(text).words
        in_labels = {position for other in self._phrases.matches(text) for position in other.positions}
        last = min(match.positions[-1], len(words) - 1)
        is_capitals = text[: words[last].end].isupper()
        is_name = self._targets[match.name].shape == "full_name"
        for position in range(last + 1, len(words)):
            word = words[position]
            starts_value = text[word.start].isupper() and not is_capitals
            starts_value |= is_name and word_pattern("name_opening").match(text, word.start) is not None
            is_own = word.is_padding or position in in_labels
            if starts_value or not is_own or _DASH.search(text, words[last].end, word.start):
                break
            last = position
        tail = _LABEL_TAIL.match(text, words[last].end)
        return tail.end() if tail else words[last].end


@lru_cache(maxsize=64)
def labels_of(section: Section) -> SectionLabels:
    return SectionLabels(section)


def _is_statement(label: str, target: Target) -> bool:
    """Return whether a label's words give the value themselves, as «Обучение ведётся на русском языке» does."""
    if label.count(" ") > 2 and has_verb(label):
        return True
    return isinstance(target, Item) and target.strict and has_shape(label, target.shape or "")


def _length_of_tail(target: Target, rest: str) -> int:
    """Return how far a number's label goes on in unknown words, as in «Доходы от платных услуг — 12 118»."""
    tail = _WORDS_BEFORE_DASH.match(rest) if target.shape == "number" else None
    return tail.end() if tail else 0


def _starts_value(target: Target, rest: str) -> bool:
    if target is role("founder"):
        return word_pattern("founder_body").match(rest.lower()) is not None and rest[0].isupper()
    if target.shape:
        reach = _LONGEST_VALUE_START * (2 if target.shape == "address" else 1)
        return has_shape(rest[:reach], target.shape) and not has_verb(rest)
    return isinstance(target, Field) and target.value_pattern.match(fold(rest)) is not None


def _without_asides(text: str) -> str:
    return word_pattern("label_aside").sub("", text)


def _is_known_value(text: str) -> bool:
    """Return whether it is a value that may also head a column, as the post «Педагог» does."""
    folded = fold(text)
    return any(field(tag).value_pattern.match(folded) for tag in vocabulary("rows")["never_labels"])
