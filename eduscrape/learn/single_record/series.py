"""A series: what one XPath gives on each page. It is to these pages what a column is to a table."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from statistics import fmean

from eduscrape.learn.known import KnownValues, comparison_key
from eduscrape.learn.single_record.anchored_paths import BY_FIRST_WORD, Path, PathFinder
from eduscrape.learn.single_record.cuts import Cut, label_cut, separator_cuts, template_cuts
from eduscrape.learn.single_record.spots import Page, Spot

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
    spots: dict[int, Spot]
    #: The paths that give these same spots, the firmest first.
    paths: list[Path]
    cut: Cut = field(default_factory=Cut)
    #: Whether only known values can show that it is cut in the right place.
    needs_matches: bool = False

    @cached_property
    def values(self) -> dict[int, str]:
        return {page: text for page, spot in self.spots.items() if (text := self.cut.apply(spot.text))}

    @cached_property
    def forms(self) -> dict[int, str]:
        return {page: comparison_key(text) for page, text in self.values.items()}

    @cached_property
    def coverage(self) -> float:
        return len(self.values) / len(self.pages)

    @cached_property
    def is_constant(self) -> bool:
        counts = Counter(self.forms.values())
        return len(self.values) > 1 and max(counts.values()) > 0.9 * len(self.values)

    @cached_property
    def is_in_list(self) -> bool:
        return self.share_in_lists > 0.5

    @cached_property
    def share_in_lists(self) -> float:
        return fmean(spot.is_in_list for spot in self.spots.values())

    @cached_property
    def share_in_title(self) -> float:
        """How often the page's title repeats the value."""
        return 0 if self.is_constant else fmean(self.pages[page].is_in_title(form) for page, form in self.forms.items())

    @cached_property
    def share_unseen(self) -> float:
        """How often the page's scripts and forms repeat the value."""
        return fmean(len(form) > 3 and form in self.pages[page].unseen for page, form in self.forms.items())

    @cached_property
    def is_subject(self) -> bool:
        share = fmean(form == self.pages[page].subject_form for page, form in self.forms.items())
        return share > 0.5 and not self.example.setting.is_in_head

    @cached_property
    def nearness(self) -> float:
        """From 0 to 1: how closely the value follows the page's subject."""
        distances = (
            spot.start - subject if (subject := self.pages[page].subject) is not None else _NEAR
            for page, spot in self.spots.items()
        )
        return fmean(_NEAR / (_NEAR + max(distance, -3 * distance)) for distance in distances)

    @cached_property
    def label(self) -> str:
        if any(map(str.isalpha, self.cut.before)):
            return self.cut.before
        labels = Counter(spot.label.text if spot.label else "" for spot in self.spots.values())
        return labels.most_common(1)[0][0]

    @cached_property
    def markup_names(self) -> list[str]:
        """The ids, classes and like names of the element, and of those round it that hold little else."""
        page, spot = next(iter(self.spots.items()))
        extents = self.pages[page].extents
        names = ["title"] if self.is_subject else []
        for element in islice((spot.element, *spot.element.iterancestors()), 4):
            if element is not spot.element and not 0 < extents[element][1] - extents[element][0] <= 4:
                break
            names += (element.get(name, "") for name in ("id", "itemprop", "property", "name"))
            names += element.get("class", "").split()
        return list(filter(None, names))

    @property
    def example(self) -> Spot:
        return next(iter(self.spots.values()))

    def agreement(self, other: "Series") -> float | None:
        """The share of equal values on the pages where both have one."""
        both = self.forms.keys() & other.forms.keys()
        return fmean(self.forms[page] == other.forms[page] for page in both) if both else None


def find_series(pages: Sequence[Page], known: KnownValues) -> list[Series]:
    spots: dict[str, dict[int, Spot]] = defaultdict(dict)
    frailties: dict[str, float] = {}
    several = set()
    for number, page in enumerate(pages):
        finder = PathFinder(page, len(pages) >= ENOUGH_PAGES)
        for spot in page.spots:
            for xpath, frailty in finder.paths(spot):
                frailties[xpath] = frailty
                if spots[xpath].setdefault(number, spot).start != spot.start:
                    several.add(xpath)

    by_places: dict[object, Series] = {}
    for xpath, found in spots.items():
        if frailties[xpath] == BY_FIRST_WORD and (xpath in several or len(found) < 0.8 * len(pages)):
            continue  # The word is not the template's, but one that some values start with.
        places = tuple((number, spot.start, spot.end, spot.attribute and spot.text) for number, spot in found.items())
        series = by_places.get(places) or by_places.setdefault(places, Series(pages, found, []))
        is_first = xpath in several
        series.paths.append(
            Path(f"({xpath})[1]" if is_first else xpath, frailties[xpath] + _FIRST_OF_SEVERAL * is_first)
        )
    for series in by_places.values():
        series.paths.sort(key=lambda path: (path.frailty, len(path.xpath)))
    return [
        variant
        for series in by_places.values()
        for variant in _variants(series)
        if variant.values
        and (
            (variant.coverage >= _LEAST_SHARE and not variant.needs_matches)
            or any(form in known.index for form in variant.forms.values())
        )
    ]


def _variants(series: Series) -> Iterator[Series]:
    texts = [spot.text for spot in series.spots.values() if spot.text]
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
        yield Series(series.pages, series.spots, series.paths, cut, needs_matches)
