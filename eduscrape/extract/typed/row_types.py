"""The ``absent`` and ``typed`` of records. They come from the record alone, so stored ones can get them too."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache, partial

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
    """Set each row's ``absent`` and ``typed``. ``denied`` is the stand-alone tags that a sentence denies."""
    for row in rows:
        row["absent"] = []
        row["typed"] = {}
        for name, text in row["fields"].items():
            entry = _entry_of(section, row["type"], name)
            if not text or entry is None:
                continue
            # Most of a table's texts recur. Long ones do not, and would only fill the memory.
            read = _read if len(text) > _LONGEST_TYPED else _read_cached
            is_absent, value = read(entry, text, name in row["links"], row.get("units", {}).get(name))
            if is_absent or (entry.parent is None and name in denied):
                row["absent"].append(name)
            elif value is not None:
                row["typed"][name] = value


def has_type(section: Section, row_type: str, field: str) -> bool:
    entry = _entry_of(section, row_type, field)
    return entry is not None and _parser(entry) is not None


def _entry_of(section: Section, row_type: str, field: str) -> Entry | None:
    parent = None if row_type == STANDALONE_TYPE else row_type
    return section.entries.get((parent, field))


def _read(entry: Entry, text: str, has_link: bool, unit: str | None) -> tuple[bool, Typed | None]:
    """Return whether the text declares an absence, and its typed value."""
    if all(says_absent(entry, line, has_link=has_link) for line in text.split("\n")):
        return True, None
    parse = _parser(entry)
    if parse is None or len(text) > _LONGEST_TYPED:
        return False, None
    text = as_cyrillic(without_marks(text))
    if unit:
        return False, parse_money(text, unit)
    return False, parse(text)


_read_cached = lru_cache(maxsize=8192)(_read)


@lru_cache(maxsize=2048)
def _parser(entry: Entry) -> _Parser | None:
    types = packaged_yaml("glossary", "types.yaml")
    term_kind = types["terms"].get(entry.tag)
    if term_kind in ("degree", "title"):
        return partial(parse_rank, kind=term_kind)
    if term_kind:
        return lambda text: _one_or_several(parse_terms(text, term_kind))
    if entry.tag in types["money"]:
        return parse_money
    if entry.tag in types["duration"]:
        return parse_duration
    by_kind: dict[str, _Parser] = {
        "number": parse_number,
        "year": parse_year,
        "date": parse_date,
        "phone": lambda text: _one_or_several(parse_phones(text)),
        "code": lambda text: _one_or_several(_programme_codes(text)),
    }
    return by_kind.get(entry.kind)


def _programme_codes(text: str) -> list[str]:
    return [found[1].replace(" ", "") for found in CODE.finditer(text)]


def _one_or_several(values: Sequence[str]) -> Typed | None:
    distinct = list(dict.fromkeys(values))
    if len(distinct) == 1:
        return distinct[0]
    return distinct or None
