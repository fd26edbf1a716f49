"""The data of tags that older editions had, under today's names. They earn nothing, and only ``records`` has it."""

from collections.abc import Mapping
from functools import cache

from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.marks import SectionMarks, read_marks
from eduscrape.extract.records import STANDALONE_TYPE, DataRow, extract_records
from eduscrape.files.packaged import packaged_yaml
from eduscrape.markup.tree import TagTree


@cache
def present_names(catalogue: Catalogue) -> Mapping[str, str]:
    table = packaged_yaml("glossary", "successors.yaml") | packaged_yaml("glossary", "older_data.yaml")
    return {
        old: new
        for old, new in table.items()
        if new in catalogue.entries_by_name and old not in catalogue.entries_by_name
    }


def with_older_tags(
    records: list[DataRow], tree: TagTree, marks: SectionMarks, section: Section, catalogue: Catalogue
) -> list[DataRow]:
    """Return the records with the values of older editions' tags among them."""
    renamed = {old: new for old, new in present_names(catalogue).items() if new in section.names}
    if not any(mark.meaning.name in renamed for mark in marks.unlisted):
        return records
    marked = extract_records(read_marks(tree, section, catalogue, renamed), section)
    for row in marked:
        _drop_repeated_lines(row, set(renamed.values()))
    known = {(row["type"], name, fold(text)) for row in marked for name, text in row["fields"].items() if text}
    given = {name for kind, name, _ in known if kind == STANDALONE_TYPE}
    others = [_without(row, given) for row in records if row["source"] != "markup"]
    return [*marked, *(row for row in others if not _repeats(row, known))]


def _drop_repeated_lines(row: DataRow, names: set[str]) -> None:
    """Keep each value once. A site that serves two editions at once has some of them under both names."""
    for name, text in row["fields"].items():
        if text and name in names:
            row["fields"][name] = "\n".join(dict.fromkeys(text.split("\n")))


def _without(row: DataRow, names: set[str]) -> DataRow:
    if row["type"] != STANDALONE_TYPE:
        return row
    fields = {name: None if name in names else text for name, text in row["fields"].items()}
    return {**row, "fields": fields, "links": {name: urls for name, urls in row["links"].items() if name not in names}}


def _repeats(row: DataRow, known: set[tuple[str, str, str]]) -> bool:
    """Return whether the layout gave a row that the old tags have now given too: most of its values are theirs."""
    values = [(row["type"], name, fold(text)) for name, text in row["fields"].items() if text]
    return not values or 2 * sum(value in known for value in values) > len(values)
