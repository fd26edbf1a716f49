"""The sites' changes without their findings and records, and their sums by group."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from eduscrape.report.changes.notes import Note, is_quiet, notes_on
from eduscrape.report.grouping import groupings_of
from eduscrape.report.movement import Movement, fell_most, movement_of, rose_most
from eduscrape.results.diff import SiteChange


class ChangeRow(NamedTuple):
    site_id: str
    name: str | None
    group: str | None
    extra: dict[str, str]
    is_quiet: bool
    provisional: bool
    is_improvement: bool
    movement: Movement | None
    #: The earlier and the later one.
    disclosure: tuple[float | None, float | None]
    disclosure_max: tuple[float | None, float | None]
    score: tuple[float | None, float | None]
    checked_at: tuple[str | None, str | None]
    notes: tuple[Note, ...]

    @property
    def is_regression(self) -> bool:
        return self.movement is not None and self.movement.regression


class GroupChange(NamedTuple):
    group: str | None
    sites: int
    regressions: int
    rose: int
    #: Over the sites whose two results are final.
    mean_disclosure_change: float | None
    mean_score_change: float | None


class ChangeRows:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._rows: list[ChangeRow] = []
        self._notes: dict[Note, Note] = {}  # Interning: many sites get the same finding.

    def add(self, change: SiteChange) -> None:
        row = ChangeRow(
            site_id=change["site_id"],
            name=change["name"],
            group=change["group"],
            extra=change["extra"],
            is_quiet=is_quiet(change),
            provisional=change["provisional"],
            is_improvement=change["improvement"],
            movement=movement_of(change),
            disclosure=(change["old_disclosure"], change["new_disclosure"]),
            disclosure_max=(change["old_disclosure_max"], change["new_disclosure_max"]),
            score=(change["old_score"], change["new_score"]),
            checked_at=(change["old_checked_at"], change["new_checked_at"]),
            notes=tuple(self._notes.setdefault(note, note) for note in notes_on(change, self._lang)),
        )
        self._rows.append(row)

    @property
    def in_order(self) -> list[ChangeRow]:
        """The rows by group. Within one, the greatest falls lead, and then the greatest rises."""

        def key(row: ChangeRow) -> tuple[bool, str, float, float, bool]:
            fall, rise = (row.movement.fall, row.movement.rise) if row.movement else (0, 0)
            return row.group is None, row.group or "", -fall, -rise, row.is_quiet

        return sorted(self._rows, key=key)

    @property
    def group_tables(self) -> dict[str | None, list[GroupChange]]:
        """For each column of the list, its groups, those with most regressions first."""
        tables = {}
        for column, members in groupings_of(self._rows):
            groups = [_sums(group, rows) for group, rows in members.items()]
            tables[column] = sorted(groups, key=lambda group: -group.regressions)
        return tables


def _sums(group: str | None, rows: Sequence[ChangeRow]) -> GroupChange:
    movements = [row.movement for row in rows if row.movement]
    means = _mean(moved.disclosure for moved in movements), _mean(moved.score for moved in movements)
    return GroupChange(group, len(rows), len(fell_most(rows)), len(rose_most(rows)), *means)


def _mean(changes: Iterable[float | None]) -> float | None:
    known = [change for change in changes if change is not None]
    return round(fmean(known), 1) if known else None
