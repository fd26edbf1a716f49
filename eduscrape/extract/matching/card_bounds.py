"""Which of a page's cells belong to which record."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from eduscrape.layout.cells import Block, LabelledCell
from eduscrape.layout.labels import BOLD_LEVEL

_LONGEST_CARD = 60
_LONGEST_NUMBERING = 8
_HEADING_REACH = 4
CellTest = Callable[[LabelledCell], bool]


class Card(NamedTuple):
    #: The cell that opens the record, such as a person's name.
    start: int
    #: The block that holds the record and nothing else, if there is one.
    block: Block | None
    cells: range


def find_cards(cells: Sequence[LabelledCell], starts: list[int]) -> Iterator[Card]:
    """Each record's cells: those of the largest block that holds no other record, or else all up to the next one."""
    for number, start in enumerate(starts):
        following = starts[number + 1] if number + 1 < len(starts) else len(cells)
        after = cells[starts[number - 1]].start if number else -1
        before = cells[following].start if following < len(cells) else len(cells[start].content.text)
        own, outer = None, cells[start].block
        while outer.parent and outer.start > after and outer.end <= before:
            # What the cells leave out at its start is the section's title, which no record holds.
            if own and cells[_extent(cells, start, outer).start].whole.start > outer.start + _LONGEST_NUMBERING:
                break
            own, outer = outer, outer.parent
            # Nothing shows where a lone record ends, so take the least that holds more than its name.
            if len(starts) == 1 and len(_extent(cells, start, own)) > 2:
                break
        if own and own.holds(cells[start]) and _has_several_lines(cells, extent := _extent(cells, start, own)):
            yield Card(start, own, extent)
        else:
            line_start = start
            while (
                line_start
                and _share_a_line(cells[line_start - 1], cells[line_start])
                and cells[line_start - 1].start > after
            ):
                line_start -= 1
            is_led = line_start < start and not (number and _share_a_line(cells[starts[number - 1]], cells[start]))
            while following < len(cells) and following - 1 > start and _leads(cells, following - 1, start):
                following -= 1
            yield Card(
                start, None, range(line_start if is_led else start, min(following, _extent(cells, start, outer).stop))
            )


def until_heading(cells: Sequence[LabelledCell], card: Card) -> Card:
    """A record with no block of its own ends at a heading that is not below its opener."""
    level = cells[card.start].heading_level or BOLD_LEVEL - 1
    ends = (
        n for n in range(card.start + 1, card.cells.stop) if 0 < cells[n].heading_level <= level and not cells[n].label
    )
    return card if card.block else card._replace(cells=range(card.cells.start, next(ends, card.cells.stop)))


def until_second(cells: Sequence[LabelledCell], card: Card, is_marker: CellTest) -> Card:
    """A second «Должность:» is another person's, whose name was not recognised."""
    markers = [index for index in card.cells if is_marker(cells[index])]
    return card._replace(cells=range(card.cells.start, markers[1])) if len(markers) > 1 and not card.block else card


def with_leading_posts(cells: Sequence[LabelledCell], cards: Sequence[Card], is_post: CellTest) -> list[Card]:
    """Give a post that stands between two names to the person whom it describes."""
    cards = _under_post_headings(cells, cards, is_post)
    # A post just above a name is that person's only if they have none below. So decide from the end.
    has_own: dict[int, bool] = {}
    for card in reversed(cards):
        has_own[card.start] = any(
            is_post(cells[index]) and (has_own.get(index + 1, True) or _share_a_line(cells[card.start], cells[index]))
            for index in card.cells
        )
    result: list[Card] = []
    for card in cards:
        above = card.start - 1
        previous = result[-1] if result and above in result[-1].cells else None
        # In a list that began with a name, posts follow the names.
        is_free = previous is None or (previous.block is None and previous.cells.start < previous.start < above)
        if is_free and not has_own[card.start] and card.cells.start > above >= 0 and is_post(cells[above]):
            if previous:
                result[-1] = previous._replace(cells=range(previous.cells.start, above))
            card = Card(card.start, None, range(above, card.cells.stop))
        result.append(card)
    return result


def _under_post_headings(cells: Sequence[LabelledCell], cards: Sequence[Card], is_post: CellTest) -> list[Card]:
    """If the first name has a post for its heading, each heading like that one ends a record and may begin the next."""
    if not cards:
        return []
    own_level = cells[cards[0].start].heading_level or BOLD_LEVEL
    above_first = cells[max(0, cards[0].start - _HEADING_REACH) : cards[0].cells.start]
    level = next(
        (c.heading_level for c in reversed(above_first) if 0 < c.heading_level < own_level and is_post(c)), None
    )
    result: list[Card] = []
    for start, block, span in cards:
        if level and block is None:
            stop = next(
                (index for index in range(start + 1, span.stop) if cells[index].heading_level == level), span.stop
            )
            free = range(max(result[-1].cells.stop if result else 0, start - _HEADING_REACH), start)
            first = next((index for index in reversed(free) if cells[index].heading_level == level), span.start)
            has_own = any(is_post(cell) for cell in cells[span.start : stop])
            span = range(span.start if has_own or not is_post(cells[first]) else first, stop)
        result.append(Card(start, block, span))
    return result


def _leads(cells: Sequence[LabelledCell], index: int, start: int) -> bool:
    """Whether a cell stands before the next record's opener on that one's line, and not on this record's."""
    return _share_a_line(cells[index], cells[index + 1]) and not _share_a_line(cells[start], cells[index])


def _share_a_line(first: LabelledCell, second: LabelledCell) -> bool:
    start, end = sorted((first.start, second.start))
    return first.content.text.find("\n", start, end) < 0


def _has_several_lines(cells: Sequence[LabelledCell], extent: range) -> bool:
    return not _share_a_line(cells[extent[0]], cells[extent[-1]])


def _extent(cells: Sequence[LabelledCell], start: int, block: Block) -> range:
    first = bisect_left(cells, block.start, max(0, start - _LONGEST_CARD), start, key=lambda cell: cell.start)
    limit = min(len(cells), start + _LONGEST_CARD)
    return range(first, bisect_left(cells, block.end, start + 1, limit, key=lambda cell: cell.whole.start))
