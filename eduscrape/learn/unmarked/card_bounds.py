"""Which of a page's lines belong to which record."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from eduscrape.learn.dom import Element
from eduscrape.learn.unmarked.lines import Line

_LONGEST_CARD = 60
_HEADING_REACH = 4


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
            stop = min(following, _extent(lines, start, parent).stop)
            yield Card(start, None, _until_second_post(lines, range(start, stop)))


def with_leading_posts(lines: Sequence[Line], cards: Sequence[Card], is_post: Callable[[Line], bool]) -> list[Card]:
    """Give a post that stands between two names to the person whom it describes."""
    cards = _under_post_headings(lines, cards, is_post)
    # A post just above a name is that person's only if they have none below. So decide from the end.
    has_own: dict[int, bool] = {}
    for card in reversed(cards):
        has_own[card.start] = any(is_post(lines[index]) and has_own.get(index + 1, True) for index in card.lines)

    result: list[Card] = []
    for card in cards:
        above = card.start - 1
        previous = result[-1] if result and above in result[-1].lines else None
        # In a list that began with a name, posts follow the names.
        is_free = previous is None or (previous.element is None and previous.lines.start < previous.start < above)
        if is_free and not has_own[card.start] and card.lines.start > above >= 0 and is_post(lines[above]):
            if previous:
                result[-1] = previous._replace(lines=range(previous.lines.start, above))
            card = Card(card.start, None, range(above, card.lines.stop))
        result.append(card)
    return result


def _under_post_headings(lines: Sequence[Line], cards: Sequence[Card], is_post: Callable[[Line], bool]) -> list[Card]:
    """If the first name has a post for its heading, each heading like that one ends a record and may begin the next."""
    if not cards or lines[cards[0].start].heading:
        return list(cards)
    above_first = lines[max(0, cards[0].start - _HEADING_REACH) : cards[0].lines.start]
    level = next((line.heading for line in reversed(above_first) if line.heading and is_post(line)), None)
    result: list[Card] = []
    for start, element, span in cards:
        if level and element is None:
            stop = next((index for index in span[1:] if lines[index].heading == level), span.stop)
            free = range(max(result[-1].lines.stop if result else 0, start - _HEADING_REACH), start)
            first = next((index for index in reversed(free) if lines[index].heading == level), start)
            has_own = any(is_post(line) for line in lines[start:stop])
            span = range(start if has_own or not is_post(lines[first]) else first, stop)
        result.append(Card(start, element, span))
    return result


def _until_second_post(lines: Sequence[Line], span: range) -> range:
    """A second «Должность:» is another person's, whose name was not recognised."""
    posts = [index for index in span if lines[index].is_labelled_post]
    return range(span.start, posts[1]) if len(posts) > 1 else span


def _extent(lines: Sequence[Line], start: int, element: Element) -> range:
    first = last = start
    while first > max(0, start - _LONGEST_CARD) and lines[first - 1].is_inside(element):
        first -= 1
    while last + 1 < min(len(lines), start + _LONGEST_CARD) and lines[last + 1].is_inside(element):
        last += 1
    return range(first, last + 1)
