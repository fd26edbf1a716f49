"""Which spots stand in a list, such as one of related products, rather than once on their page."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from eduscrape.layout.html.visibility import INLINE_ELEMENTS
from eduscrape.learn.single_record.spots import HEADINGS, Page, Run, Spot
from eduscrape.learn.text_slots import own_label


def mark_lists(page: Page) -> None:
    alike: dict[object, list[Spot]] = defaultdict(list)
    for spot in page.spots:
        alike[spot.setting.signature, spot.attribute, bool(spot.run)].append(spot)
    for spots in alike.values():
        # Labels do not make a list of the values between them, so the values are judged again without them.
        values = [spot for spot in spots if not _is_label(spot, page)]
        for among in [spots, values] if len(values) < len(spots) else [spots]:
            for spot, is_in_list in _judge(among, page):
                spot.is_in_list = is_in_list


def _is_label(spot: Spot, page: Page) -> bool:
    return spot.end == spot.start + 1 and page.runs[spot.start].is_label


def _judge(spots: Sequence[Spot], page: Page) -> Iterator[tuple[Spot, bool]]:
    """A spot is in a list if its label recurs, or if it has no label of its own and most of its likes have none."""
    names = {spot: _name_of(spot, page) for spot in spots}
    counts, lines = Counter(names.values()), Counter(map(_line_of, spots))
    unnamed = Counter(_line_of(spot) for spot in spots if not names[spot])
    for spot, name in names.items():
        line = _line_of(spot)
        if name and counts[name] > 1:
            yield spot, True
        else:
            yield spot, not name and (counts[""] - unnamed[line]) * 2 > len(spots) - lines[line]


def _line_of(spot: Spot) -> object:
    """The lines of one element, or the links in it, are parts of one record."""
    is_inline = spot.element.tag in INLINE_ELEMENTS and not spot.attribute
    return spot.element.getparent() if is_inline else spot.element


def _name_of(spot: Spot, page: Page) -> str:
    if spot.end > spot.start + 1 and page.runs[spot.start].is_label:
        return f"{page.runs[spot.start].text} inside"
    return own_label(spot.text) or (spot.label.text if spot.label and _has_own_label(spot, spot.label, page) else "")


def _has_own_label(spot: Spot, label: Run, page: Page) -> bool:
    """Whether the label names the spot, rather than a list that the spot opens."""
    if spot.is_under_label:
        return True
    is_evident = label.text.endswith(":")
    upwards = (spot.element, *spot.element.iterancestors())
    opened = list(takewhile(lambda element: page.extents[element][0] >= spot.start, upwards))
    if not opened:
        return True
    top = opened[-1]
    if not is_evident and (page.extents[top][1] > spot.end + 2 or label.parent.tag in HEADINGS):
        return False
    if any(
        sum(child.tag == inner.tag for child in element) > 2 for inner, element in pairwise(opened) if inner.tag != "a"
    ):
        return False
    following = next((sibling for sibling in top.itersiblings() if sibling.tag == top.tag), None)
    if following is None or (is_evident and top.tag != "li") or following.get("class") != top.get("class"):
        return True
    start, end = page.extents[following]
    return start == end or any(run.is_label for run in page.runs[page.extents[top][1] : start + 1])
