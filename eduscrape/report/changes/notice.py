"""The regressions of a run and what was lost in them, and then its improvements, in a few lines."""

from heapq import nlargest

from eduscrape.audit.wording import messages
from eduscrape.report.changes.notes import item_notes, word_note
from eduscrape.report.changes.terminal import headline
from eduscrape.report.changes.writer import Totals
from eduscrape.report.console import printable
from eduscrape.report.movement import movement_of
from eduscrape.results.diff import SiteChange
from eduscrape.results.item_changes import Change

_NAMED_SITES, _NAMED_IMPROVEMENTS, _LONGEST_LINE = 10, 3, 250


class RegressionNotice:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._worst: list[tuple[float, str]] = []
        self._best: list[tuple[float, str]] = []

    def add(self, change: SiteChange) -> None:
        movement = movement_of(change)
        if movement and movement.regression:
            self._worst = nlargest(_NAMED_SITES, [*self._worst, (movement.fall, self._lines(change, "lost"))])
        elif movement and change["improvement"]:
            self._best = nlargest(_NAMED_IMPROVEMENTS, [*self._best, (movement.rise, self._lines(change, "gained"))])

    def _lines(self, change: SiteChange, kind: Change) -> str:
        """Return the site's figures, and below them its items of one kind."""
        notes = " · ".join(word_note(note, self._lang) for note in item_notes(change["items"], self._lang, [kind]))
        lines = [headline(change, self._lang), notes and f"  {notes}"]
        return "\n".join(" ".join(printable(line).splitlines())[:_LONGEST_LINE] for line in lines if line)

    def title_and_text(self, totals: Totals) -> tuple[str, str] | None:
        """Return None if there is no regression and the run is whole."""
        texts = messages(self._lang)
        lines = [line for _, line in self._worst]
        unnamed = totals.regressions - len(lines)
        if unnamed:
            lines.append(texts["diff"]["more"].format(count=unnamed))
        if totals.shortfall:
            lines.insert(0, texts["history"]["shortfall"].format_map(totals.shortfall._asdict()))
        if not lines:
            return None
        if totals.improvements:
            lines.append(texts["notice"]["improvements"].format(count=totals.improvements))
            lines += [line for _, line in self._best]
        return texts["notice"]["regressions"].format(count=totals.regressions), "\n".join(lines)
