"""The tree read for its meaning. Unlike the count, this forgives near misses, so that their data is not lost."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from eduscrape.catalogue.model import Catalogue, Entry, Pair, Section
from eduscrape.catalogue.phrases import phrase, words
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.extract.names import Meaning, meaning_of
from eduscrape.extract.rows import Fields, Row, carry_spans, make_row, split_records
from eduscrape.extract.values import CREDITED, Value, discount_samples
from eduscrape.layout.cells import Cell
from eduscrape.markup.counting import find_parents
from eduscrape.markup.page import MarkedTag
from eduscrape.markup.presence import is_furniture
from eduscrape.markup.tree import ROOT, TagTree


class Mark(NamedTuple):
    tag: MarkedTag
    written: str
    meaning: Meaning
    parent: str | None = None
    #: Whether it is the row tag of a table that the rules no longer have.
    heads_table: bool = False


@dataclass
class SectionMarks:
    standalone: dict[str, list[Value]] = field(default_factory=dict)
    rows: dict[str, list[Row]] = field(default_factory=dict)
    #: Row tags that hold several records, and how many.
    crowded: list[tuple[str, MarkedTag, int]] = field(default_factory=list)
    #: Fields outside any row tag, under the row that they most likely belong to.
    strays: dict[Pair, list[Value]] = field(default_factory=dict)
    #: Records made of such fields, where their row is beyond doubt.
    stray_rows: list[Row] = field(default_factory=list)
    misspelt: list[Mark] = field(default_factory=list)
    #: Tags that the section does not list. The fields of such a row are left to the row.
    unlisted: list[Mark] = field(default_factory=list)

    def all_rows(self, kind: str) -> list[Row]:
        """Return the rows of a row tag, with those that are made of stray fields."""
        return [*self.rows.get(kind, ()), *(row for row in self.stray_rows if row.type == kind)]

    def texts_in_rows(self, kind: str) -> set[str]:
        return {value.text for row in self.all_rows(kind) for values in row.fields.values() for value in values}

    def gives(self, entry: Entry) -> bool:
        """Return whether the markup has the information of a stand-alone tag or a row tag."""
        if entry.kind == "row":
            return any(row.fields and not row.is_placeholder for row in self.all_rows(entry.tag))
        values = self.standalone.get(entry.tag, ())
        return entry.tag in words("markup.furniture_tags") or any(value.state in CREDITED for value in values)

    def values(self, entry: Entry) -> list[Value]:
        """Return every value of an entry, once each."""
        if entry.parent is None:
            return self.standalone.get(entry.tag, [])
        rows = [row for row in self.rows.get(entry.parent, ()) if not row.is_placeholder]
        return list(dict.fromkeys([value for row in rows for value in row.fields.get(entry.tag, ())]))

    def without(self, left_out: Collection[tuple[Cell, str]]) -> "SectionMarks":
        """Return the marks without some values and rows, each of which is given as its cell and its tag."""
        if not left_out:
            return self

        def kept_values(by_tag: Mapping[str, list[Value]]) -> dict[str, list[Value]]:
            kept = {tag: [one for one in own if (one.cell, tag) not in left_out] for tag, own in by_tag.items()}
            return {tag: own for tag, own in kept.items() if own}

        def kept_rows(rows: Iterable[Row]) -> list[Row]:
            return [
                replace(row, fields=kept_values(row.fields)) for row in rows if (row.cell, row.type) not in left_out
            ]

        rows = {kind: kept_rows(own) for kind, own in self.rows.items()}
        return replace(self, standalone=kept_values(self.standalone), rows=rows, stray_rows=kept_rows(self.stray_rows))


def read_marks(
    tree: TagTree, section: Section, catalogue: Catalogue, renamed: Mapping[str, str] | None = None
) -> SectionMarks:
    """Return a section's marked values and rows. ``renamed`` gives old names to be read as present ones."""
    return _MarkReader(tree, section, catalogue, renamed or {}).read()


def written_names(tag: MarkedTag) -> tuple[str, ...]:
    """Return the names that a tag's author wrote, even where they give no signature."""
    if not tag.extras or not tag.extras.miswritten:
        return tag.signatures
    _, value = tag.extras.miswritten
    return (value,) if tag.signatures else tuple(value.split())


class _MarkReader:
    def __init__(self, tree: TagTree, section: Section, catalogue: Catalogue, renamed: Mapping[str, str]) -> None:
        self.renamed = renamed
        self.tree = tree
        self.section = section
        self.catalogue = catalogue
        self.marks = SectionMarks()
        self.field_entries = {entry.tag: entry for entry in section.entries.values() if entry.parent}
        self.row_fields: dict[tuple[int, str], list[tuple[str, Value]]] = {}
        self.stray_fields: list[tuple[str, Value]] = []
        self.latest: dict[tuple[int, str], MarkedTag] = {}
        self.row_indexes: dict[str, list[int]] = defaultdict(list)
        self.foreign_rows: dict[str, MarkedTag] = {}
        self.former_table: MarkedTag | None = None
        #: The sections that list the last tag which had no parent.
        self.sections_above: set[str] = set()

    def read(self) -> SectionMarks:
        tags, entries = self.tree.tags, self.section.entries
        names, parents, has_children = self._right_names(), self.tree.parents, set(self.tree.parents)
        # The rows of other sections and versions, whose fields are not astray but simply not ours.
        former_rows = version_changes(self.catalogue).rows - self.section.rows.keys()
        for index, name, parent, parent_index in find_parents(self.tree, names, self.catalogue):
            tag = tags[index]
            entry = entries.get((parent, name))
            if name not in tag.signatures:
                self._note_miswritten(tag, name, parent)
            if name in former_rows:
                self.foreign_rows[name] = tag
            if entry is None:
                self._take_unlisted(tag, name, parent, index in has_children)
            elif entry.kind == "row":
                self.row_fields[index, name] = []
            elif parent and parents[index] == parent_index and index not in has_children:  # Nearly every tag.
                self.row_fields.setdefault((parent_index, parent), []).append((name, Value.of(tag, entry)))
            elif self._repeats_its_ancestor(tag, name, parent_index):
                continue
            elif parent is None:
                self.marks.standalone.setdefault(name, []).append(Value.of(tag, entry))
            else:
                value = Value.of(self._up_to_next_row(index, parent), entry)
                self.row_fields.setdefault((parent_index, parent), []).append((name, value))
            if parent is None and not self._goes_on_with_other_section(name):
                self._note_root(name)
        discount_samples([value for values in self.marks.standalone.values() for value in values])
        self._make_rows()
        self._place_strays()
        return self.marks

    def _right_names(self) -> list[tuple[str, ...]]:
        """Return each tag's names in their right spelling, and note where the row tags are."""
        known: dict[tuple[str, ...], tuple[str, ...]] = {}
        names, row_names = [], frozenset(self.section.rows)
        for index, tag in enumerate(self.tree.tags):
            written = written_names(tag)
            if written not in known:
                known[written] = tuple(dict.fromkeys(self._meaning(word).name for word in written))
            names.append(known[written])
            for name in row_names.intersection(known[written]):
                self.row_indexes[name].append(index)
        return names

    def _meaning(self, written: str) -> Meaning:
        meaning = meaning_of(written, self.section, self.catalogue)
        return Meaning("current", self.renamed[meaning.name]) if meaning.name in self.renamed else meaning

    def _note_miswritten(self, tag: MarkedTag, name: str, parent: str | None) -> None:
        is_ours = name in self.section.names or name == phrase("markup.continuation_tag")
        if is_ours and not (tag.schema_org and is_furniture(tag, name)):
            written = next(word for word in written_names(tag) if self._meaning(word).name == name)
            self.marks.misspelt.append(Mark(tag, written, self._meaning(name), parent))

    def _repeats_its_ancestor(self, tag: MarkedTag, name: str, parent_index: int) -> bool:
        """Return whether a tag is inside its namesake, whose text already holds it."""
        outer = self.latest.get((parent_index, name))
        if outer and encloses(outer, tag):
            return True
        self.latest[parent_index, name] = tag
        return False

    def _up_to_next_row(self, index: int, row: str) -> MarkedTag:
        """Return a field, cut short at the next row if it was never closed and so swallows all later rows."""
        tags = self.tree.tags
        tag = tags[index]
        if index + 1 < len(tags) and tags[index + 1].depth > tag.depth:
            later = self.row_indexes[row]
            position = bisect_right(later, index)
            if position < len(later) and encloses(tag, next_row := tags[later[position]]):
                return replace(tag, end=next_row.start, end_link=next_row.first_link)
        return tag

    def _take_unlisted(self, tag: MarkedTag, name: str, parent: str | None, has_children: bool) -> None:
        if name == phrase("markup.continuation_tag") or (tag.schema_org and is_furniture(tag, name)):
            return
        if self._is_field_of_foreign_row(tag, name):
            return
        self.former_table = None
        if parent is None and self._heads_former_table(tag, name, has_children):
            self.former_table = tag
            self.marks.unlisted.append(Mark(tag, name, Meaning("obsolete", name), heads_table=True))
            return
        if parent is None and name in self.field_entries and not self._goes_on_with_other_section(name):
            if not self._repeats_its_ancestor(tag, name, ROOT):
                self.stray_fields.append((name, Value.of(tag, self.field_entries[name])))
            return
        meaning = self._meaning(name)
        if meaning.standing != "foreign" and not (meaning.standing == "unknown" and tag.schema_org):
            self.marks.unlisted.append(Mark(tag, name, meaning, parent))

    def _note_root(self, name: str) -> None:
        is_ours = name in self.section.names
        self.sections_above = set() if is_ours else set(self.catalogue.sections_listing((None, name)))

    def _goes_on_with_other_section(self, name: str) -> bool:
        """Return whether a tag is of the same section as the last, as the main phone is on a page of several."""
        return bool(self.sections_above) and not self.sections_above.isdisjoint(
            self.catalogue.sections_listing((None, name))
        )

    def _is_field_of_foreign_row(self, tag: MarkedTag, name: str) -> bool:
        if self.former_table and encloses(self.former_table, tag):
            return True
        pairs = version_changes(self.catalogue).pairs
        return any((row, name) in pairs and encloses(outer, tag) for row, outer in self.foreign_rows.items())

    def _heads_former_table(self, tag: MarkedTag, name: str, has_children: bool) -> bool:
        if tag.element in ("tr", "tbody", "table") and has_children and self._meaning(name).standing == "obsolete":
            return True
        return name in words("markup.former_table_tags") and has_children and tag.element not in ("td", "th")

    def _make_rows(self) -> None:
        tags = self.tree.tags
        for (index, name), fields in self.row_fields.items():
            tag = tags[index]
            if name not in self.section.rows or (not fields and self._only_wraps_or_echoes(index, name)):
                continue
            records = split_records(fields, tag)
            if len(records) > 1:
                self.marks.crowded.append((name, tag, len(records)))
            rows = self.marks.rows.setdefault(name, [])
            for record in records:
                own_tag = record[0][1].cell if len(records) > 1 else tag
                rows.append(make_row(name, own_tag, name in tag.signatures, record))
        for rows in self.marks.rows.values():
            carry_spans(rows)

    def _only_wraps_or_echoes(self, index: int, name: str) -> bool:
        """Return whether a row tag with no fields is set round the real rows, or on a cell inside one."""
        tags, indexes = self.tree.tags, self.row_indexes[name]
        position = bisect_right(indexes, index)
        if position < len(indexes) and encloses(tags[index], tags[indexes[position]]):
            return True
        parent = self.tree.parents[index]
        return bool(self.row_fields.get((parent, name)))

    def _place_strays(self) -> None:
        names = {name for name, _ in self.stray_fields}
        coverage = {row: len(names & {f.tag for f in fields}) for row, fields in self.section.rows.items()}
        # The row that explains most of them; of equals, one that is not on the page.
        likeliest = sorted(coverage, key=lambda row: (-coverage[row], row in self.marks.rows))
        by_row: dict[str, list[tuple[str, Value]]] = defaultdict(list)
        for name, value in self.stray_fields:
            row = next(row for row in likeliest if (row, name) in self.section.entries)
            self.marks.strays.setdefault((row, name), []).append(value)
            by_row[row].append((name, value))
        for row, fields in by_row.items():
            if list(coverage.values()).count(coverage[row]) == 1 and row == likeliest[0]:
                self.marks.stray_rows += _rows_of_strays(row, fields)


def _rows_of_strays(row: str, fields: Fields) -> list[Row]:
    rows = [make_row(row, record[0][1].cell, False, record) for record in split_records(fields, None)]
    carry_spans(rows)
    return [row for row in rows if len(row.fields) > 1]


def encloses(outer: MarkedTag, inner: MarkedTag) -> bool:
    is_below = outer.content is inner.content and outer.index < inner.index and outer.depth < inner.depth
    return is_below and inner.end <= outer.end
