"""The one score by which links, addresses and parts of pages are ranked as the place of a section."""

from collections.abc import Iterable, Mapping

from eduscrape.crawling.sections.naming import ABOUT, ANNEX, EXTENDED, HINT, VAGUE
from eduscrape.files.packaged import packaged_yaml

#: The value of each feature that ``config/section_weights.yaml`` names. One that is left out is 0.
Features = dict[str, float]

_TABLE = packaged_yaml("section_weights.yaml")
_WEIGHTS = {name: float(weight) for name, weight in _TABLE["weights"].items()}
WORTH_READING, FOUND, SURE = (float(_TABLE["thresholds"][name]) for name in ("worth_reading", "found", "sure"))

#: How many sections a list must name to be a menu of them, and to be surely the menu of the «Сведения».
SHORT_MENU, FULL_MENU = 3, 5
_LONGEST_MENU = 15
_WEAK_NAMES = {ANNEX: "former", EXTENDED: "extended", VAGUE: "vague", HINT: "hinted"}


def score(features: Features) -> float:
    return sum(_WEIGHTS[name] * value for name, value in features.items())


def name_features(quality: float, list_size: float) -> Features:
    """Return the features of a name of this quality that stands in a list of so many sections."""
    features: Features = {"company": min(1, list_size / FULL_MENU) if list_size >= SHORT_MENU else 0}
    if quality > ANNEX:
        features |= {"named": 1, "exact": quality, "list_size": min(1, list_size / _LONGEST_MENU)}
    elif quality in _WEAK_NAMES:
        features[_WEAK_NAMES[quality]] = 1
    return features


def count_sections(names: Iterable[Mapping[str, float]]) -> float:
    """Return how many sections some texts name. One that is named only vaguely counts half."""
    counts: dict[str, float] = {}
    for named in names:
        for target, quality in named.items():
            if quality >= VAGUE and target != ABOUT:
                counts[target] = max(counts.get(target, 0), 1 if quality > VAGUE else 0.5)
    return sum(counts.values())
