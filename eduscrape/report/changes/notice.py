"""The regressions of a run, in a few lines."""

from heapq import nlargest

from eduscrape.audit.wording import messages
from eduscrape.report.changes.terminal import headline
from eduscrape.report.changes.writer import Totals
from eduscrape.report.console import printable
from eduscrape.report.movement import movement_of
from eduscrape.results.diff import SiteChange

_NAMED_SITES, _LONGEST_LINE = 10, 250


class RegressionNotice:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._worst: list[tuple[float, str]] = []

    def add(self, change: SiteChange) -> None:
        movement = movement_of(change)
        if movement and movement.regression:
            line = " ".join(printable(headline(change, self._lang)).splitlines())[:_LONGEST_LINE]
            self._worst = nlargest(_NAMED_SITES, [*self._worst, (movement.fall, line)])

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
        return texts["notice"]["regressions"].format(count=totals.regressions), "\n".join(lines)
