"""The ``absent`` and ``typed`` of records. They come from the record alone, so stored ones can get them too."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache, partial

from eduscrape.catalogue.kinds import CODE
from eduscrape.catalogue.model import Entry, Section
from eduscrape.extract.records import STANDALONE_TYPE, DataRow, Typed
from eduscrape.extract.typed.dates import parse_date
from eduscrape.extract.typed.money import parse_money
from eduscrape.extract.typed.numbers import parse_duration, parse_number, parse_year
from eduscrape.extract.typed.phones import parse_phones
from eduscrape.extract.typed.terms import parse_rank, parse_terms
from eduscrape.extract.values import says_absent
from eduscrape.files.cleaning import without_marks
from eduscrape.files.packaged import packaged_yaml
from eduscrape.markup.lookalikes import as_cyrillic

_LONGEST_TYPED = 1000
_Parser = Callable[[str], Typed | None]


def add_types(rows: Iterable[DataRow], section: Section, denied: Collection[str] = ()) -> None:
    """``denied`` is the stand-alone tags that a sentence of the page was found to deny."""
    for row in rows:
        parent = None if row["type"] == STANDALONE_TYPE else row["type"]
        entries, links, units = _entries(section, parent), row["links"], row.get("units", {})
        row["absent"], row["typed"] = absent, typed = [], {}
        for name, text in row["fields"].items():
            if not text or name not in entries:
                continue
            read = _read if len(text) > _LONGEST_TYPED else _read_cached
            is_absent, value = read(entries[name], text, name in links, units.get(name))
            if is_absent or (parent is None and name in denied):
                absent.append(name)
            elif value is not None:
                typed[name] = value


def has_type(section: Section, row_type: str, field: str) -> bool:
    entry = _entries(section, None if row_type == STANDALONE_TYPE else row_type).get(field)
    return entry is not None and _parser(entry) is not None


@cache
def _entries(section: Section, parent: str | None) -> dict[str, Entry]:
    return {entry.tag: entry for entry in section.entries.values() if entry.parent == parent}


def _read(entry: Entry, text: str, has_link: bool, unit: str | None) -> tuple[bool, Typed | None]:
    """Return whether the text declares an absence, and its typed value."""
    if all(says_absent(entry, line, has_link=has_link) for line in text.split("\n")):
        return True, None
    parse = _parser(entry)
    if parse is None or len(text) > _LONGEST_TYPED:
        return False, None
    text = as_cyrillic(without_marks(text))
    return False, parse_money(text, unit) if unit else parse(text)


_read_cached = lru_cache(maxsize=8192)(_read)


@lru_cache(maxsize=2048)
def _parser(entry: Entry) -> _Parser | None:
    types = packaged_yaml("glossary", "types.yaml")
    if kind := types["terms"].get(entry.tag):
        if kind in ("degree", "title"):
            return partial(parse_rank, kind=kind)
        return lambda text: _one_or_several(parse_terms(text, kind))
    by_kind: dict[str, _Parser] = {
        "money": parse_money,
        "duration": parse_duration,
        "number": parse_number,
        "year": parse_year,
        "date": parse_date,
        "phone": lambda text: _one_or_several(parse_phones(text)),
        "code": lambda text: _one_or_several([found[1].replace(" ", "") for found in CODE.finditer(text)]),
    }
    return by_kind.get(next((kind for kind in ("money", "duration") if entry.tag in types[kind]), entry.kind))


def _one_or_several(values: Sequence[str]) -> Typed | None:
    distinct = list(dict.fromkeys(values))
    return distinct[0] if len(distinct) == 1 else distinct or None
