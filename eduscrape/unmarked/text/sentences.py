"""What a sentence does: state something, deny it, promise it, or retell the law."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.lemmas import is_predicate
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.filler import is_dummy, is_excuse
from eduscrape.files.urls import is_file_link, is_same_host
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.text.words import vocabulary, word_pattern

#: What may stand between a name and the rest of its line.
EDGES = " \n,;:–—-\ufffc"
# Each alternative opens with a plain character, to which `re` can skip.
_SENTENCE_END = re.compile(
    r"\n| (?=[А-ЯЁ])(?:(?<=[^\s.(]{4}[.!?] )|(?<=[»)\"][.!?] )|(?<=\d{3}\. )|(?<=\S\S\.н\. )"
    r"|(?<= нет\. )|(?<=:\) )|(?<=руб\. )|(?<=\d ч\. )|(?<=кв\. м\. )|(?<=кв\.м\. )"
    r"|(?<=[А-ЯЁ]{2}\. )(?=.[а-яё ])|(?<=..\d\. )(?=.[а-яё]+ [а-яё]|.[а-яё]{6}))"
    r"|\.(?<=[а-яё»\"]{5}\.)(?=[А-ЯЁ][а-яё]* [а-яё])"
)
_PHRASE_END = re.compile(rf"{_SENTENCE_END.pattern}|; ?|, (?=\D)|,(?=[а-яё])| [·•|] ")
_LINE_END = re.compile("\n")
_LONGEST_SENTENCE, _LONGEST_ANSWER = 700, 250


def lines(cell: Cell) -> Iterator[Cell]:
    return split(cell, _LINE_END)


def sentences(cell: Cell) -> Iterator[Cell]:
    return split(cell, _SENTENCE_END)


def clauses(cell: Cell) -> Iterator[Cell]:
    """Yield the parts of sentences of which one may deny what another does not."""
    for clause in split(cell, _clause_end()):
        # «Обучается 612 человек, иностранцев нет»
        stated, comma, last = clause.raw_text.rpartition(", ")
        if comma and denies(last) and not denies(stated) and has_verb(stated):
            yield clause.part(0, len(stated))
            yield clause.part(len(stated) + len(comma))
        else:
            yield clause


def enumerated(cell: Cell) -> Iterator[Cell]:
    """Yield the parts between commas."""
    return split(cell, _PHRASE_END)


def split(cell: Cell, boundary: re.Pattern[str]) -> Iterator[Cell]:
    start = 0
    for end in boundary.finditer(cell.raw_text):
        yield Cell(cell.content, cell.start + start, cell.start + end.start())
        start = end.end()
    yield Cell(cell.content, cell.start + start, cell.end)


def with_brackets_paired(cell: Cell) -> Cell:
    """Return a value that was cut out of a line, with the bracket that it lost or without the one that it took."""
    text, page = cell.raw_text, cell.content.text
    unclosed = text.count("(") - text.count(")")
    if unclosed > 0 and text.startswith("(") and ")" not in text:
        return cell.part(1)
    if unclosed > 0 and page.startswith(")", cell.end):
        return Cell(cell.content, cell.start, cell.end + 1)
    if unclosed < 0 and page.endswith("(", 0, cell.start) and not text.endswith(")"):
        return Cell(cell.content, cell.start - 1, cell.end)
    return cell


@lru_cache(maxsize=4096)
def has_verb(text: str) -> bool:
    """Return whether it states something, which a title or a list of topics does not. An aside does not count."""
    main = word_pattern("aside").sub(" ", text[:_LONGEST_SENTENCE])
    main = main.lower() if main.isupper() else main[:1].lower() + main[1:]
    if word_pattern("predicate", r"\b{0}\b").search(main):
        return True
    return any(map(is_predicate, word_pattern("verb_ending", r"\b[а-яё]+{0}\b").findall(main)))


@lru_cache(maxsize=2048)
def denies(text: str) -> bool:
    """Return whether a clause says outright that something does not exist."""
    if len(text) > _LONGEST_SENTENCE or not word_pattern("negation").search(text):
        return False
    folded = fold(word_pattern("subordinate").sub(" ", text))
    if word_pattern("condition", r"\b{0}").search(folded):
        return False
    if pattern("values.absent", r"\b{0}\b").search(folded) or pattern("values.denial", r"\b{0}").search(folded):
        return True
    return any(map(is_predicate, word_pattern("negated_word").findall(folded)))


def answers_none(text: str) -> bool:
    """Return whether a value, taken as a whole, is «нет», a dash or the like."""
    return 0 < len(text) <= _LONGEST_ANSWER and declares_absence(text)


@lru_cache(maxsize=2048)
def promises(text: str) -> bool:
    """Return whether it is filler, or says that the information will come or is to be had elsewhere."""
    folded = fold(text[:_LONGEST_SENTENCE])
    return bool(word_pattern("later", r"\b{0}").search(folded)) or is_dummy(text) or is_excuse(folded)


@lru_cache(maxsize=2048)
def retells_law(text: str) -> bool:
    return word_pattern("quotation", r"\b{0}").search(fold(text[:_LONGEST_SENTENCE])) is not None


def only_names_topic(text: str) -> bool:
    """Return whether it opens as «Сведения о…» does, and neither gives a figure nor goes on with a verb."""
    if not word_pattern("topic_opening").match(text.lower()) or has_digit(text):
        return False
    return text[0] not in "Оо" or not has_verb(text.partition(",")[0])


def has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None


def is_link(cell: Cell) -> bool:
    """Return whether most of its text is the text of links."""
    links = cell.content.links_in(cell.start, cell.end)
    return sum(link.end - link.start for link in links) * 2 > cell.end - cell.start


def links_to_another_site(cell: Cell) -> bool:
    pages = (href for href in cell.hrefs if "://" in href and not is_file_link(href))
    return any(not is_same_host(href, cell.content.url) for href in pages)


@cache
def _clause_end() -> re.Pattern[str]:
    return re.compile("|".join([_SENTENCE_END.pattern, *vocabulary("words")["clause_end_pattern"]]))
