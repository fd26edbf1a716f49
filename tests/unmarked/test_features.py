"""Every feature of the reader decides something, so that one which breaks fails ``test_samples.py``."""

import pytest

from eduscrape.unmarked.features import OPPOSING, SUPPORTING
from eduscrape.unmarked.text.words import vocabulary
from eduscrape.unmarked.weights import Weights
from tests.support.samples import SAMPLES, found_and_expected


@pytest.mark.parametrize("feature", [feature.__name__ for feature in (*SUPPORTING, *OPPOSING)])
def test_some_sample_is_misread_without_the_feature(feature, monkeypatch):
    table = vocabulary("weights")
    zeroed = table | {"features": table["features"] | {feature: [0] * len(table["forms"])}}
    monkeypatch.setattr("eduscrape.unmarked.section.shipped_weights", lambda: Weights.from_table(zeroed))
    assert any(found != expected for found, expected in map(found_and_expected, SAMPLES))
