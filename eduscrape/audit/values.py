"""A marked value, and whether it is filled, declared absent or empty."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Self

from eduscrape.audit.kinds import fits_kind
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import fold, pattern, words
from eduscrape.markup.page import MarkedTag

_LONGEST_ABSENCE, _LONGEST_EXPLANATION = 250, 1000
_DASHES = "-‐‑‒–—―−_ "
_KINDS_WITH_LINKS = frozenset({"document", "text_or_link", "url", "email", "phone"})


class State(Enum):
    FILLED = auto()
    ABSENT = auto()
    EMPTY = auto()
    NO_LINK = auto()
    STUB_LINK = auto()
    #: Declared absent, though every institution has one.
    CANNOT_BE_ABSENT = auto()


CREDITED = frozenset({State.FILLED, State.ABSENT})


@dataclass(slots=True, eq=False)
class Value:
    tag: MarkedTag
    text: str
    #: The links that lead somewhere, as written.
    hrefs: Sequence[str]
    state: State
    #: Whether the tag is spelt exactly, without which it earns nothing.
    exact: bool

    @classmethod
    def of(cls, tag: MarkedTag, entry: Entry) -> Self:
        text, written = tag.text, tag.hrefs
        if tag.has_hidden_parts and len(text) < 20 and fold(text) in words("values.reveal"):
            text = tag.content.all_text(tag.start, tag.end).replace(text, "", 1).strip() or text
        if tag.rarities and tag.rarities.href and not written:
            written = [tag.rarities.href]
        hrefs = [href for href in written if not is_stub(href)] if written else written
        return cls(tag, text, hrefs, _state(entry, text, bool(hrefs), bool(written)), entry.tag in tag.signatures)

    @property
    def urls(self) -> list[str]:
        return list(filter(None, map(self.tag.content.absolute, self.hrefs)))

    @property
    def is_hidden(self) -> bool:
        tag = self.tag
        return tag.hidden or (
            tag.has_hidden_parts and bool(self.text) and not tag.content.shown_text(tag.start, tag.end)
        )


def _state(entry: Entry, text: str, has_link: bool, has_href: bool) -> State:
    if has_link and entry.kind in _KINDS_WITH_LINKS:
        return State.FILLED
    is_absent = bool(text) and len(text) <= _LONGEST_ABSENCE and declares_absence(text)
    # Where a link was due, prose that denies something anywhere in it is explaining why there is none.
    if is_absent or (entry.kind in ("document", "url") and not fits_kind("url", text, []) and _denies(text)):
        return State.CANNOT_BE_ABSENT if entry.never_absent else State.ABSENT
    if entry.kind == "document":
        return State.STUB_LINK if has_href else State.NO_LINK if text else State.EMPTY
    # The low-vision switch is often only an icon.
    return State.FILLED if text.strip("\u200b\ufeff") or entry.tag in words("markup.furniture_tags") else State.EMPTY


def _denies(text: str) -> bool:
    return len(text) <= _LONGEST_EXPLANATION and pattern("values.absent", r"\b{0}\b").search(fold(text)) is not None


@lru_cache(maxsize=8192)
def declares_absence(text: str) -> bool:
    if not text.strip(_DASHES):
        return True
    folded = fold(text)
    said = folded.split()
    return (
        folded in words("values.absent_alone")
        or pattern("values.absent", r"{0}\b").match(folded) is not None
        or pattern("values.absent", r"(\w+ )?{0}").fullmatch(" ".join(said[-2:])) is not None
    )


def is_stub(href: str) -> bool:
    href = href.strip().lower()
    return not href or href.startswith(("#", "javascript:")) or pattern("values.stub_link").search(href) is not None
