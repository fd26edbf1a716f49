"""The confidence that a candidate is a target: its features, weighed by ``config/vocabulary/weights.yaml``."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import exp
from typing import Any, NamedTuple

from eduscrape.catalogue.model import Pair
from eduscrape.unmarked.candidates.candidate import Candidate
from eduscrape.unmarked.features import OPPOSING, SUPPORTING, Feature
from eduscrape.unmarked.targets import Item, Target
from eduscrape.unmarked.text.shapes import has_shape
from eduscrape.unmarked.text.words import vocabulary

_NEGLIGIBLE = -6.0


class Reading(NamedTuple):
    #: From 0 to 1, the chance that it is right.
    confidence: float
    candidate: Candidate
    target: Target

    #: The column of the weights that gave the confidence.
    form: str


def _form_of(candidate: Candidate, target: Target) -> str:
    """Return the column of weights for a reading. Text is only a ``clue`` to a row or a value that was not cut out."""
    if candidate.form != "text":
        return candidate.form
    if not isinstance(target, Item) or "text" not in target.forms:
        return "clue"
    if target.pattern and target.tag not in candidate.named and not re.search(target.pattern, candidate.words):
        return "clue"
    lacks_shape = target.strict and not any(has_shape(cell.text, target.shape or "") for cell in candidate.cells)
    return "clue" if lacks_shape else "text"


@dataclass(frozen=True)
class Weights:
    #: A reading is confirmed from this confidence on.
    published: float
    #: Below that, an item is unsure once its best reading's confidence, times its odds, is this much.
    unsure: float
    #: By ``tag`` or ``parent/tag``, the share of the sites with its section, or with its rows, that publish an item.
    usual: Mapping[str, float]
    #: For each form of candidate, the log-odds with no evidence, and each feature that changes them.
    by_form: Mapping[str, tuple[float, list[tuple[Feature, float]]]]

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> "Weights":
        features = {feature.__name__: feature for feature in (*SUPPORTING, *OPPOSING)}
        by_form: dict[str, tuple[float, list[tuple[Feature, float]]]] = {}
        for column, form in enumerate(table["forms"]):
            weights = {features[name]: float(row[column]) for name, row in table["features"].items()}
            by_form[form] = (float(table["bias"][column]), [pair for pair in weights.items() if pair[1]])
        usual = {name: float(share) for name, share in table["usual"].items()}
        return cls(float(table["published"]), float(table["unsure"]), usual, by_form)

    def odds_of(self, pair: Pair) -> float:
        """Return the odds that a site publishes an item. They are even for one that no site was labelled for."""
        share = self.usual.get("/".join(filter(None, pair)), 0.5)
        return share / (1 - share)

    def weigh(self, candidate: Candidate, target: Target) -> Reading:
        form = _form_of(candidate, target)
        log_odds, used = self.by_form[form]
        for feature, weight in used:
            if (
                weight < 0 and log_odds < _NEGLIGIBLE
            ):  # Most readings have nothing for them, so nothing against matters.
                break
            log_odds += weight * feature(candidate, target)
        return Reading(1 / (1 + exp(-log_odds)), candidate, target, form)


@cache
def shipped_weights() -> Weights:
    return Weights.from_table(vocabulary("weights"))
