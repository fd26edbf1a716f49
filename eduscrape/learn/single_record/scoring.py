"""How strongly known values, their shape, the field's name and the place on the page speak for a series."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import exp, log2

from eduscrape.learn.field_names import name_likeness
from eduscrape.learn.known import KnownValues, comparison_key
from eduscrape.learn.single_record.series import ENOUGH_PAGES, Series
from eduscrape.learn.single_record.value_shapes import Sample, ShapeModel, outline

#: A match that is as unlikely by chance as so many tosses of a coin counts in full.
_CONVINCING_BITS = 10


@dataclass(eq=False)
class Candidate:
    """A series that may be a field. The scores are on one scale, where 1 makes a candidate about twice as good."""

    field: str
    series: Series
    #: The known value on each page that has one.
    matches: dict[int, str]
    by_values: float
    by_shape: float
    by_label: float
    by_markup: float
    by_place: float

    @property
    def by_name(self) -> float:
        return max(self.by_label, self.by_markup) + 0.3 * min(self.by_label, self.by_markup)

    @property
    def score(self) -> float:
        return self.by_values + self.by_shape + self.by_name + self.by_place

    @property
    def is_sufficient(self) -> bool:
        """Whether the evidence would do if no other series competed."""
        series = self.series
        if series.needs_matches and len(set(self.matches.values())) < min(2, len(series.pages)):
            return False
        if self.by_values >= 2:
            return True
        if series.is_constant or series.is_in_list:
            return False
        if len(series.pages) < ENOUGH_PAGES:
            return bool(self.matches) or (self.by_label >= 2.5 and self.by_shape > 0)
        fit = self.by_shape + self.by_values
        return fit >= 1 or (self.by_name >= 1 and fit + self.by_name / 2 > 0) or (series.is_subject and fit > 0)

    @property
    def evidence(self) -> list[str]:
        kinds = {
            "known values": bool(self.matches),
            "label": self.by_label >= 1,
            "id or class": self.by_markup >= 0.7 and not self.series.is_subject,
            "page heading": self.series.is_subject and len(self.matches) < len(self.series.values),
            "shape": self.by_shape > 0 and len(self.matches) < len(self.series.values),
        }
        return [kind for kind, is_there in kinds.items() if is_there]


class FieldScorer:
    """Scores series as candidates for one field."""

    def __init__(self, field: str, values: Collection[str], known: KnownValues, background: Sample) -> None:
        self.field, self.known = field, known
        texts = {" ".join(value.split()) for value in values if comparison_key(value)}
        self.count = len(texts) or 1
        self.shapes = ShapeModel(texts, background)
        self._outlines = Counter(map(outline, texts))
        self._digits = Counter(digit for text in texts for digit in _digits(text))

    def score(self, series: Series) -> Candidate:
        matches = {}
        for page, key in series.keys.items():
            fields = self.known.fields_of(key, series.values[page])
            if fields.get(self.field):
                matches[page] = fields[self.field]
        markup_likeness = max((name_likeness(self.field, name) for name in series.markup_names), default=0)
        return Candidate(
            self.field,
            series,
            matches,
            by_values=self._by_values(series, matches),
            by_shape=1.5 * series.coverage * self.shapes.likeness(set(series.values.values())),
            by_label=3.5 * series.coverage * name_likeness(self.field, series.label),
            by_markup=2 * series.coverage * markup_likeness,
            by_place=_by_place(series, len(matches)),
        )

    def _by_values(self, series: Series, matches: dict[int, str]) -> float:
        """Return the score for the known values that the series has."""
        if not matches:
            return 0
        surprises = {value: self._surprise(value) for value in matches.values()}
        # Values from these very pages are nearly all found; of those from elsewhere, few are, but on many pages.
        share_of_pages = sum(surprises[value] for value in matches.values()) / len(series.pages)
        share_of_values: float = sum(surprise**0.25 for surprise in surprises.values()) / self.count
        variety = 1.0
        if series.is_constant:  # A menu names the same brand on every page.
            variety = 0.25
        elif len(surprises) < len(series.pages):
            variety = 1 - 0.5 ** len(surprises)
        by_number = 1 - exp(-sum(surprises.values()) / 2)
        return variety * (9 * max(share_of_pages, share_of_values) + 2 * by_number)

    def _surprise(self, value: str) -> float:
        """Return up to 1 for a value that is unlikely to match by chance. A short one is likely, and so is 199.99."""
        text = " ".join(value.split())
        alike = self._outlines[outline(text)] or 1
        bits = 4 * sum(map(str.isalpha, text)) - log2(alike)
        bits += sum(log2((alike + 10) / (self._digits[digit] + 1)) for digit in _digits(text))
        return max(0.05, min(1.0, bits / _CONVINCING_BITS))


def _digits(text: str) -> list[tuple[str, int, str]]:
    return [(outline(text), place, digit) for place, digit in enumerate(filter(str.isdigit, text))]


def _by_place(series: Series, matched: int) -> float:
    """Return the score for the place. A page's own record stands once, in view, near its subject, on every page."""
    location, count = series.example, len(series.values)
    is_unseen = location.context.is_in_head or bool(location.attribute)
    score = (
        1.0 * series.share_in_title * (not location.context.is_in_head)
        + 2.0 * series.nearness * (not location.context.is_in_head)
        + 0.7 * series.share_in_machine_text * (not is_unseen and not series.is_constant)
        + 0.5 * (location.context.is_heading or location.context.is_stressed)
        - 4.0 * series.share_in_lists
        - 3.0 * (1 - series.coverage)
        - 3.0 * location.context.is_struck_out
        - 1.0 * is_unseen
        - 0.3 * location.context.is_hidden
        - 0.1 * series.paths[0].fragility
        - 0.5 * bool(series.cut.after)
        - 0.4 * (any(series.cut) and location.end > location.start + 1)
        - 1.5 * series.needs_matches * (1 - matched / count)
    )
    if len(series.pages) >= ENOUGH_PAGES:
        # A field with few different values would have had them among the known ones.
        share_repeated = 1 - len(set(series.keys.values())) / count
        score -= 2 * share_repeated * (1 - matched / count) + 2 * series.is_constant
    return score
