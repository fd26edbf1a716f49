"""Finding a value of some shape in a longer text, so that a record holds the value alone."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import permutations
from typing import cast

from eduscrape.catalogue.kinds import CHECKED_KINDS, CODE, EMAIL, fits_kind
from eduscrape.catalogue.lemmas import is_first_name, may_be_surname
from eduscrape.catalogue.model import Kind
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.typed.dates import date_in_words, parse_date
from eduscrape.files.cleaning import RAISED
from eduscrape.layout.cells import Cell
from eduscrape.markup.lookalikes import as_cyrillic
from eduscrape.unmarked.text.sentences import has_digit, has_verb
from eduscrape.unmarked.text.words import vocabulary, word_pattern

_Span = tuple[int, int]
_SEARCHED, _SHORT_QUANTITY, _LONGEST_LABEL, _LONGEST_NAME, _LONGEST_ADDRESS, _LONGEST_GAP = 2000, 60, 12, 80, 300, 40
_PHONE = re.compile(rf"(?<![\w.:/-])(?:\+ ?)?\(?\d(?:[ ().\u2010-\u2015\u2212-]{{0,3}}\d){{4,}}(?![^\W{RAISED}]|[:/])")
_NOT_A_PHONE = re.compile(
    r"\d\d\.\d\d|^\(?\d{6}$|^(19|20)\d\d ?[-–] ?(19|20)\d\d$|^\d{1,2}-\d\d ?[-–] ?\d{1,2}-\d\d$|^\d{12,}$"
)
_ADDRESS_OF_MAIL = re.compile(r"[\w.+-]+ ?(?:@|\[at\]|\(at\)) ?[\w-]+(?:\.[\w-]+)+")
_WEB_ADDRESS = re.compile(r"(?<![\w@.-])(?:https?://\S+|(?:[\w-]+\.)+(?:[a-z]{2,12}|рф|рус|дети)\b(?:/\S*)?(?!@))")
_AFTER_ADDRESS = re.compile(r"(?:(?<=\d)|(?<=\d\w))\. (?=[А-ЯЁ][а-яё]* [а-яё]+ [а-яё])")
_FULL_STOP = re.compile(r"(?<!\b[а-я])(?<!\b[а-я]{2})(?<!\b[а-я]{3})\. (?=[А-ЯЁ][а-яё]* [а-яё]+ )")
_LABEL_AT_END = re.compile(r"[,;.]?\s*(?:[^\W\d][\w./-]{2,}[.:]?\s*){0,2}$")
_BEFORE_POSTCODE = re.compile(r"(?:[^\d:,.]{3,30}:\s+|\D*\()(?=\d{6})")
_TWO_NAMES = re.compile(r"([А-ЯЁ][а-яё-]+) ([А-ЯЁ][а-яё]+(?:-[А-ЯЁа-яё][а-яё]+)?)")
_CAPITALISED_WORDS = re.compile(r"(?:\(?[А-ЯЁA-Z][^\W\d]*(?:-[^\W\d]+)?\)?(?: |$)){2,4}")
_WORDS_SET_APART = re.compile(r"^\w+ \w+(?= [-–—] |, |: )|(?<= [-–—] )\w+ \w+(?=[.,]|$)")
_DATE = re.compile(r"\d\d\.\d\d\.\d{3}|\d\d\.\d\d\.\d\d г")
_YEAR = re.compile(r"(?<![\d.№])(?:1[6-9]|20)\d\d(?!\d)")


def value_in(cell: Cell, shape: str | None) -> Cell | None:
    """Return the part of a cell that may be a value of this shape, if a label says that it is one."""
    if shape not in _FINDERS:
        return cell
    if span := _FINDERS[shape](cell.raw_text[:_SEARCHED]):
        return cell.part(*span, strip=" \n,;")
    is_linked = shape in ("phone", "email", "url") and fits_kind(cast(Kind, shape), "", cell.hrefs)
    return cell if is_linked else None


def evident_value_in(cell: Cell, shape: str) -> Cell | None:
    """Return the part of a cell that is a value of this shape beyond doubt, with no label to vouch for it."""
    text = cell.raw_text[:_SEARCHED]
    if shape == "phone" and (cue := word_pattern("phone_cue").search(text)):
        return value_in(cell.part(cue.end()), shape)
    if shape == "address":
        return _evident_address(cell)
    if shape == "phone":
        is_evident = any(_is_whole_number(found[0]) for found in _phones(text))
    elif shape == "email":
        is_evident = "@" in text and EMAIL.search(text) is not None
    else:
        is_evident = has_shape(text, shape)
    return value_in(cell, shape) if is_evident else None


def has_shape(text: str, shape: str) -> bool:
    """Return whether a text holds a kind of value, a ``person``, an ``address`` or a pattern of words.yaml."""
    if shape == "person":
        return word_pattern("person").search(as_cyrillic(text)) is not None or is_person(text)
    if shape == "address":
        return word_pattern("address", r"\b{0}").search(fold(text)) is not None
    if shape in CHECKED_KINDS:
        return fits_kind(shape, text, [])
    return word_pattern(shape).search(text) is not None


@lru_cache(maxsize=4096)
def is_person(text: str) -> bool:
    if len(text) >= _LONGEST_NAME:
        return False
    text = as_cyrillic(text)
    if word_pattern("person").fullmatch(text.rstrip(",.;") + "." * text.endswith(".")):
        return True
    pair = _TWO_NAMES.fullmatch(text)
    return pair is not None and any(is_first_name(a) and may_be_surname(b) for a, b in permutations(pair.groups()))


def may_be_person(text: str) -> bool:
    """Return whether it is a few capitalised words, as a name of any nation is."""
    return len(text) < _LONGEST_NAME and not text.isupper() and _CAPITALISED_WORDS.fullmatch(text) is not None


def people_in(cell: Cell) -> list[Cell]:
    return [cell.part(*found.span()) for found in word_pattern("person").finditer(as_cyrillic(cell.raw_text))]


def opening_code(cell: Cell) -> re.Match[str] | None:
    """Return the programme's code that opens a cell. Unless the page has scientific ones, «1.2.3» numbers a chapter."""
    code = None if _DATE.match(cell.raw_text) else CODE.match(cell.raw_text)
    is_chapter = code and code[0][1] == "." and not word_pattern("postgraduate").search(cell.content.text)
    return None if is_chapter else code


def quantities_in(cell: Cell, unit: str) -> list[Cell]:
    """Return each number with its unit, which is the name of a pattern in words.yaml."""
    quantity = word_pattern(unit, r"(?<![\d.,])(?:\d+ {0} (?=\d+ {0}))?\d[\d ]*(?:[.,]\d+)?(?: ?{0})+")
    return [cell.part(*found.span()) for found in quantity.finditer(cell.raw_text)]


def _evident_address(cell: Cell) -> Cell | None:
    if cue := word_pattern("address_cue").search(cell.raw_text):
        cell = cell.part(cue.end())
    if not has_digit(cell.raw_text) or not _street_and_number().search(fold(cell.text[:_LONGEST_ADDRESS])):
        return None
    start = None if cue else word_pattern("address_opening").search(cell.raw_text)
    found = value_in(cell.part(start.start()) if start else cell, "address")
    return found if found and len(found.text) < _LONGEST_ADDRESS else None


@cache
def _street_and_number() -> re.Pattern[str]:
    return word_pattern("address", r"\b(?={0})(?:\S+ ){{0,5}}\d")


def _phones(text: str) -> Iterator[re.Match[str]]:
    for found in _PHONE.finditer(text):
        labelled = pattern("terms.other_number").finditer(text, max(0, found.start() - _LONGEST_LABEL), found.end())
        if not _NOT_A_PHONE.search(found[0]) and not any(other.end() == found.end() for other in labelled):
            yield found


@lru_cache(maxsize=1024)
def _is_whole_number(text: str) -> bool:
    import phonenumbers  # Slow to import, and most pages label their phones.

    if sum(map(str.isdigit, text)) < 10 or (text.isdigit() and len(text) != 11):  # The latter is an ИНН or an account.
        return False
    return any(phonenumbers.PhoneNumberMatcher(text, "RU", leniency=phonenumbers.Leniency.POSSIBLE))


def _run(matches: Iterator[re.Match[str]]) -> _Span | None:
    """Return the span from the first match to the last of those that follow it closely."""
    span = None
    for found in matches:
        if span and found.start() - span[1] > _LONGEST_GAP:
            break
        span = (span[0] if span else found.start(), found.end())
    return span


def _first(regex: re.Pattern[str], text: str) -> _Span | None:
    found = regex.search(text)
    return found.span() if found else None


def _person(text: str) -> _Span | None:
    if is_person(text) and text[-1].isalpha():
        return 0, len(text)
    found = _first(word_pattern("person"), as_cyrillic(text))
    return found or next((pair.span() for pair in _WORDS_SET_APART.finditer(text) if is_person(pair[0])), None)


@cache
def _date_pattern() -> re.Pattern[str]:
    date = rf"(?P<numeric>\d{{1,2}} ?[./] ?\d{{1,2}} ?[./] ?\d{{2,4}})|{date_in_words().pattern}|{_YEAR.pattern}"
    return re.compile(rf"(?:{date})(?: ?{vocabulary('words')['year_word']}(?!\w))?", re.IGNORECASE)


def _date(text: str) -> _Span | None:
    for found in _date_pattern().finditer(as_cyrillic(text)):
        if found["numeric"] and not fits_kind("date", found["numeric"], []):
            continue
        if not found["day"] or parse_date(found[0]):
            return found.span()
    return None


def _number(text: str) -> _Span | None:
    if len(text) <= _SHORT_QUANTITY:
        return (0, len(text)) if fits_kind("number", text, []) else None
    return _first(word_pattern("quantity", r"\d[\d ]*(?:[.,]\d+)?(?: ?{0}(?!\w))+"), text)


def _address(text: str) -> _Span | None:
    """Return the span up to the first phone or e-mail, and the word that labels it."""
    if following := _AFTER_ADDRESS.search(text) or word_pattern("after_address").search(text):
        text = text[: following.start()]
    for stop in _FULL_STOP.finditer(text):  # «д. 19, лит. А. Двери открыты с 9.30»
        if has_digit(text[: stop.start()]) and has_verb(text[stop.end() :].partition(". ")[0]):
            text = text[: stop.start()]
            break
    contacts = [found.start() for found in (*_phones(text), *_ADDRESS_OF_MAIL.finditer(text)) if len(found[0]) > 9]
    if contacts:
        text = _LABEL_AT_END.sub("", text[: min(contacts)])
    label = _BEFORE_POSTCODE.match(text)
    closes_an_aside = text.count(")") > text.count("(") or (label and label[0].endswith("("))
    end = len(text.rstrip(").")) if closes_an_aside else len(text)
    return (label.end() if label else 0, end) if any(map(str.isalpha, text)) else None


_FINDERS: dict[str | None, Callable[[str], _Span | None]] = {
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
