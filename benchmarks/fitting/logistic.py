"""Logistic regression for each form of candidate, with the sign of every weight fixed beforehand."""

from typing import get_args

import numpy
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.fitting.examples import FEATURES
from eduscrape.unmarked.candidates.candidate import Form
from eduscrape.unmarked.features import OPPOSING, SUPPORTING

FORMS = [*get_args(Form), "clue"]
#: Keeps a weight finite where its feature happens never to be wrong.
PENALTY = 0.05


def fit_table(examples, settings):
    """Return the table of weights that explains the examples best, as ``weights.yaml`` holds it.

    ``examples`` has the number of times that each was seen.
    """
    by_form = [{example: count for example, count in examples.items() if example.form == form} for form in FORMS]
    alone = [_fit(own, numpy.zeros(len(FEATURES) + 1)) for own in by_form]
    # A promise is seldom seen under some forms, and must count against them as it does against the others.
    prior = numpy.min(alone, axis=0) / 2 * [False, *(feature in OPPOSING for feature in FEATURES)]
    columns = [_fit(own, prior) for own in by_form]
    rows = [[round(float(column[index]), 1) + 0 for column in columns] for index in range(len(FEATURES) + 1)]
    features = {feature.__name__: row for feature, row in zip(FEATURES, rows[1:], strict=True)}
    return {**settings, "forms": FORMS, "bias": rows[0], "features": features}


def _fit(examples, prior):
    """Return the bias and the weights. Where the examples do not tell, they stay near the prior ones."""
    inputs = numpy.array([(1, *example.features) for example in examples])
    outcomes = numpy.array([example.is_right for example in examples], dtype=float)
    repeats = numpy.array(list(examples.values()), dtype=float)
    penalties = numpy.array([0, *[PENALTY] * len(FEATURES)])

    def loss(weights):
        log_odds, shift = inputs @ weights, weights - prior
        value = repeats @ (numpy.logaddexp(0, log_odds) - outcomes * log_odds) + penalties @ shift**2 / 2
        return value, inputs.T @ (repeats * (expit(log_odds) - outcomes)) + penalties * shift

    bounds = [(None, None), *((0, None) if feature in SUPPORTING else (None, 0) for feature in FEATURES)]
    return minimize(loss, numpy.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
