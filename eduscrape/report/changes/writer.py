"""What every format of the changes has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import IO

from eduscrape.report.changes.notes import is_quiet
from eduscrape.results.diff import SiteChange
from eduscrape.results.run import Shortfall


@dataclass
class Totals:
    shortfall: Shortfall | None
    old_shortfall: Shortfall | None
    changed: int = 0
    unchanged: int = 0
    regressions: int = 0
    improvements: int = 0
    rescored: int = 0

    def add(self, change: SiteChange) -> None:
        self.unchanged += is_quiet(change)
        self.changed += not is_quiet(change)
        self.regressions += change["regression"]
        self.improvements += change["improvement"]
        self.rescored += change["scoring_changed"]


class ChangeWriter(ABC):
    """Takes one site at a time, since a change holds the site's records."""

    def __init__(self, stream: IO[bytes], lang: str) -> None:
        self.stream = stream
        self.lang = lang

    @abstractmethod
    def add(self, change: SiteChange) -> None: ...

    @abstractmethod
    def finish(self, totals: Totals) -> None: ...
