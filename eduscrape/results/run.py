"""A run as the reports see it, whether it comes from result files or from a history."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from eduscrape.results.summary import SiteResult


class Shortfall(NamedTuple):
    """How many of the sites on its list a run lacks."""

    lacking: int
    listed: int


def shortfall_of(listed: int, checked: int) -> Shortfall | None:
    return Shortfall(listed - checked, listed) if listed > checked else None


class Point(NamedTuple):
    """One of a site's results over time."""

    run_id: str
    checked_at: str
    score: float | None
    disclosure: float | None
    disclosure_max: float | None
    provisional: bool
    #: The catalogue, the profile and the way of scoring. Figures are comparable only where these are equal.
    rules: tuple[str, str, int]


class Run(ABC):
    #: Every section seen, in order.
    section_ids: dict[str, None]
    #: Whether it comes from a history, so that its sites may have earlier results.
    has_history = False
    #: In a history, its own day, and that of each earlier run with the oldest first.
    day = ""
    earlier_days: Sequence[str] = ()
    #: The day from which the user has asked to count changes.
    since: str | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @abstractmethod
    def close(self) -> None: ...

    @property
    @abstractmethod
    def shortfall(self) -> Shortfall | None:
        """What it lacks, or None if it is not known to lack any site."""

    @abstractmethod
    def site_ids(self) -> list[str]: ...

    @abstractmethod
    def site(self, site_id: str, *, with_data: bool = False) -> SiteResult | None: ...

    def sites(self, *, with_data: bool = False) -> Iterator[SiteResult]:
        return filter(None, (self.site(site_id, with_data=with_data) for site_id in self.site_ids()))

    def baseline(self, site_id: str, *, with_data: bool = False) -> SiteResult | None:
        """Return the earlier result with which the site's is compared."""
        return None

    def points(self, site_id: str) -> list[Point]:
        """Return the site's results up to this run's, the oldest first."""
        return []

    def result_at(self, site_id: str, point: Point) -> SiteResult | None:
        """Return one of the site's earlier results, without its data."""
        return None
