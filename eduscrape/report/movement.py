"""How far a site's figures moved, and which sites moved most."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from eduscrape.results.diff import SiteChange


class Movement(NamedTuple):
    disclosure: float | None
    score: float | None
    regression: bool

    @property
    def fall(self) -> float:
        """The greater of the two falls, if the site has a regression."""
        return -min(self.disclosure or 0, self.score or 0) if self.regression else 0

    @property
    def rise(self) -> float:
        """The greater of the two rises, unless the site has a regression."""
        return 0 if self.regression else max(self.disclosure or 0, self.score or 0, 0)


NO_MOVEMENT = Movement(None, None, regression=False)


class Compared(Protocol):
    @property
    def movement(self) -> Movement | None: ...


Site = TypeVar("Site", bound=Compared)


def movement_of(change: SiteChange) -> Movement | None:
    """Return None unless both results are final and were compared."""
    if change["provisional"] or change["change"] not in ("changed", "unchanged"):
        return None
    return Movement(change["disclosure_change"], change["score_change"], change["regression"])


def fell_most(sites: Iterable[Site]) -> list[Site]:
    """Return the sites that have a regression, the greatest fall first."""
    falls = [(site.movement.fall, site) for site in sites if site.movement and site.movement.regression]
    return [site for _, site in sorted(falls, key=lambda fall: -fall[0])]


def rose_most(sites: Iterable[Site]) -> list[Site]:
    """Return the sites that rose, the greatest rise first."""
    rises = [(site.movement.rise, site) for site in sites if site.movement and site.movement.rise]
    return [site for _, site in sorted(rises, key=lambda rise: -rise[0])]
