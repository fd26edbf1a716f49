"""Finding a value of some kind in a longer text, so that a record holds the value alone."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import permutations

from eduscrape.catalogue.kinds import CODE, DOMAIN, EMAIL, fits_kind
from eduscrape.catalogue.lemmas import is_first_name, may_be_surname
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.matching.stems import vocabulary, word_pattern
from eduscrape.extract.typed.dates import date_in_words, parse_date
from eduscrape.files.cleaning import RAISED
from eduscrape.layout.cells import Cell
from eduscrape.markup.lookalikes import as_cyrillic

Span = tuple[int, int]
_SEARCHED = 2000
_SHORT_QUANTITY, _LONGEST_LABEL = 60, 12
_PHONE = re.compile(rf"(?<![\w.:/-])(?:\+ ?)?\(?\d(?:[ ().\u2010-\u2015\u2212-]{{0,3}}\d){{4,}}(?![^\W{RAISED}]|[:/])")
_NOT_A_PHONE = re.compile(
    r"\d\d\.\d\d|^\(?\d{6}$|^(19|20)\d\d ?[-–] ?(19|20)\d\d$|^\d{1,2}-\d\d ?[-–] ?\d{1,2}-\d\d$|^\d{12,}$"
)
_ADDRESS_OF_MAIL = re.compile(r"[\w.+-]+ ?(?:@|\[at\]|\(at\)) ?[\w-]+(?:\.[\w-]+)+")
_WEB_ADDRESS = re.compile(r"(?<![\w@.-])(?:https?://\S+|(?:[\w-]+\.)+(?:[a-z]{2,12}|рф|рус|дети)\b(?:/\S*)?(?!@))")
_AFTER_ADDRESS = re.compile(r"(?:(?<=\d)|(?<=\d\w))\. (?=[А-ЯЁ][а-яё]* [а-яё]+ [а-яё])")
_TWO_NAMES = re.compile(r"([А-ЯЁ][а-яё-]+) ([А-ЯЁ][а-яё-]+)")
_YEAR = re.compile(r"(?<![\d.№])(?:1[6-9]|20)\d\d(?!\d)")


def value_in(cell: Cell, shape: str | None) -> Cell | None:
    """The part of a cell that is a value of this shape: the whole cell for plain text, and None if there is none."""
    if shape not in _FINDERS:
        return cell
    if span := _FINDERS[shape](cell.raw_text[:_SEARCHED]):
        return cell.part(*span, strip=" \n,;")
    return cell if shape in ("phone", "email", "url") and fits_kind(shape, "", cell.hrefs) else None  # type: ignore[arg-type]


def has_shape(text: str, shape: str) -> bool:
    if shape == "person":
        return word_pattern("person").search(as_cyrillic(text)) is not None or is_person(text)
    if shape == "address":
        return word_pattern("address", r"\b{0}").search(fold(text)) is not None
    if shape == "number" and len(text) <= _SHORT_QUANTITY // 2 and any(map(str.isdigit, text)):
        return True
    return fits_kind(shape, text, [])  # type: ignore[arg-type]


@lru_cache(maxsize=4096)
def is_person(text: str) -> bool:
    if len(text) >= 80:
        return False
    text = as_cyrillic(text)
    if word_pattern("person").fullmatch(text.rstrip(",.;") + "." * text.endswith(".")):
        return True
    pair = _TWO_NAMES.fullmatch(text)
    return pair is not None and any(is_first_name(a) and may_be_surname(b) for a, b in permutations(pair.groups()))


def quantity_in(cell: Cell, unit: str | None) -> Cell | None:
    """A number with its unit, which is the name of a pattern in ``words.yaml``."""
    found = word_pattern(unit, r"(?<![\d.,])\d[\d ]*(?:[.,]\d+)?(?: ?{0})+").search(cell.raw_text) if unit else None
    return cell.part(*found.span()) if found else None


def unlabelled_value_in(cell: Cell, shape: str) -> Cell | None:
    """As ``value_in``, but with no label to vouch for it the value must be beyond doubt."""
    text = cell.raw_text[:_SEARCHED]
    if shape == "phone" and (cue := word_pattern("phone_cue").search(text)):
        return value_in(cell.part(cue.end()), shape)
    if shape == "phone" and not any(_is_whole_number(found[0]) for found in _phones(text)):
        return None
    if shape == "address" and not (has_shape(text, shape) and any(map(str.isdigit, text)) and len(text) < 300):
        return None
    if shape == "email" and not EMAIL.search(text):
        return None
    return value_in(cell, shape) if shape != "url" or DOMAIN.search(text) else None


def _phones(text: str) -> Iterator[re.Match[str]]:
    for found in _PHONE.finditer(text):
        labelled = pattern("terms.other_number").finditer(text, max(0, found.start() - _LONGEST_LABEL), found.end())
        if not _NOT_A_PHONE.search(found[0]) and not any(other.end() == found.end() for other in labelled):
            yield found


@lru_cache(maxsize=1024)
def _is_whole_number(text: str) -> bool:
    import phonenumbers  # Slow to import, and most pages label their phones.

    if text.isdigit() and len(text) != 11:  # An ИНН or an account.
        return False
    return any(phonenumbers.PhoneNumberMatcher(text, "RU", leniency=phonenumbers.Leniency.POSSIBLE)) and (
        sum(map(str.isdigit, text)) >= 10
    )


def _run(matches: Iterator[re.Match[str]]) -> Span | None:
    """From the first match to the last of those that follow it closely."""
    span = None
    for found in matches:
        if span and found.start() - span[1] > 40:
            break
        span = (span[0] if span else found.start(), found.end())
    return span


def _first(regex: re.Pattern[str], text: str) -> Span | None:
    return found.span() if (found := regex.search(text)) else None


def _person(text: str) -> Span | None:
    if is_person(text) and text[-1].isalpha():
        return 0, len(text)
    return _first(word_pattern("person"), as_cyrillic(text))


@cache
def _date_pattern() -> re.Pattern[str]:
    date = rf"(?P<numeric>\d{{1,2}} ?[./] ?\d{{1,2}} ?[./] ?\d{{2,4}})|{date_in_words().pattern}|{_YEAR.pattern}"
    return re.compile(rf"(?:{date})(?: ?{vocabulary('words')['year_word']}(?!\w))?", re.IGNORECASE)


def _date(text: str) -> Span | None:
    for found in _date_pattern().finditer(as_cyrillic(text)):
        if found["numeric"] and not fits_kind("date", found["numeric"], []):
            continue
        if not found["day"] or parse_date(found[0]):
            return found.span()
    return None


def _number(text: str) -> Span | None:
    if len(text) <= _SHORT_QUANTITY:
        return (0, len(text)) if fits_kind("number", text, []) else None
    quantity = re.compile(rf"\d[\d ]*(?:[.,]\d+)?(?: ?{vocabulary('words')['quantity_words']}(?!\w))+")
    return _first(quantity, text)


def _address(text: str) -> Span | None:
    """All up to the first phone or e-mail, and the word that labels it."""
    if sentence_end := _AFTER_ADDRESS.search(text):
        text = text[: sentence_end.start()]
    others = (found.start() for found in (*_phones(text), *_ADDRESS_OF_MAIL.finditer(text)) if len(found[0]) > 9)
    end = min(others, default=len(text))
    if end < len(text):
        end = len(re.sub(r"[,;.]?\s*(?:[^\W\d][\w./-]{2,}[.:]?\s*){0,2}$", "", text[:end]))
    return (0, end) if any(map(str.isalpha, text[:end])) else None


_FINDERS: dict[str | None, Callable[[str], Span | None]] = {
    "phone": lambda text: _run(_phones(text)),
    "email": lambda text: _run(_ADDRESS_OF_MAIL.finditer(text)),
    "url": lambda text: _first(_WEB_ADDRESS, text),
    "year": lambda text: _first(_YEAR, text),
    "code": lambda text: _first(CODE, text),
    "person": _person,
    "date": _date,
    "number": _number,
    "address": _address,
}
