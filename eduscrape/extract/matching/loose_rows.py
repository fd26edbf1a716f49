"""Rows that a page gives with no list to hold them: one record in labelled lines, in links, or in a sentence."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.card_fields import BY_VALUE, confidence_of, fields_in, inline_value
from eduscrape.extract.matching.fields import field_hint, field_labels, fields_of, role
from eduscrape.extract.matching.links import TitledLink
from eduscrape.extract.matching.named_cards import link_titles
from eduscrape.extract.matching.row_kinds import FoundRow, family, fits, names_of, row_rules, topics
from eduscrape.extract.matching.sentences import denies, has_verb, is_no_information, sentences
from eduscrape.extract.matching.stems import vocabulary, word_pattern
from eduscrape.files.urls import names_a_document
from eduscrape.layout.cells import LabelledCell

_LONGEST_LINE = 400


def loose_rows(
    cells: Sequence[LabelledCell], links: Sequence[TitledLink], kinds: Collection[str]
) -> Iterator[FoundRow]:
    """For the kinds of which the page has no proper rows."""
    for kind in kinds:
        if kind in family("facilities"):
            yield from _mentioned(cells, kind)
        elif row_rules()[kind].get("loose"):
            yield from _labelled(cells, kind) or _linked(links, kind)
        elif "line_pattern" in row_rules()[kind]:
            yield from _lines(cells, kind)


def linked_programmes(rows: Sequence[FoundRow], kinds: Collection[str]) -> list[FoundRow]:
    """Where the names of programmes are links to files, the files are the programmes' texts."""
    described, listed = vocabulary("rows")["compatible"]
    if described not in kinds or any(row.kind == described for row in rows):
        return []
    names = ((row, row.fields.get(role("programme"), [])) for row in rows if row.kind == listed)
    return [
        FoundRow(described, row.cell, row.fields | {role("programme_text"): name}, BY_VALUE)
        for row, name in names
        if name and any(map(names_a_document, name[0].hrefs))
    ]


def place_numbers(rows: Sequence[FoundRow], texts: Iterable[str]) -> None:
    """Give a bare number of places to the one source of funding that the text round it names, and otherwise to none."""
    funded = tuple(vocabulary("rows")["funded_places"])
    if bare := [row for row in rows if role("places") in row.fields]:
        stated = (text for text in texts if not denies(text))
        sources = {name for text in stated for name in field_labels(funded).names(text) if name in funded}
        for row in bare if len(sources) == 1 else ():
            row.fields.setdefault(min(sources), row.fields[role("places")])


def _labelled(cells: Sequence[LabelledCell], kind: str) -> list[FoundRow]:
    """«Форма обучения: очная. Срок обучения: 5 лет», said once for the whole institution."""
    fields = tuple(name for name in fields_of(kind) if not field_hint(name).link_titles)
    found = fields_in(cells, range(len(cells)), None, fields)
    found = {name: pair for name, pair in found.items() if not denies(pair[0].text) and not pair[0].hrefs}
    for name in (name for name in row_rules()[kind].get("in_prose", ()) if name not in found):
        if value := next(filter(None, (inline_value(cell.whole, name) for cell in cells)), None):
            found[name] = (value, BY_VALUE)
    is_enough = fits(kind, found) or sum(name in found for name in row_rules()[kind]["loose"]) >= min(
        2, len(row_rules()[kind]["loose"])
    )
    if not found or not is_enough:
        return []
    values = sorted((cell for cell, _ in found.values()), key=lambda cell: cell.start)
    return [
        FoundRow(
            kind, values[0].through(values[-1]), {n: [cell] for n, (cell, _) in found.items()}, confidence_of(found)
        )
    ]


def _lines(cells: Sequence[LabelledCell], kind: str) -> Iterator[FoundRow]:
    """A line whose pattern has a group for each field."""
    for cell in (cell for cell in cells if cell.end - cell.start <= _LONGEST_LINE and not denies(cell.text)):
        if found := re.match(row_rules()[kind]["line_pattern"], cell.raw_text):
            fields = {name: [cell.part(*found.span(name))] for name, text in found.groupdict().items() if text}
            yield FoundRow(kind, cell, fields, BY_VALUE)


def _linked(links: Sequence[TitledLink], kind: str) -> list[FoundRow]:
    """A link to a programme's text is a row that the link's title names. Its plan and the like may follow it."""
    text_field, fields = role("programme_text"), fields_of(kind)
    rows: list[FoundRow] = []
    for link in links if text_field in fields else ():
        is_own = link.titles and not word_pattern("law").search(fold(link.text))
        if not is_own or word_pattern("topic_opening").match(link.text.lower()):
            continue
        field = link_titles(fields).best(link.text)
        if field == text_field:
            rows.append(FoundRow(kind, link, {role("programme"): [link], field: [link]}, BY_VALUE))
        elif field and len(rows) == 1:  # Among several, nothing tells whose it is.
            rows[0].fields.setdefault(field, []).append(link)
            rows[0].cell = rows[0].cell.through(link)
    return rows


def _mentioned(cells: Sequence[LabelledCell], kind: str) -> Iterator[FoundRow]:
    """«В школе есть спортивный зал и библиотека»."""
    names, key, seen = names_of(kind), row_rules()[kind]["key"], set()
    stems = re.compile(rf"(?<![\w-]){row_rules()[kind]['mention']}", re.IGNORECASE) if names else None
    for cell in (cell for cell in cells if stems and stems.search(cell.raw_text)):
        for sentence in sentences(cell):
            text = sentence.raw_text
            is_statement = has_verb(text) or (cell.label is not None and kind in topics((kind,)).names(cell.label_text))
            if (
                stems
                and is_statement
                and not (denies(text) or is_no_information(text) or word_pattern("topic_opening").match(text.lower()))
            ):
                for found in stems.finditer(text):
                    if (mention := fold(found[0])[:8]) not in seen:
                        seen.add(mention)
                        yield FoundRow(kind, sentence, {key: [sentence.part(*found.span())]}, BY_VALUE)
