"""Which of a file's tables are the section's lists, by ``config/vocabulary/documents.yaml``."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import fold
from eduscrape.documents.file_grids import DELETED_CELL, FileGrid, grids_of
from eduscrape.documents.file_tables import Attachment
from eduscrape.layout.cells import Block, Cell
from eduscrape.unmarked.lexicon import section_lexicon
from eduscrape.unmarked.page_rows import PageRows, place_numbers
from eduscrape.unmarked.records.tables import looks_like_header
from eduscrape.unmarked.rows import FoundRow
from eduscrape.unmarked.targets import all_kinds, any_of, kinds_of, role, with_lookalikes
from eduscrape.unmarked.text.phrases import Phrases
from eduscrape.unmarked.text.shapes import has_shape
from eduscrape.unmarked.text.words import vocabulary
from eduscrape.unmarked.weights import shipped_weights

_LONGEST_TITLE = 400
_MOST_UNLIKE_SHARE = 0.4
_NAME = re.compile(r"[\W\d]*[^\W\d]\S*[ .]+\w")  # Two words at least.


def list_rules() -> Mapping[str, Mapping[str, Any]]:
    rules: Mapping[str, Mapping[str, Any]] = vocabulary("documents")["kinds"]
    return rules


def kinds_in_files(section: Section) -> list[str]:
    return [kind.tag for kind in kinds_of(section) if kind.tag in list_rules()]


def match_file(attachment: Attachment, url: str, link_text: str, section: Section) -> Iterator[FoundRow]:
    """Yield the rows of the file's tables that are the section's lists."""
    if _names_other_paper(link_text):
        return
    titles = _titles(tuple(kind.tag for kind in with_lookalikes(kinds_of(section)) if kind.tag in list_rules()))
    is_other = False
    for grid in grids_of(attachment, url, partial(looks_like_header, section_lexicon(section))):
        lines = [line[:_LONGEST_TITLE] for line in grid.title_lines]
        own = next(filter(titles.matches, (*reversed(lines), grid.title[:_LONGEST_TITLE])), None)
        # A plan's later tables stand under titles such as «5 класс», and are still the plan's.
        is_other = any(map(_names_other_paper, lines)) or (is_other and not own)
        if not is_other and not any(_other_headings().matches(part) for parts in grid.headings for part in parts):
            title = own or (link_text if titles.matches(link_text) else None)
            yield from _rows_of(grid, title, [" ".join(lines), link_text], section)


def _rows_of(grid: FileGrid, title: str | None, texts_round: Sequence[str], section: Section) -> Iterator[FoundRow]:
    if title:
        grid.title = f"{grid.title} {title}" if any(grid.headings) else title
    page = PageRows(kinds_of(section), shipped_weights())
    page.read_tables([grid], section_lexicon(section))
    rows = _one_for_each_person([row for row in page.found if row.kind in list_rules()])
    place_numbers(rows, texts_round)
    is_whole = len({row.cell.start for row in page.found}) == len(grid.data_rows)
    for kind in dict.fromkeys(row.kind for row in rows):
        of_kind = [row for row in rows if row.kind == kind]
        if _is_list(of_kind, grid, is_titled=bool(title), is_whole=is_whole):
            yield from of_kind


def _one_for_each_person(rows: Sequence[FoundRow]) -> list[FoundRow]:
    """Return one row for each person, whose courses often take a row each beside a name that is merged or blank."""
    person = role("person").tag
    found: list[FoundRow] = []
    names: list[str] = []
    last: FoundRow | None = None
    for row in rows:
        if not all_kinds()[row.kind].is_of_people:
            found.append(row)
            continue
        name = next((cell for cell in row.fields.get(person, ()) if cell.text), None)
        if any(isinstance(cell, Block) and cell.element == DELETED_CELL for cell in row.fields.get(person, ())):
            last = None
        elif last and _goes_on(last, row, name):
            _add_cells(last, row)
        else:
            last = row if name and _NAME.match(name.text) else None
            found += [last] if last else []
            names += [name.text[:_LONGEST_TITLE]] if name else []
    # Where many of the names are none, the columns were misjudged, and the rest cannot be trusted.
    return [] if sum(not has_shape(name, "person") for name in names) > len(names) * _MOST_UNLIKE_SHARE else found


def _goes_on(last: FoundRow, row: FoundRow, name: Cell | None) -> bool:
    if name:
        return name.start == last.fields[role("person").tag][0].start
    return not any(cell.text for cell in row.fields.get(role("post").tag, ()))


def _add_cells(last: FoundRow, row: FoundRow) -> None:
    for tag, cells in row.fields.items():
        own = last.fields.setdefault(tag, [])
        own += [cell for cell in cells if cell.text and all(cell.start != other.start for other in own[-2:])]


def _is_list(rows: Sequence[FoundRow], grid: FileGrid, *, is_titled: bool, is_whole: bool) -> bool:
    """Return whether rows of one kind are a list of it. ``is_whole`` says that the table has no other rows."""
    rule, fields = list_rules()[rows[0].kind], rows[0].fields
    if is_titled and any(name in fields for name in rule.get("titled", fields)):
        return True
    is_plain = "plain" in rule and all(name in fields for name in rule["plain"]) and is_whole
    if is_plain and len(rows) >= int(rule.get("least", 1)) and _worded_columns(grid) <= len(fields):
        return True
    headings = (part for parts in grid.headings for part in parts)
    is_headed = "heading" not in rule or any(map(_headings(rows[0].kind).matches, headings))
    return is_headed and all(any(name in fields for name in group) for group in rule["telling"])


def _worded_columns(grid: FileGrid) -> int:
    """Return the number of columns, but for the one that numbers the rows."""
    first_cells = (grid.places[row][0].text for row in grid.data_rows)
    return grid.width - (not any(letter.isalpha() for text in first_cells for letter in text))


def _names_other_paper(line: str) -> bool:
    return _other_papers().search(fold(line[:_LONGEST_TITLE])) is not None


@cache
def _other_papers() -> re.Pattern[str]:
    return any_of(vocabulary("documents")["other_papers"], "{0}")


@cache
def _other_headings() -> Phrases:
    return Phrases({"other": vocabulary("documents")["other_headings"]})


@cache
def _headings(kind: str) -> Phrases:
    return Phrases({kind: list_rules()[kind]["heading"]})


@cache
def _titles(kinds: Sequence[str]) -> Phrases:
    return Phrases({k: [*all_kinds()[k].labels, *list_rules()[k].get("title", ())] for k in kinds})
