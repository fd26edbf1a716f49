"""Which of a page's lines belong to which record."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from eduscrape.learn.dom import Element
from eduscrape.learn.unmarked.lines import Line

_LONGEST_CARD = 60


class Card(NamedTuple):
    #: The line that opens the record, such as a person's name.
    start: int
    #: The element that holds the record and nothing else, if there is one.
    element: Element | None
    lines: range


def find_cards(lines: Sequence[Line], starts: list[int]) -> Iterator[Card]:
    """Each record's lines: those of the largest element that holds no other record, or else all up to the next one."""
    chains = [[lines[start].holder, *lines[start].holder.iterancestors()] for start in starts]
    sharing = Counter(element for chain in chains for element in chain)
    for chain, (start, following) in zip(chains, pairwise([*starts, len(lines)]), strict=True):
        own = [element for element in chain if sharing[element] == 1 and element.tag not in ("html", "body")]
        if len(starts) == 1:  # Nothing shows where a lone record ends, so take the least that holds more than its name.
            own = own[: next((n for n, e in enumerate(own, 1) if len(_extent(lines, start, e)) > 2), len(own))]
        if own and len(extent := _extent(lines, start, own[-1])) > 1:
            yield Card(start, own[-1], extent)
        else:
            parent = chain[min(len(own), len(chain) - 1)]
            yield Card(start, None, range(start, min(following, _extent(lines, start, parent).stop)))


def with_leading_posts(lines: Sequence[Line], cards: Sequence[Card], is_post: Callable[[Line], bool]) -> list[Card]:
    """Give a post that stands between two names to the person whom it describes."""
    # A post just above a name is that person's only if they have none below. So decide from the end.
    has_own: dict[int, bool] = {}
    for card in reversed(cards):
        has_own[card.start] = any(
            is_post(lines[index])
            and has_own.get(index + 1, True)
            and not (index + 1 in has_own and _heads(lines[index], lines[index + 1]))
            for index in card.lines
            if index != card.start
        )

    result: list[Card] = []
    for card in cards:
        above = card.start - 1
        previous = result[-1] if result and above in result[-1].lines else None
        is_free = previous is None or (previous.element is None and above != previous.start)
        if is_free and above >= 0 and card.lines.start == card.start and is_post(lines[above]):
            is_heading = _heads(lines[above], lines[card.start])
            # In a list that began with a name, posts follow the names, and this person has none.
            takes_it = not has_own[card.start] and (
                previous is None or is_heading or previous.lines.start < previous.start
            )
            if previous and (takes_it or is_heading):
                result[-1] = previous._replace(lines=range(previous.lines.start, above))
            if takes_it:
                card = Card(card.start, None, range(above, card.lines.stop))
        result.append(card)
    return result


def _heads(line: Line, following: Line) -> bool:
    return line.is_heading and not following.is_heading


def _extent(lines: Sequence[Line], start: int, element: Element) -> range:
    first = last = start
    while first > max(0, start - _LONGEST_CARD) and lines[first - 1].is_inside(element):
        first -= 1
    while last + 1 < min(len(lines), start + _LONGEST_CARD) and lines[last + 1].is_inside(element):
        last += 1
    return range(first, last + 1)
