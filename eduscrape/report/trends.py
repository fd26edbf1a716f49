"""A site's figures over time, as SVG paths."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from eduscrape.results.run import Point

Measure = Literal["disclosure", "score"]
MEASURES: tuple[Measure, ...] = ("disclosure", "score")

_SPARKLINE_POINTS, _SPARKLINE_WIDTH, _SPARKLINE_HEIGHT = 12, 48, 16
# Without a least span, a tenth of a point would look like a collapse.
_LEAST_SPAN = 20
CHART_POINTS, CHART_WIDTH, CHART_HEIGHT = 52, 600, 150


class Line(NamedTuple):
    #: The value of an SVG path's ``d``.
    path: str
    #: The same points with no line between them.
    dots: str


def sparkline(points: Sequence[Point], measure: Measure) -> str:
    """On a scale of its own. Empty unless there are two figures to show."""
    points = points[-_SPARKLINE_POINTS:]
    figures = [figure for point in points if (figure := _figure(point, measure)) is not None]
    if len(figures) < 2:
        return ""
    middle, span = (max(figures) + min(figures)) / 2, max(max(figures) - min(figures), _LEAST_SPAN)
    return _line(points, measure, _SPARKLINE_WIDTH, lambda y: _SPARKLINE_HEIGHT * (0.5 - (y - middle) / span)).path


def chart_line(points: Sequence[Point], measure: Measure) -> Line:
    """On the scale from 0 to 100."""
    return _line(points, measure, CHART_WIDTH, lambda figure: CHART_HEIGHT * (1 - figure / 100))


def _figure(point: Point, measure: Measure) -> float | None:
    """A provisional figure is the mean of other sections, so it is not drawn."""
    return None if point.provisional else point.disclosure if measure == "disclosure" else point.score


def _line(points: Sequence[Point], measure: Measure, width: int, height_of: Callable[[float], float]) -> Line:
    """The line breaks where the rules change, since the figures on the two sides are not comparable."""
    path, dots, rules = [], [], None
    for index, point in enumerate(points):
        if (figure := _figure(point, measure)) is not None:
            place = f"{round(width * index / max(1, len(points) - 1))} {round(height_of(figure))}"
            dots.append(f"M{place}h0")
            path.append(f"L{place}" if point.rules == rules else dots[-1])
            rules = point.rules
    return Line("".join(path), "".join(dots))
