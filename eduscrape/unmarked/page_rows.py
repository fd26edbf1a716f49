"""A page's rows: from its tables first, then from its cards, and last from what stands in no list."""

from collections.abc import Iterable, Sequence
from itertools import compress

from eduscrape.catalogue.model import Pair
from eduscrape.catalogue.phrases import fold
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.document import Table
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.links import TitledLink
from eduscrape.unmarked.lexicon import Lexicon, lexicon_of
from eduscrape.unmarked.records.cards import card_list
from eduscrape.unmarked.records.loose import loose_list, whole_page
from eduscrape.unmarked.records.parties import find_parties, foreignness_of, founder_list
from eduscrape.unmarked.records.record_list import RecordList
from eduscrape.unmarked.records.runs import labelled_runs
from eduscrape.unmarked.records.tables import is_of_labels, is_unfilled, lists_in, with_headings, with_link_slots
from eduscrape.unmarked.rows import FoundRow, read_list
from eduscrape.unmarked.slots import place_fields
from eduscrape.unmarked.targets import Kind, all_kinds, field, role
from eduscrape.unmarked.text.sentences import answers_none, denies, sentences
from eduscrape.unmarked.text.words import vocabulary
from eduscrape.unmarked.weights import Reading, Weights


class PageRows:
    def __init__(self, kinds: tuple[Kind, ...], weights: Weights) -> None:
        self.found: list[FoundRow] = []
        #: The rows that say «нет» in every cell.
        self.absent: list[FoundRow] = []
        #: The rows of kinds that the section does not have, such as the numbers of students.
        self.lookalikes: list[FoundRow] = []
        #: The records of no kind in tables that are lists, each with its table's title.
        self.left_in_tables: list[tuple[Cell, str]] = []
        self.doubts: list[tuple[Pair, Reading]] = []
        self.considered: list[tuple[str, Reading]] = []
        self._titles_of_tables: set[str] = set()
        self._kinds = kinds
        self._weights = weights
        self._founder = next((kind for kind in kinds if role("founder") in kind.fields), None)

    @property
    def has_founder(self) -> bool:
        return self._founder is not None

    @property
    def kinds_not_found(self) -> tuple[Kind, ...]:
        found = {row.kind for row in self.found}
        return tuple(kind for kind in self._kinds if kind.tag not in found)

    @property
    def extents(self) -> Ranges:
        return Ranges(row.cell for row in self.found)

    @property
    def contacts(self) -> Ranges:
        """The founders' values, which are not the institution's too."""
        rows = self.found if self._founder else ()
        return Ranges(cell for row in rows for cells in row.fields.values() for cell in cells)

    @property
    def _programmes(self) -> list[Cell]:
        names = (cell for row in self.found for cell in row.fields.get(role("programme").tag, ())[:1])
        return sorted(names, key=lambda name: name.start)

    def read_tables(self, tables: Iterable[Table], lexicon: Lexicon) -> tuple[list[Table], list[Table]]:
        """Return the tables that are lists or unfilled templates, and the others."""
        listed: list[Table] = []
        others: list[Table] = []
        for table, headings in with_headings(tables):
            is_taken = is_unfilled(table)
            if not is_taken and self._kinds and not is_of_labels(table, lexicon):
                lists = (with_link_slots(found, self._kinds) for found in lists_in(table, headings))
                is_taken = any(self._read(found, self._kinds) for found in lists)
            (listed if is_taken else others).append(table)
        self.found = _without_bare_programmes(self.found)
        return listed, others

    def read_lines(
        self, cells: Sequence[LabelledCell], links: Sequence[TitledLink], lexicon: Lexicon
    ) -> dict[int, float]:
        """Read what is outside the tables. Return how surely each cell is about another party, by its index."""
        if self._founder:
            parties = find_parties(cells, lexicon)
            if not self.found:
                self._read(founder_list(parties, cells, self._founder), (self._founder,))
            return foreignness_of(parties, cells)
        if people := tuple(kind for kind in self._kinds if kind.is_of_people):
            self._read(card_list(cells, links, people), people)
        cells = self._read_runs(cells, tuple(kind for kind in self._kinds if not kind.is_of_people))
        if things := tuple(kind for kind in self._kinds if self._may_be_in_cards(kind)):
            first = len(self.found)
            self._read(card_list(cells, links, things), things)
            cards = [row for row in self.found[first:] if row.cell.text not in self._titles_of_tables]
            self.found[first:] = _without_repeats(cards, self.found[:first], things)
        for kind in self._kinds:
            if kind in self.kinds_not_found:
                self._read(loose_list(cells, links, kind, self._programmes), (kind,))
                for row in self.found:
                    row.is_loose |= row.kind == kind.tag
            elif kind.loose:
                self._add_shared_fields(whole_page(cells, kind), kind)
        self._place_numbers(cells)
        self._promote_sole_rows()
        return {}

    def _may_be_in_cards(self, kind: Kind) -> bool:
        """Return False for a kind of thing that a table has given, but for units, which often take a list too."""
        is_wanted = kind in self.kinds_not_found or role("unit").tag in kind.keys
        return is_wanted and bool(kind.keys) and not kind.is_of_people

    def _read_runs(self, cells: Sequence[LabelledCell], kinds: tuple[Kind, ...]) -> list[LabelledCell]:
        """Add the rows of the runs of repeating labels, and return the cells that are in no such list."""
        if not kinds:
            return list(cells)
        taken: list[Cell] = []
        for run in labelled_runs(cells, kinds):
            if self._read(with_link_slots(run, kinds), kinds):
                taken += [record.extent for record in run.records]
        ranges = Ranges(taken)
        return [cell for cell in cells if not ranges.holds(cell.start, cell.end)]

    def _read(self, found: RecordList, kinds: tuple[Kind, ...]) -> bool:
        """Add a list's rows, and return whether it is a list of any kind that we know."""
        reading = read_list(found, kinds, self._weights)
        for row in reading.rows:
            (self.absent if _says_none(row) else self.found).append(row)
        self.doubts += reading.doubts
        self.considered += reading.considered
        self.lookalikes += reading.lookalikes
        if found.is_table and reading.rows:
            self._titles_of_tables.add(found.titles[0])
            self.left_in_tables += [(extent, found.titles[0]) for extent in reading.others]
        return bool(reading.rows or reading.lookalikes)

    def _add_shared_fields(self, outside: RecordList, kind: Kind) -> None:
        """Give the rows what the page says once for all of them. What else it says so may or may not be theirs."""
        rows = [row for row in self.found if row.kind == kind.tag]
        placement = place_fields(outside, kind, self._weights)
        for reading in placement.considered:
            target, cell = field(reading.target.tag), reading.candidate.cell
            if any(target.tag in row.fields for row in rows) or self.extents.holds(cell.start, cell.end):
                continue
            if target.shared and reading.confidence >= self._weights.published:
                for row in rows:
                    row.fields[target.tag] = [cell]
            else:
                self.doubts.append(((kind.tag, target.tag), reading))

    def _promote_sole_rows(self) -> None:
        """On the site of a branch, its head is the head."""
        for kind in self._kinds:
            rows = [row for row in self.found if row.kind == kind.tag] if kind.sole_is else []
            if kind.sole_is and len(rows) == 1 and kind.sole_is in [other.tag for other in self.kinds_not_found]:
                rows[0].kind = kind.sole_is

    def _place_numbers(self, cells: Sequence[LabelledCell]) -> None:
        """Give bare numbers of places their source of funding. If the page does not tell it, any may be meant."""
        bare = [reading for _, reading in self.considered if reading.target is role("places")]
        if any(role("places").tag in row.fields for row in self.found):
            place_numbers(self.found, (sentence.text for cell in cells for sentence in sentences(cell.whole)))
            funded = vocabulary("rows")["funded_places"]
            for kind in {row.kind for row in self.found if row.fields.keys().isdisjoint(funded)}:
                self.doubts += [((kind, tag), bare[0]._replace(confidence=1 / len(funded))) for tag in funded]


def place_numbers(rows: Sequence[FoundRow], texts: Iterable[str]) -> None:
    """Give a bare number of places to the one source of funding that the text round it names, and otherwise to none."""
    funded = tuple(map(field, vocabulary("rows")["funded_places"]))
    named = {tag for text in texts if not denies(text) for tag in lexicon_of(funded).labels.names(text)}
    sources = [target.tag for target in funded if target.tag in named]
    for row in rows if len(sources) == 1 else ():
        if places := row.fields.get(role("places").tag):
            row.fields.setdefault(sources[0], places)


def _says_none(row: FoundRow) -> bool:
    cells = (cell for cells in row.fields.values() for cell in cells if cell.end > cell.start)
    return all(not cell.hrefs and answers_none(cell.text) for cell in cells)


def _without_bare_programmes(rows: Sequence[FoundRow]) -> list[FoundRow]:
    """Return the rows, but for those that only name a programme whose code the kind's own table has."""

    def code_of(row: FoundRow) -> tuple[str, ...]:
        return tuple(cell.text for cell in row.fields.get(role("code").tag, ()))

    is_told = [all_kinds()[row.kind].is_told_by(row.fields) for row in rows]
    listed = {(row.kind, code_of(row)) for row in compress(rows, is_told) if code_of(row)}
    return [row for row, told in zip(rows, is_told, strict=True) if told or (row.kind, code_of(row)) not in listed]


def _without_repeats(rows: Sequence[FoundRow], earlier: Sequence[FoundRow], kinds: Sequence[Kind]) -> list[FoundRow]:
    """Return the rows without bare mentions of others. A page often lists its units and then describes each."""
    keys = {kind.tag: kind.keys for kind in kinds}

    def name_of(row: FoundRow) -> tuple[str, ...]:
        return row.kind, *(fold(cell.text) for tag in keys.get(row.kind, ()) for cell in row.fields.get(tag, ()))

    in_tables = set(map(name_of, earlier))
    rows = [row for row in rows if name_of(row) not in in_tables]
    names = list(map(name_of, rows))
    fullest: dict[tuple[str, ...], FoundRow] = {}
    for name, row in zip(names, rows, strict=True):
        if name not in fullest or len(row.fields) > len(fullest[name].fields):
            fullest[name] = row
    return [row for name, row in zip(names, rows, strict=True) if len(row.fields) > 1 or fullest[name] is row]
