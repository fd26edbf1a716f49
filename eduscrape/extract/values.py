"""A value: a cell with its catalogue entry, and whether it is filled, declared absent, empty or filler."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Generic

from typing_extensions import TypeVar

from eduscrape.catalogue.absence import declares_absence, says_none
from eduscrape.catalogue.kinds import CHECKED_KINDS, fits_kind
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import fold, pattern, words
from eduscrape.extract.filler import is_cloak, is_dummy, is_dummy_link, is_excuse
from eduscrape.extract.headings import is_heading
from eduscrape.layout.cells import Cell
from eduscrape.markup.page import MarkedTag

CellT = TypeVar("CellT", bound=Cell, default=MarkedTag, covariant=True)
_GivenT = TypeVar("_GivenT", bound=Cell)

_LONGEST_BUTTON, _LONGEST_ABSENCE, _LONGEST_EXPLANATION = 20, 250, 1000
_KINDS_WITH_LINKS = frozenset({"document", "text_or_link", "url", "email", "phone"})
_PROSE_KINDS = frozenset({"text", "text_or_link"})
_FIRST_SENTENCE = re.compile(r"(?:\S+ ){2,}?\S*[^\s.]{3}[.!](?= [А-ЯЁ])")


class State(Enum):
    FILLED = auto()
    ABSENT = auto()
    EMPTY = auto()
    #: Dots, a template's prompt, lorem ipsum or a promise.
    FILLER = auto()
    #: The name of the information in place of the information.
    HEADING = auto()
    NO_LINK = auto()
    STUB_LINK = auto()
    #: Declared absent, though every institution has one.
    CANNOT_BE_ABSENT = auto()
    #: An e-mail address that a script writes.
    CLOAKED = auto()


CREDITED = (State.FILLED, State.ABSENT)  # Not a set: hashing a member of an enum runs Python code.


@dataclass(slots=True, eq=False)
class Value(Generic[CellT]):
    cell: CellT
    entry: Entry
    text: str
    #: The links that lead somewhere, as written.
    hrefs: Sequence[str]
    state: State
    #: Whether it has the tag, spelt exactly, without which it earns nothing.
    exact: bool

    @staticmethod
    def of(cell: _GivenT, entry: Entry) -> "Value[_GivenT]":
        """Return the value that a cell gives an entry."""
        if isinstance(cell, MarkedTag):
            text, written, exact = _text_of_tag(cell), _links_of_tag(cell), entry.tag in cell.signatures
        else:
            text, written, exact = cell.text, cell.hrefs, False
        if entry.kind == "email" and "@" not in text and is_cloak(fold(text)):
            return Value(cell, entry, "", (), State.CLOAKED, exact)
        if not written:
            return Value(cell, entry, text, (), _state(entry, text, False, ()), exact)
        hrefs = [href for href in written if not is_stub(href)]
        return Value(cell, entry, text, hrefs, _state(entry, text, bool(hrefs), written), exact)

    @property
    def urls(self) -> list[str]:
        return list(filter(None, map(self.cell.content.absolute, self.hrefs)))

    @property
    def is_hidden(self) -> bool:
        tag = self.cell
        if not isinstance(tag, MarkedTag):
            return False
        if tag.has_hidden_parts and self.text and not tag.content.shown_text(tag.start, tag.end):
            return True
        return tag.hidden


def _text_of_tag(tag: MarkedTag) -> str:
    """Return a tag's text. If that is only a button such as «Показать», return the hidden text that it opens."""
    text = tag.text
    if tag.has_hidden_parts and len(text) < _LONGEST_BUTTON and fold(text) in words("values.reveal"):
        return tag.content.all_text(tag.start, tag.end).replace(text, "", 1).strip() or text
    return text


def _links_of_tag(tag: MarkedTag) -> Sequence[str]:
    if tag.extras and tag.extras.href and not tag.hrefs:
        return [tag.extras.href]
    return tag.hrefs


def _state(entry: Entry, text: str, has_link: bool, written_links: Sequence[str]) -> State:
    """Return a value's state. ``has_link`` says whether any of its written links leads somewhere."""
    takes_links = entry.kind in _KINDS_WITH_LINKS
    if has_link and takes_links:
        return State.FILLED
    state = _state_of_text(entry, text) if len(text) <= _LONGEST_ABSENCE else _state_of_long_text(entry, text)
    if state is State.ABSENT:
        return _state_of_denial(entry, text)
    if written_links and takes_links and any(is_dummy_link(href) for href in written_links):
        return State.FILLER
    if entry.kind == "document":
        return _state_of_document(state, written_links)
    if state in (State.FILLED, State.FILLER):
        return state
    # A heading may be a link to the information, and the low-vision switch is often only an icon.
    if (has_link and state is State.HEADING) or entry.tag in words("markup.furniture_tags"):
        return State.FILLED
    return state


def _state_of_denial(entry: Entry, text: str) -> State:
    if entry.kind in _PROSE_KINDS and opens_with_statement(text):
        return State.FILLED
    return State.CANNOT_BE_ABSENT if entry.never_absent else State.ABSENT


def _state_of_document(state_of_text: State, stub_links: Sequence[str]) -> State:
    """Return the state of a document that has no link that leads anywhere."""
    if stub_links:
        return State.STUB_LINK
    if state_of_text in (State.FILLED, State.HEADING):
        return State.NO_LINK
    return state_of_text


def says_absent(entry: Entry, text: str, *, has_link: bool) -> bool:
    denies = (len(text) <= _LONGEST_ABSENCE and declares_absence(text)) or _explains_absence(entry, text)
    return denies and _state(entry, text, has_link, ()) in (State.ABSENT, State.CANNOT_BE_ABSENT)


def opens_with_statement(text: str) -> bool:
    """Return whether a denial also gives information, as «Есть пандус и поручни. Лифта нет» does."""
    first = _FIRST_SENTENCE.match(text, 0, _LONGEST_EXPLANATION)
    return (first is not None and not _denies(first[0])) or bool(pattern("values.affirmed").search(text.lower()))


def discount_samples(values: Sequence[Value]) -> bool:
    """Return whether these values are a template that nobody filled in, and if so take its samples for filler."""
    if State.FILLER not in [value.state for value in values]:
        return False
    credited = [value for value in values if value.state in CREDITED]
    if not all(value.text in words("values.samples") for value in credited):
        return False
    for value in credited:
        value.state = State.FILLER
    return True


@lru_cache(maxsize=8192)  # Most cells of a long table repeat an earlier one.
def _state_of_text(entry: Entry, text: str) -> State:
    if not text:
        return State.EMPTY
    folded = fold(text)
    if is_dummy(text) or is_excuse(folded):
        return State.FILLER
    if says_none(text, folded) or _explains_absence(entry, text):
        return State.ABSENT
    return State.HEADING if is_heading(entry, folded) else State.FILLED


def _state_of_long_text(entry: Entry, text: str) -> State:
    if is_dummy(text):
        return State.FILLER
    return State.ABSENT if _explains_absence(entry, text) else State.FILLED


def _explains_absence(entry: Entry, text: str) -> bool:
    """Return whether prose that denies something stands where a link, a phone or a number was due."""
    kind = "url" if entry.kind == "document" else entry.kind
    return kind in CHECKED_KINDS and not fits_kind(kind, text, []) and _denies(text)


def _denies(text: str) -> bool:
    folded = fold(text) if len(text) <= _LONGEST_EXPLANATION else ""
    return any(pattern(f"values.{key}", r"\b{0}\b").search(folded) for key in ("absent", "denial"))


@lru_cache(maxsize=4096)
def is_stub(href: str) -> bool:
    href = href.strip().lower()
    if not href or href.startswith(("#", "javascript:")):
        return True
    return pattern("values.stub_link").search(href) is not None or is_dummy_link(href)
