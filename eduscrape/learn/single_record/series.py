"""A series: what one XPath gives on each page. It is to these pages what a column is to a table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from eduscrape.learn.dom import with_ancestors
from eduscrape.learn.known import KnownValues, comparison_key
from eduscrape.learn.single_record.anchored_paths import BY_FIRST_WORD, Path, PathFinder
from eduscrape.learn.single_record.cuts import Cut, label_cut, separator_cuts, template_cuts
from eduscrape.learn.single_record.locations import Location, Page

#: Fewer pages cannot show which text is the template's.
ENOUGH_PAGES = 3
#: A path that is on fewer of the pages is kept only if it gives a known value.
_LEAST_SHARE = 0.2
_FIRST_OF_SEVERAL = 1.5
#: So many texts away from the page's subject, a text is half as near.
_NEAR = 25


@dataclass(eq=False)
class Series:
    pages: Sequence[Page]
    #: By the page's number.
    locations: dict[int, Location]
    #: The paths that give these same locations, the firmest first.
    paths: list[Path]
    cut: Cut = field(default_factory=Cut)
    #: Whether only known values can show that it is cut in the right place.
    needs_matches: bool = False

    @cached_property
    def values(self) -> dict[int, str]:
        return {page: text for page, location in self.locations.items() if (text := self.cut.apply(location.text))}

    @cached_property
    def keys(self) -> dict[int, str]:
        return {page: comparison_key(text) for page, text in self.values.items()}

    @cached_property
    def coverage(self) -> float:
        return len(self.values) / len(self.pages)

    @cached_property
    def is_constant(self) -> bool:
        counts = Counter(self.keys.values())
        return len(self.values) > 1 and max(counts.values()) > 0.9 * len(self.values)

    @cached_property
    def is_in_list(self) -> bool:
        return self.share_in_lists > 0.5

    @cached_property
    def share_in_lists(self) -> float:
        return fmean(location.is_in_list for location in self.locations.values())

    @cached_property
    def share_in_title(self) -> float:
        """How often the page's title repeats the value."""
        if self.is_constant:
            return 0
        return fmean(self.pages[page].is_in_title(key) for page, key in self.keys.items())

    @cached_property
    def share_in_machine_text(self) -> float:
        """How often the page's scripts and forms repeat the value."""
        return fmean(len(key) > 3 and key in self.pages[page].machine_text for page, key in self.keys.items())

    @cached_property
    def is_subject(self) -> bool:
        share = fmean(key == self.pages[page].subject_key for page, key in self.keys.items())
        return share > 0.5 and not self.example.context.is_in_head

    @cached_property
    def nearness(self) -> float:
        """From 0 to 1: how closely the value follows the page's subject."""
        shares = []
        for page, location in self.locations.items():
            subject = self.pages[page].subject
            distance = _NEAR if subject is None else location.start - subject
            if distance < 0:  # What comes before the subject is seldom about it.
                distance *= -3
            shares.append(_NEAR / (_NEAR + distance))
        return fmean(shares)

    @cached_property
    def label(self) -> str:
        if any(map(str.isalpha, self.cut.before)):
            return self.cut.before
        labels = Counter(location.label.text if location.label else "" for location in self.locations.values())
        return labels.most_common(1)[0][0]

    @cached_property
    def markup_names(self) -> list[str]:
        """The ids, classes and like names of the element, and of those round it that hold little else."""
        page, location = next(iter(self.locations.items()))
        extents = self.pages[page].extents
        names = ["title"] if self.is_subject else []
        for element in with_ancestors(location.element)[:4]:
            if element is not location.element and not 0 < extents[element][1] - extents[element][0] <= 4:
                break
            names += (element.get(name, "") for name in ("id", "itemprop", "property", "name"))
            names += element.get("class", "").split()
        return list(filter(None, names))

    @property
    def example(self) -> Location:
        return next(iter(self.locations.values()))

    def agreement(self, other: "Series") -> float | None:
        """Return the share of equal values on the pages where both have one."""
        both = self.keys.keys() & other.keys.keys()
        return fmean(self.keys[page] == other.keys[page] for page in both) if both else None


def find_series(pages: Sequence[Page], known: KnownValues) -> list[Series]:
    """Return every series that could be a field, with each cut that its texts suggest."""
    found = []
    for series in _group_by_places(_follow_paths(pages), pages):
        found += [variant for variant in _variants(series) if _could_be_field(variant, known)]
    return found


@dataclass
class _Selection:
    """What one XPath selects."""

    fragility: float
    #: The first location on each page, by the page's number.
    locations: dict[int, Location] = field(default_factory=dict)
    has_several_on_a_page: bool = False


def _follow_paths(pages: Sequence[Page]) -> dict[str, _Selection]:
    """Return the selection of every XPath that leads to some location."""
    selections: dict[str, _Selection] = {}
    for number, page in enumerate(pages):
        finder = PathFinder(page, has_template=len(pages) >= ENOUGH_PAGES)
        for location in page.locations:
            for xpath, fragility in finder.paths(location):
                if xpath not in selections:
                    selections[xpath] = _Selection(fragility)
                selection = selections[xpath]
                selection.fragility = fragility
                first = selection.locations.setdefault(number, location)
                if first.start != location.start:
                    selection.has_several_on_a_page = True
    return selections


def _group_by_places(selections: Mapping[str, _Selection], pages: Sequence[Page]) -> list[Series]:
    """Return one series for all the XPaths that select the same places."""
    by_places: dict[object, Series] = {}
    for xpath, selection in selections.items():
        locations, has_several = selection.locations, selection.has_several_on_a_page
        if selection.fragility == BY_FIRST_WORD and (has_several or len(locations) < 0.8 * len(pages)):
            continue  # The word is not the template's, but one that some values start with.
        places = tuple(
            (number, location.start, location.end, location.attribute and location.text)
            for number, location in locations.items()
        )
        if places not in by_places:
            by_places[places] = Series(pages, locations, [])
        if has_several:
            by_places[places].paths.append(Path(f"({xpath})[1]", selection.fragility + _FIRST_OF_SEVERAL))
        else:
            by_places[places].paths.append(Path(xpath, selection.fragility))
    for series in by_places.values():
        series.paths.sort(key=lambda path: (path.fragility, len(path.xpath)))
    return list(by_places.values())


def _could_be_field(series: Series, known: KnownValues) -> bool:
    if series.coverage >= _LEAST_SHARE and not series.needs_matches:
        return True
    return any(key in known.index for key in series.keys.values())


def _variants(series: Series) -> Iterator[Series]:
    """Yield the series with each cut that its texts suggest."""
    texts = [location.text for location in series.locations.values() if location.text]
    if not texts:
        return
    label = label_cut(texts)
    cuts = {label: bool(series.example.attribute)}
    if label.before != ":":
        cuts.setdefault(Cut(), True)
    if len(texts) >= len(series.pages) * _LEAST_SHARE:
        for cut in template_cuts(texts):
            cuts.setdefault(cut, len(set(texts)) < 5 or bool(series.example.attribute))
        for cut in separator_cuts(texts, label):
            cuts.setdefault(cut, True)
    for cut, needs_matches in cuts.items():
        yield Series(series.pages, series.locations, series.paths, cut, needs_matches)
