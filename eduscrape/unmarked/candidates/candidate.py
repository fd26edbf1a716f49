"""A span of a page that may be some target, with all that is known of it before any target is chosen."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from eduscrape.layout.cells import Cell
from eduscrape.unmarked.lexicon import Lexicon
from eduscrape.unmarked.text.sentences import has_verb
from eduscrape.unmarked.text.words import word_pattern

Form = Literal["value", "text", "link", "denial", "slot", "rows"]
_LONGEST_COMPARED, _NEARNESS_OF_A_TOPIC = 400, 0.6


class Heading(NamedTuple):
    text: str
    #: 1 for a heading that the candidate directly follows, and less the more stands between them.
    nearness: float


@dataclass(eq=False)
class Candidate:
    form: Form
    cells: Sequence[Cell]
    lexicon: Lexicon
    #: What names it and nothing else: «label:», a column's heading, a link's titles.
    labels: Sequence[str] = ()
    #: The nearest first.
    headings: Sequence[Heading] = ()
    #: What it says itself. For a value cut out of a sentence, the words round it.
    words: str = ""
    #: The shape in which it was found, and from 0 to 1 how surely it has it.
    shape: str | None = None
    evidence_of_shape: float = 0.0
    #: Whether it stands where such a value is expected: as the first of its shape, or in its usual column.
    is_in_position: bool = False
    #: From 0 to 1, how surely it is about the founder, a branch or someone else.
    foreignness: float = 0.0
    #: Whether it is a title, which heads information and gives none.
    is_title: bool = False
    #: Whether something is known that rules the target out.
    is_ruled_out: bool = False

    #: Of a list or a slot: the share of its neighbours that are alike.
    regularity: float = 0.0
    #: Of a list: the fields that it has.
    fields: Collection[str] = ()

    #: The tags that its labels name, each with how deep in the label it stands.
    named: Mapping[str, float] = field(init=False)
    #: The tags that its headings mention, each with the heading's nearness.
    headed: Mapping[str, float] = field(init=False)
    stated: Collection[str] = field(init=False)
    resembles: Mapping[str, float] = field(init=False)

    def __post_init__(self) -> None:
        self.named = self._that_suit(next(filter(None, map(self.lexicon.named_by, self.labels)), {}))
        self.headed = self._that_suit(self._tags_in_headings())
        self.stated = self._that_suit(dict.fromkeys(self._tags_in_words(), 1.0))
        nearest = [heading.text for heading in self.headings[:1] if heading.nearness == 1]
        resembles: dict[str, float] = {}
        for text in (*self.labels, *nearest, self.words):
            for tag, share in self.lexicon.resemblance(text[:_LONGEST_COMPARED]).items():
                resembles[tag] = max(share, resembles.get(tag, 0))
        self.resembles = self._that_suit(resembles)

    @property
    def cell(self) -> Cell:
        return self.cells[0]

    def but(self, **changes: object) -> "Candidate":
        """Return a copy with some attributes changed, and nothing worked out anew."""
        other = object.__new__(Candidate)
        other.__dict__ = self.__dict__ | changes
        return other

    def forget(self, tags: Collection[str]) -> None:
        """Take back what its labels and headings say of these tags."""
        self.named = {tag: depth for tag, depth in self.named.items() if tag not in tags}
        self.headed = {tag: nearness for tag, nearness in self.headed.items() if tag not in tags}

    def _that_suit(self, tags: Mapping[str, float]) -> Mapping[str, float]:
        """Return the tags without those of another shape, and with only the right one of an item and its variant."""
        if not tags or not (self.form == "value" or self.lexicon.variants):
            return tags
        unsuited: set[str] = set()
        if self.form == "value":
            unsuited |= {tag for tag in tags if not self.lexicon.takes_shape(tag, self.shape)}
        if not tags.keys().isdisjoint(self.lexicon.variants.values()):
            unsuited |= self._for_other_people()
        return {tag: value for tag, value in tags.items() if tag not in unsuited}

    def _for_other_people(self) -> set[str]:
        """Return the variants for the disabled if nothing here is about them, and the others if the title is."""
        title = " ".join(self.labels[:1] or [self.words] * (self.form == "denial")).lower()
        variants = self.lexicon.variants
        if _is_only_of_the_disabled(title):
            return set(variants)
        own_text = self.cell.text[:_LONGEST_COMPARED] if self.form == "text" else self.words
        above = [heading.text for heading in self.headings[:1] if not _is_of_everything(heading.text)]
        around = " ".join([own_text, *above]).lower()
        return set() if word_pattern("disability").search(around) else set(variants.values())

    def _tags_in_headings(self) -> dict[str, float]:
        found: dict[str, float] = {}
        # A document that only mentions a topic in its title may be any paper on it.
        own = _NEARNESS_OF_A_TOPIC if self.form == "link" else 1
        for text, nearness in (*(Heading(label, own) for label in self.labels if not self.named), *self.headings):
            others = self.lexicon.variants if _is_only_of_the_disabled(text) else ()
            for tag in self.lexicon.spoken_of(text):
                if tag not in others:
                    found[tag] = max(nearness, found.get(tag, 0))
        return found

    def _tags_in_words(self) -> Collection[str]:
        if not self.words or self.is_title:
            return ()
        if self.form == "denial":
            return self.lexicon.spoken_of(self.words)
        stated = self.lexicon.stated_by(self.words, is_statement=self.form != "link")
        if not stated or self.form != "text" or has_verb(self.words):
            return stated
        return self.lexicon.stated_by(self.words, is_statement=False)


def _is_of_everything(title: str) -> bool:
    """Return whether it is like «Оснащение. Доступная среда», which heads what is for anyone too."""
    return word_pattern("joint_title").search(title.lower()) is not None


@lru_cache(maxsize=1024)
def _is_only_of_the_disabled(title: str) -> bool:
    title = title.lower()
    is_joint = word_pattern("including_adapted").search(title) or _is_of_everything(title)
    return bool(word_pattern("disability").search(title)) and not is_joint
