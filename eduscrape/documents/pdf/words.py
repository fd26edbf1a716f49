"""A word of a page, and the box in which it stands."""

from dataclasses import dataclass
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle_x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle_y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def turned(self, quarters: int) -> "Box":
        """Return the box once text that runs so many quarter turns anticlockwise is made to run to the right."""
        left, top, right, bottom = self
        for _ in range(quarters % 4):
            left, top, right, bottom = -bottom, left, -top, right
        return Box(left, top, right, bottom)

    def touches(self, other: "Box") -> bool:
        is_beside = self.right <= other.left or other.right <= self.left
        return not is_beside and self.top < other.bottom and other.top < self.bottom

    def holds_middle_of(self, other: "Box") -> bool:
        return self.left <= other.middle_x <= self.right and self.top <= other.middle_y <= self.bottom


class Pen(NamedTuple):
    """How a run of letters is painted."""

    #: The size of its font, in points.
    size: float
    #: Where its line stands, as ``top`` and ``bottom`` are measured once it is turned upright.
    baseline: float
    #: In quarter turns anticlockwise.
    turn: int
    #: False if its clip hides it all, or if it runs aslant as a watermark does.
    is_read: bool
    is_pale: bool
    #: The part of the page outside which it does not show.
    clip: Box | None


@dataclass(slots=True)
class Word:
    text: str
    box: Box
    #: In quarter turns anticlockwise.
    turn: int
    #: Its number in the order of painting, in which most programs finish a cell before they start the next.
    order: int
    pen: Pen
    #: Whether a space is written after it, which shows that it is whole.
    is_ended: bool = False

    @property
    def upright_box(self) -> Box:
        return self.box.turned(self.turn)


def united(a: Box, b: Box) -> Box:
    """Return the smallest box that holds both."""
    return Box(min(a.left, b.left), min(a.top, b.top), max(a.right, b.right), max(a.bottom, b.bottom))
