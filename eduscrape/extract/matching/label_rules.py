"""Which words of a section's page are labels. The layout asks this where punctuation does not tell."""

import re
from functools import lru_cache

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.lemmas import is_proper_name
from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.fields import OTHER, field_hint, fields_of, role
from eduscrape.extract.matching.item_rules import item_rule, items_of, shape_of
from eduscrape.extract.matching.row_kinds import family, row_rules, topics
from eduscrape.extract.matching.sentences import denies, has_verb
from eduscrape.extract.matching.shapes import has_shape, is_person
from eduscrape.extract.matching.stems import PhraseMatch, Phrases, vocabulary, word_pattern, words_of

_VALUE_SIGNS = re.compile(r"[\d@«\"“]|(?<![.(] )(?<!\()(?<!^)\b[А-ЯЁA-Z][а-яёa-z]")
_CAPITALISED = re.compile(r"[ ,][А-ЯЁ][а-яё]")
_DASH = re.compile(r"\s*[-–—]\s")
_BARE_DASH = re.compile(r"[-–—]\s")
_LONGEST_VALUE_START, _LONGEST_TITLE = 40, 400


class SectionLabels:
    def __init__(self, section: Section) -> None:
        self._items = items_of(section)
        fields = [name for row in section.rows for name in fields_of(row)]
        by_name = {name: field_hint(name).labels for name in (*fields, OTHER)}
        lists = tuple(row for row, rule in row_rules().items() if row in section.rows and "listed" in rule)
        self._topics = topics((*lists, *(row for row in family("people")[:1] if row in section.rows)))
        self._phrases = Phrases(by_name | self._items.label_phrases | {row: row_rules()[row]["topic"] for row in lists})
        self.label_length = lru_cache(maxsize=1024)(self._label_length)

    def is_label(self, text: str) -> bool:
        opens = self._phrases.opening(text) is not None and not _CAPITALISED.search(_without_asides(text))
        return opens or (self._is_title(text) and not is_proper_name(text.partition(" ")[0]))

    def takes(self, label: str, text: str) -> bool:
        name = self._phrases.best(label)
        is_sentence = name not in self._items.entries and label.count(" ") > 2 and has_verb(label)
        if (
            name is None or is_sentence or (name not in self._items.entries and self._topics.opening(label))
        ):  # What stands under it may be records.
            return denies(text) or declares_absence(text[:250])
        if is_person(text):
            founder = vocabulary("rows")["kinds"][vocabulary("rows")["parties"]["founder"]]["key"]
            return name == founder or field_hint(name).shape == "person"
        if name == OTHER or not field_hint(name).is_strict:
            return True
        if field_hint(name).shape == "number" and _DASH.search(text, 3) and not text[0].isdigit():  # Another pair.
            return False
        return field_hint(name).recognises(text) or declares_absence(text[:250])

    def _label_length(self, text: str) -> int:
        length = self._opening_length(text) or len(text) * self._is_title(text)
        return 0 if length and _is_known_value(text) else length

    def _is_title(self, text: str) -> bool:
        """A whole line that names an item somewhere in it, and neither states anything nor gives a value."""
        if len(text) > _LONGEST_TITLE or not text[:1].isupper() or text[-1] in ";,":
            return False
        if not (titles := [match for match in self._phrases.matches(text) if match.name != OTHER]):
            return False
        telling = sum(not word.is_padding for word in words_of(text).words)
        if not any(len(match.positions) > 1 or telling <= 2 for match in titles):
            return False
        return not (_VALUE_SIGNS.search(_without_asides(text)) or has_verb(text) or denies(text))

    def _opening_length(self, text: str) -> int:
        # A value's words must not rule a label out.
        head = text[: dash.start()].rstrip() if (dash := _BARE_DASH.search(text)) else text
        if (match := self._phrases.opening(head)) is None:
            return 0
        end = self._end_of_label(head, match)
        if text.count(" ", 0, end) > 2 and has_verb(text[:end]):  # «Обучение ведётся на русском языке»
            return 0
        rest = text[end:]
        if not any(map(str.isalnum, _without_asides(rest))):
            return len(text)
        if link := re.match(rf"\s*{word_pattern('linking').pattern}\b", rest):
            return end + link.end()
        if _DASH.match(rest) or self._starts_value(match.name, rest.strip()):
            return end
        if item_rule(match.name).get("inline") and not has_verb(rest) and not rest.lstrip().startswith(","):
            return end if not self._is_title(text) or rest.lstrip()[:1].isupper() else 0
        return 0

    def _end_of_label(self, text: str, match: PhraseMatch) -> int:
        """The label runs on over padding, and over the words of other labels: «Адрес, телефон учредителя»."""
        words = words_of(text).words
        in_labels = {position for other in self._phrases.matches(text) for position in other.positions}
        last = match.positions[-1]
        is_capitals = text[: words[last].end].isupper()
        for position in range(last + 1, len(words)):
            word = words[position]
            starts_value = text[word.start].isupper() and not is_capitals
            if (
                starts_value
                or not (word.is_padding or position in in_labels)
                or _DASH.search(text, words[last].end, word.start)
            ):
                break
            last = position
        return words[last].end + (
            len(tail[0]) if (tail := re.match(r"\.?( ?\([^()\d]*\))?", text[words[last].end :])) else 0
        )

    def _starts_value(self, name: str, rest: str) -> bool:
        entry = self._items.entries.get(name)
        shape = (shape_of(entry) if entry else None) or field_hint(name).shape
        if shape == "person":
            return is_person(rest)
        if shape:
            return not has_verb(rest) and has_shape(rest[: _LONGEST_VALUE_START * (1 + (shape == "address"))], shape)
        values = field_hint(name).values
        return values is not None and values.match(fold(rest)) is not None


@lru_cache(maxsize=64)
def labels_of(section: Section) -> SectionLabels:
    return SectionLabels(section)


def _without_asides(text: str) -> str:
    return word_pattern("label_aside").sub("", text)


def _is_known_value(text: str) -> bool:
    """A post such as «Педагог» or «Руководитель» is also how some tables head the column of names."""
    folded = fold(text)
    known = (
        field_hint(name).values for name in vocabulary("rows")["never_labels"] if name != role("unit") or len(text) < 60
    )
    return any(values is not None and values.match(folded) for values in known)
