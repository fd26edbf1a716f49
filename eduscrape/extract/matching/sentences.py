"""What a sentence does: state something, deny it, promise it, or retell the law."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from eduscrape.catalogue.lemmas import is_predicate
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.filler import is_dummy, is_excuse
from eduscrape.extract.matching.stems import vocabulary, word_pattern
from eduscrape.layout.cells import Cell

# Each alternative opens with a plain character, to which `re` can skip.
_SENTENCE_END = re.compile(
    r"\n| (?=[А-ЯЁ])(?:(?<=[^\s.]{4}[.!?] )|(?<=[»)\"][.!?] )|(?<=\d{3}\. )|(?<=..\d\. )(?=.[а-яё]+ [а-яё]))"
)
_PHRASE_END = re.compile(rf"{_SENTENCE_END.pattern}|; ?|, (?=\D)")
_LONGEST_SENTENCE, _LONGEST_SUBJECT = 700, 5


def sentences(cell: Cell) -> Iterator[Cell]:
    return _split(cell, _SENTENCE_END)


def clauses(cell: Cell) -> Iterator[Cell]:
    """The parts of sentences of which one may deny what another does not."""
    for clause in _split(cell, _clause_end()):
        # «Обучается 612 человек, иностранцев нет»
        stated, comma, last = clause.raw_text.rpartition(", ")
        if comma and denies(last) and not denies(stated) and has_verb(stated):
            yield from (clause.part(0, len(stated)), clause.part(len(stated) + len(comma)))
        else:
            yield clause


def enumerated(cell: Cell) -> Iterator[Cell]:
    """The parts between commas."""
    return _split(cell, _PHRASE_END)


@lru_cache(maxsize=4096)
def has_verb(text: str) -> bool:
    """Whether it states something, which a title or a list of topics does not. A verb in an aside does not count."""
    main = word_pattern("aside").sub(" ", text[:_LONGEST_SENTENCE])
    main = main[:1].lower() + main[1:] if not main.isupper() else main.lower()
    return bool(word_pattern("predicate", r"\b{0}\b").search(main)) or any(
        map(is_predicate, word_pattern("verb_ending", r"\b[а-яё]+{0}\b").findall(main))
    )


def subject_of(sentence: Cell) -> Cell | None:
    """The few words before the verb."""
    words = list(re.finditer(r"\S+", sentence.raw_text))[1 : _LONGEST_SUBJECT + 1]
    verb = next((word for word in words if word[0].islower() and has_verb(word[0])), None)
    return sentence.part(0, verb.start()) if verb else None


@lru_cache(maxsize=2048)
def denies(text: str) -> bool:
    """Whether a clause says outright that something does not exist."""
    folded = fold(text) if len(text) <= _LONGEST_SENTENCE else ""
    has_denial = pattern("values.absent", r"\b{0}\b").search(folded) or pattern("values.denial", r"\b{0}").search(
        folded
    )
    return bool(has_denial) and not word_pattern("condition", r"\b{0}").search(folded)


@lru_cache(maxsize=2048)
def is_no_information(text: str) -> bool:
    """A quotation of the law, filler, or a promise that the information will come."""
    folded = fold(text[:_LONGEST_SENTENCE])
    is_said_of_it = word_pattern("quotation", r"\b{0}").search(folded) or word_pattern("later", r"\b{0}").search(folded)
    return bool(is_said_of_it) or is_dummy(text) or is_excuse(folded)


def is_link(cell: Cell) -> bool:
    """Whether most of its text is the text of links."""
    links = cell.content.links_in(cell.start, cell.end)
    return sum(link.end - link.start for link in links) * 2 > cell.end - cell.start


@cache
def _clause_end() -> re.Pattern[str]:
    return re.compile("|".join([_SENTENCE_END.pattern, *vocabulary("words")["clause_end_pattern"]]))


def _split(cell: Cell, boundary: re.Pattern[str]) -> Iterator[Cell]:
    start = 0
    for end in boundary.finditer(cell.raw_text):
        yield Cell(cell.content, cell.start + start, cell.start + end.start())
        start = end.end()
    yield Cell(cell.content, cell.start + start, cell.end)
