"""Which locations stand in a list, such as one of related products, rather than once on their page."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile

from eduscrape.layout.html.visibility import INLINE_ELEMENTS
from eduscrape.learn.dom import Element, with_ancestors
from eduscrape.learn.single_record.locations import HEADINGS, Location, Page, TextNode
from eduscrape.learn.text_slots import own_label


def mark_lists(page: Page) -> None:
    """Set ``is_in_list`` of the page's locations."""
    alike: dict[object, list[Location]] = defaultdict(list)
    for location in page.locations:
        alike[location.context.signature, location.attribute, bool(location.text_node)].append(location)
    for locations in alike.values():
        _mark_among(locations, page)
        # Labels do not make a list of the values between them, so the values are judged again without them.
        values = [location for location in locations if not _is_label(location, page)]
        if len(values) < len(locations):
            _mark_among(values, page)


def _is_label(location: Location, page: Page) -> bool:
    return location.end == location.start + 1 and page.text_nodes[location.start].is_label


def _mark_among(locations: Sequence[Location], page: Page) -> None:
    """Mark a location as in a list if its label recurs, or if neither it nor most of those like it have a label."""
    names = {location: _name_of(location, page) for location in locations}
    by_name = Counter(names.values())
    by_line = Counter(map(_line_of, locations))
    unnamed_by_line = Counter(_line_of(location) for location in locations if not names[location])
    for location, name in names.items():
        if name:
            location.is_in_list = by_name[name] > 1
            continue
        line = _line_of(location)
        unnamed_elsewhere = by_name[""] - unnamed_by_line[line]
        location.is_in_list = unnamed_elsewhere * 2 > len(locations) - by_line[line]


def _line_of(location: Location) -> object:
    """Return a key that is equal for the lines of one element and the links in it, which are parts of one record."""
    is_inline = location.element.tag in INLINE_ELEMENTS and not location.attribute
    return location.element.getparent() if is_inline else location.element


def _name_of(location: Location, page: Page) -> str:
    """Return the label that is in the location or before it, or ""."""
    if location.end > location.start + 1 and page.text_nodes[location.start].is_label:
        return f"{page.text_nodes[location.start].text} inside"
    if label := own_label(location.text):
        return label
    if location.label and _has_own_label(location, location.label, page):
        return location.label.text
    return ""


def _has_own_label(location: Location, label: TextNode, page: Page) -> bool:
    """Return whether the label names the location, rather than a list that the location opens."""
    if location.is_under_label:
        return True
    opened = list(
        takewhile(lambda element: page.extents[element][0] >= location.start, with_ancestors(location.element))
    )
    if not opened:
        return True
    top = opened[-1]
    is_evident = label.text.endswith(":")
    if not is_evident and (page.extents[top][1] > location.end + 2 or label.parent.tag in HEADINGS):
        return False
    for inner, outer in pairwise(opened):
        if inner.tag != "a" and sum(child.tag == inner.tag for child in outer) > 2:
            return False
    if is_evident and top.tag != "li":
        return True
    return not _has_next_item(top, page)


def _has_next_item(element: Element, page: Page) -> bool:
    """Return whether a like sibling with some text follows, and no label comes before that text."""
    following = next((sibling for sibling in element.itersiblings() if sibling.tag == element.tag), None)
    if following is None or following.get("class") != element.get("class"):
        return False
    start, end = page.extents[following]
    return start != end and not any(
        text_node.is_label for text_node in page.text_nodes[page.extents[element][1] : start + 1]
    )
