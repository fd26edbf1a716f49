"""Which of some competing targets a text names, speaks of or resembles."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import fold
from eduscrape.unmarked.targets import OTHER, Field, Item, Target, field, items_of, kinds_of, role
from eduscrape.unmarked.text.phrases import PhraseMatch, Phrases, phrase_of
from eduscrape.unmarked.text.words import keys_in, listed_words, vocabulary, word_pattern, words_of

# So many words of its own before a phrase make a title about something else, and so many shared words make it alike.
_WORDS_THAT_BURY, _WORDS_THAT_RESEMBLE = 3, 2


class Lexicon:
    def __init__(self, targets: Sequence[Target], other: Sequence[str] = ()) -> None:
        self.targets = {target.tag: target for target in targets}
        self.labels = Phrases({target.tag: target.labels for target in targets} | {OTHER: other})
        self.named_by = lru_cache(maxsize=1024)(self._named_by)
        self.variants = {t.adapted_of: t.tag for t in targets if isinstance(t, Item) and t.adapted_of}

    def spoken_of(self, text: str) -> list[str]:
        """Return the tags that a heading or a denial mentions in any words."""
        return self._with_variants(self._topics.names(text))

    def stated_by(self, text: str, *, is_statement: bool) -> list[str]:
        """Return the tags that running text gives. Without a verb, only the names of telling things count."""
        return self._with_variants((self._statements if is_statement else self._things).names(text))

    def takes_shape(self, tag: str, shape: str | None) -> bool:
        target = self.targets.get(tag)
        return target is None or (isinstance(target, Item) and shape in (target.shape, target.unit))

    def resemblance(self, text: str) -> dict[str, float]:
        """Return from 0 to 1 for each tag whose words the text has. A word that several tags use counts for less."""
        # A word and its stem count once, as the stem.
        by_word = {key[:4]: self._users[key] for key in sorted(keys_in(text) & self._users.keys(), reverse=True)}
        found: dict[str, float] = defaultdict(float)
        for _, tags in sorted(by_word.items()):
            for tag in self._with_variants(tags):
                found[tag] = min(1.0, found[tag] + 1 / len(tags) / _WORDS_THAT_RESEMBLE)
        return found

    def _named_by(self, label: str) -> Mapping[str, float]:
        """Return the best tag that a label names and any that it names in other words, each with its depth there."""
        found: dict[str, float] = {}
        taken: set[int] = set()
        matches = self.labels.matches(label)
        for match in matches:
            if OTHER in found and match.positions[0] > matches[0].positions[0]:  # «Заявление о порядке приёма»
                break
            if match.name not in found and (
                match.positions == matches[0].positions or not taken.issuperset(match.positions)
            ):
                found[match.name] = min(found.values()) if found else _depth(match, label)
                taken.update(match.positions)
        for tag, depth in list(found.items()):
            target = self.targets.get(tag)
            for lesser in target.rather_than if isinstance(target, Item) else ():
                found.pop(lesser, None)
            if tag in self.variants:
                found[self.variants[tag]] = depth
        return found

    def _with_variants(self, tags: Sequence[str]) -> list[str]:
        """Return the tags, and their variants for the disabled, which go by the same words."""
        return [*tags, *(self.variants[tag] for tag in tags if tag in self.variants)]

    @cached_property
    def _topics(self) -> Phrases:
        return Phrases({tag: [*t.labels, *t.topic, *t.things] for tag, t in self.targets.items()})

    @cached_property
    def _statements(self) -> Phrases:
        return Phrases({tag: [*t.labels, *t.says, *t.things] for tag, t in self.targets.items()})

    @cached_property
    def _things(self) -> Phrases:
        return Phrases({tag: target.things for tag, target in self.targets.items()})

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        """For each stem, the tags that have it in a phrase."""
        users = defaultdict(list)
        common = listed_words("padding") | listed_words("title_openers") | listed_words("common_words")
        for tag, target in self.targets.items():
            keys: set[str] = set()
            for written in (*target.labels, *target.topic, *target.things, *target.related):
                keys.update(*phrase_of(tag, written).terms)
            for key in keys - common:
                users[key].append(tag)
        return users


def _depth(match: PhraseMatch, label: str) -> float:
    """Return from 0, where a title opens with the phrase, to 1, where it is about something else first."""
    before = words_of(label).words[: match.positions[0]]
    own = [word for word in before if not word.is_padding and label[word.start : word.end].isalpha()]
    return min(1.0, sum(word.keys.isdisjoint(listed_words("title_openers")) for word in own) / _WORDS_THAT_BURY)


@lru_cache(maxsize=64)
def section_lexicon(section: Section) -> Lexicon:
    return Lexicon([*items_of(section), *kinds_of(section)], vocabulary("items")[OTHER]["labels"])


@cache
def lexicon_of(targets: tuple[Target, ...]) -> Lexicon:
    """Return the lexicon of some fields, or of some kinds of row."""
    is_of_fields = all(isinstance(target, Field) for target in targets)
    return Lexicon(targets, field(OTHER).labels if is_of_fields else vocabulary("rows")["other_lists"])


@lru_cache(maxsize=4096)
def fields_headed(heading: str, fields: tuple[Field, ...]) -> tuple[str, ...]:
    """Return the field that a heading names, or a pair of joint fields in its own order if it names both."""
    names = lexicon_of(fields).labels.names(heading)
    if len(names) > 1 and names[0] == role("places").tag:  # «Вакантных мест за счёт местного бюджета»
        names = [name for name in names if name in vocabulary("rows")["funded_places"]] or names
    for pair in vocabulary("rows")["joint_fields"]:
        if names and names[0] in pair and set(pair) <= set(names):
            return tuple(name for name in names if name in pair)
    return tuple(names[:1])


def field_linked_by(title: str, fields: tuple[Field, ...]) -> str | None:
    """Return the document that a link's title names. A name in quotes, as «Практики управления» is, names none."""
    outside_quotes = word_pattern("quoted").sub("", title)
    return _link_titles(fields).best(outside_quotes if any(map(str.isalpha, outside_quotes)) else title)


@cache
def _link_titles(fields: tuple[Field, ...]) -> Phrases:
    return Phrases({target.tag: target.links for target in fields})


def tags_named(title: str, section: Section) -> list[str]:
    """Return the stand-alone tags and row tags that a link's title names. «Локальные акты» may stand for any."""
    lexicon = section_lexicon(section)
    named = [tag for tag in lexicon.named_by(title) if tag != OTHER]
    if not named and (_whole_section(section.id).matches(title) or _is_general(title, section)):
        named = list(lexicon.targets)
    return [] if named and word_pattern("law").search(fold(title)) else named


def tags_spoken_of(text: str, sections: Iterable[Section] | None = None) -> set[str]:
    """Return the tags that a text mentions or states: those of some sections, or else of any."""
    tags: set[str] = set()
    for lexicon in map(section_lexicon, sections or load_catalogue().sections.values()):
        tags.update(lexicon.spoken_of(text), lexicon.stated_by(text, is_statement=True))
    return tags - {OTHER}


def names_another_document(title: str, lexicon: Lexicon) -> bool:
    """Return whether a title opens with the name of a document that some other section asks for."""
    named = _all_documents().named_by(title)
    return any(depth == 0 and tag not in lexicon.targets for tag, depth in named.items())


@cache
def _all_documents() -> Lexicon:
    items = (item for section in load_catalogue().sections.values() for item in items_of(section))
    return Lexicon([item for item in items if item.forms == {"link"} and not item.law])


def _is_general(title: str, section: Section) -> bool:
    """Return whether a title in a section of documents says no more than «Основные положения» does."""
    if not all(item.is_given_by_page for item in items_of(section)) or kinds_of(section):
        return False
    own = [word for word in words_of(title).words if not word.is_padding and title[word.start : word.end].isalpha()]
    return len(own) > 1 and all(not word.keys.isdisjoint(listed_words("general_words")) for word in own)


@cache
def _whole_section(section_id: str) -> Phrases:
    return Phrases({section_id: vocabulary("rows")["whole_sections"].get(section_id, ())})
