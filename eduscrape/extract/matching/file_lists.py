"""Which of a file's tables are the section's lists, by ``config/vocabulary/documents.yaml``."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import fold
from eduscrape.documents.file_grids import DELETED_CELL, FileGrid, grids_of
from eduscrape.documents.file_tables import Attachment
from eduscrape.extract.matching.fields import any_of, role
from eduscrape.extract.matching.item_rules import items_of
from eduscrape.extract.matching.loose_rows import place_numbers
from eduscrape.extract.matching.page_matches import MIN_CONFIDENCE
from eduscrape.extract.matching.row_kinds import FoundRow, row_rules, with_lookalikes
from eduscrape.extract.matching.shapes import has_shape
from eduscrape.extract.matching.stems import Phrases, vocabulary
from eduscrape.extract.matching.tables import looks_like_header, read_tables
from eduscrape.extract.matching.titles import kinds_of
from eduscrape.layout.cells import Block

_LONGEST_TITLE = 400
_MOST_UNLIKE_SHARE = 0.4
_NAME = re.compile(r"[\W\d]*[^\W\d]\S*[ .]+\w")  # Two words at least.


def list_rules() -> Mapping[str, Mapping[str, Any]]:
    rules: Mapping[str, Mapping[str, Any]] = vocabulary("documents")["kinds"]
    return rules


def kinds_in_files(section: Section) -> list[str]:
    return [kind for kind in kinds_of(section) if kind in list_rules()]


def match_file(attachment: Attachment, url: str, link_text: str, section: Section) -> Iterator[FoundRow]:
    if _names_other_paper(link_text):
        return
    kinds, wanted = kinds_of(section), kinds_in_files(section)
    titles = _titles(tuple(kind for kind in with_lookalikes(wanted) if kind in list_rules()))
    is_other = False
    for grid in grids_of(attachment, url, partial(looks_like_header, items_of(section))):
        lines = [line[:_LONGEST_TITLE] for line in grid.title_lines]
        own = next((text for text in (*reversed(lines), grid.title[:_LONGEST_TITLE]) if titles.matches(text)), None)
        # A plan's later tables stand under titles such as «5 класс», and are still the plan's.
        is_other = any(map(_names_other_paper, lines)) or (is_other and not own)
        if is_other or any(_other_headings().matches(part) for parts in grid.headings for part in parts):
            continue
        title = own or (link_text if titles.matches(link_text) else None)
        grid.title = f"{grid.title} {title}" if title and any(grid.headings) else title or grid.title
        found = [row for row in read_tables([grid], kinds, MIN_CONFIDENCE).rows if row.confidence >= MIN_CONFIDENCE]
        rows = _one_for_each_person([row for row in found if row.kind in wanted])
        place_numbers(rows, [" ".join(lines), link_text])
        is_whole = all(row.kind in wanted for row in found)
        for kind in dict.fromkeys(row.kind for row in rows):
            of_kind = [row for row in rows if row.kind == kind]
            if _is_list(of_kind, grid, is_titled=bool(title), is_whole=is_whole):
                yield from of_kind


def _one_for_each_person(rows: list[FoundRow]) -> list[FoundRow]:
    """A person's courses often take a row each, beside a name that is merged or left blank."""
    person = role("person")
    found: list[FoundRow] = []
    named = unlike = 0
    last: FoundRow | None = None
    for row in rows:
        if person not in row.fields:
            found.append(row)
            continue
        if any(isinstance(cell, Block) and cell.element == DELETED_CELL for cell in row.fields[person]):
            last = None
            continue
        name = next((cell for cell in row.fields[person] if cell.text), None)
        is_blank = not name and not any(cell.text for cell in row.fields.get(role("post"), ()))
        if last and (is_blank or (name and name.start == last.fields[person][0].start)):
            for field, cells in row.fields.items():
                own = last.fields.setdefault(field, [])
                own += [cell for cell in cells if cell.text and all(cell.start != other.start for other in own[-2:])]
            continue
        last = row if name and _NAME.match(name.text) else None
        found += [last] if last else []
        named += name is not None
        unlike += name is not None and not has_shape(name.text[:_LONGEST_TITLE], "person")
    # Where many of the names are none, the columns were misjudged, and the rest cannot be trusted.
    return [] if unlike > named * _MOST_UNLIKE_SHARE else found


def _is_list(rows: Sequence[FoundRow], grid: FileGrid, *, is_titled: bool, is_whole: bool) -> bool:
    """``rows`` are those of one kind, and ``is_whole`` says that the table has no rows of another section."""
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
    """All but the one that numbers the rows."""
    first_cells = (grid.places[row][0].text for row in grid.data_rows)
    return grid.width - (not any(letter.isalpha() for text in first_cells for letter in text))


def _names_other_paper(line: str) -> bool:
    return _other_papers().search(fold(line[:_LONGEST_TITLE])) is not None


@cache
def _other_papers() -> re.Pattern[str]:
    pattern = any_of(vocabulary("documents")["other_papers"], "{0}")
    assert pattern
    return pattern


@cache
def _other_headings() -> Phrases:
    return Phrases({"other": vocabulary("documents")["other_headings"]})


@cache
def _headings(kind: str) -> Phrases:
    return Phrases({kind: list_rules()[kind]["heading"]})


@cache
def _titles(kinds: Sequence[str]) -> Phrases:
    return Phrases({k: [*row_rules()[k].get("topic", ()), *list_rules()[k].get("title", ())] for k in kinds})
