"""A section's corrections at work. They change what was read, and leave their decisions for the audit."""

from collections.abc import Sequence

from eduscrape.catalogue.model import Entry, Section
from eduscrape.corrections.adding import Adder
from eduscrape.corrections.file import Correction
from eduscrape.corrections.forbidding import Ban
from eduscrape.corrections.pieces import ShownPage
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.values import CREDITED
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Decision, Learned


class Corrector:
    def __init__(self, corrections: Sequence[Correction], section: Section, pages: Sequence[ShownPage]) -> None:
        self._corrections = corrections
        self._section = section
        self._pages = pages
        self._bans = {
            number: Ban(correction, section.entries[correction.pair], pages)
            for number, correction in enumerate(corrections)
            if correction.verdict == "wrong"
        }

    def forbidden_marks(self, marks: SectionMarks) -> set[tuple[Cell, str]]:
        """Return each marked value or row that is said to be something else, with its tag."""
        return set().union(*(ban.forbidden_marks(marks) for ban in self._bans.values()))

    def correct(self, learned: Learned, marks: SectionMarks) -> None:
        """Take back what is wrong, and then add what is published: rows before their fields."""
        for number, ban in self._bans.items():
            ban.apply(learned)
            learned.decisions[number] = _decision(self._corrections[number], holds=ban.holds)
        adder = Adder(learned, self._section, marks, self._pages)
        for number, correction in sorted(enumerate(self._corrections), key=lambda one: bool(one[1].parent)):
            if correction.verdict in ("not_due", "lacking"):
                learned.decisions[number] = _decision(correction, holds=True)
            elif correction.verdict == "published" and self._is_needed(correction, learned, marks):
                place = adder.add(correction)
                learned.decisions[number] = _decision(correction, holds=place is not None, place=place)
        # A taught list or a wrapper must not bring back what is wrong.
        taught = {one.parent or one.tag for one in self._corrections if one.rows or one.wrapper or one.parent}
        for number, ban in self._bans.items():
            if (self._corrections[number].parent or self._corrections[number].tag) in taught:
                ban.apply(learned)

    def correct_files(self, learned: Learned) -> None:
        """Take back the wrong rows of linked files, which are read after the pages."""
        for number, ban in self._bans.items():
            ban.apply_to_files(learned)
            if ban.holds:
                learned.decisions[number] = _decision(self._corrections[number], holds=True)

    def _is_needed(self, correction: Correction, learned: Learned, marks: SectionMarks) -> bool:
        """Return False for a correction for every site, if this one's item was found without it."""
        return not correction.is_shared or not _is_found(self._section.entries[correction.pair], learned, marks)


def _is_found(entry: Entry, learned: Learned, marks: SectionMarks) -> bool:
    if entry.parent is None:
        found = (learned.standalone, learned.rows, learned.covered_values, learned.covered_rows, learned.denied_rows)
        return marks.gives(entry) or any(entry.tag in by_tag for by_tag in found)
    rows = [*marks.all_rows(entry.parent), *learned.rows.get(entry.parent, ())]
    rows += learned.marked_rows.get(entry.parent, ())
    return any(value.state in CREDITED for row in rows for value in row.fields.get(entry.tag, ()))


def _decision(correction: Correction, *, holds: bool, place: Cell | None = None) -> Decision:
    quoted = [*correction.values, *(piece for row in correction.rows for piece in row.values())]
    return Decision(
        correction.pair, correction.verdict, correction.by, correction.note, quoted, correction.is_shared, holds, place
    )
