"""A site's figures over time, as SVG paths."""

from collections.abc import Callable, Iterator, Sequence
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
    """Return a small line on a scale of its own, which is empty unless there are two figures to show."""
    points = points[-_SPARKLINE_POINTS:]
    figures = [figure for _, figure in _figures(points, measure)]
    if len(figures) < 2:
        return ""
    middle = (max(figures) + min(figures)) / 2
    span = max(max(figures) - min(figures), _LEAST_SPAN)
    return _line(points, measure, _SPARKLINE_WIDTH, lambda y: _SPARKLINE_HEIGHT * (0.5 - (y - middle) / span)).path


def chart_line(points: Sequence[Point], measure: Measure) -> Line:
    """Return the line on the scale from 0 to 100."""
    return _line(points, measure, CHART_WIDTH, lambda figure: CHART_HEIGHT * (1 - figure / 100))


def _figures(points: Sequence[Point], measure: Measure) -> Iterator[tuple[int, float]]:
    """Yield each final figure with the index of its point. A provisional one is the mean of other sections."""
    for index, point in enumerate(points):
        figure = point.disclosure if measure == "disclosure" else point.score
        if figure is not None and not point.provisional:
            yield index, figure


def _line(points: Sequence[Point], measure: Measure, width: int, height_of: Callable[[float], float]) -> Line:
    """Return a line that breaks where the rules change, since the figures on the two sides are not comparable."""
    path, dots = [], []
    rules = None
    for index, figure in _figures(points, measure):
        place = f"{round(width * index / max(1, len(points) - 1))} {round(height_of(figure))}"
        dots.append(f"M{place}h0")
        path.append(f"L{place}" if points[index].rules == rules else dots[-1])
        rules = points[index].rules
    return Line("".join(path), "".join(dots))
