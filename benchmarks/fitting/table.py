"""The table of weights: how it is fitted in rounds from a fixed start, and how it is written."""

from collections import Counter
from pathlib import Path
from textwrap import wrap

from benchmarks.fitting.examples import labelled_examples, marked_examples, sample_examples
from benchmarks.fitting.logistic import FORMS, fit_table
from eduscrape.unmarked.features import OPPOSING, SUPPORTING
from eduscrape.unmarked.weights import Weights

WEIGHTS_FILE = Path(__file__).parents[2] / "config/vocabulary/weights.yaml"
ROUNDS = 3
_HEADER = """\
# How sure the reader of unmarked pages is that a candidate is an item.
# `python -m benchmarks.fitting --write` writes this file. It keeps the two thresholds, which are set by hand.
#
# Each feature (eduscrape/unmarked/features.py) is from 0 to 1. The bias plus the features times their weights is the
# log-odds that the reading is right, and its confidence is 1 / (1 + exp(-log-odds)).
# Each form of candidate has its own column:
#   value   A short value, such as a phone number.
#   text    A passage of text.
#   link    A link with its title.
#   denial  A statement that the thing does not exist.
#   slot    A column of a table, or the same place in each card, as a field of the rows.
#   rows    A table or a run of cards, as a kind of row.
#   clue    Text that speaks of a row or a value which could not be cut out of it.
#
# published: a reading is confirmed from this confidence on.
# usual:     the share of the labelled sites that publish each item, of those that have its section or its rows.
# unsure:    for an item with no confirmed reading, take the confidence of its best one, times the odds of its
#            `usual` share. From this value on it is `unknown`, and below that it may be called `not_found`.
"""


def gather_examples(sites, settings):
    """Return the examples of each site by its name, and those of the tests' samples under None.

    Which readings are weighed, and which of them counts as the right one, depends on the weights. So the first round
    reads with equal weights and each later one with the fit of the round before. The shipped weights play no part.
    """
    examples = _read_examples(sites, _equal_table(settings))
    for _ in range(ROUNDS - 1):
        examples = _read_examples(sites, fit_without((), examples, settings))
    return examples


def fit_without(names, examples, settings):
    """Return the table that is fitted on all the examples but those of the named sites.

    ``settings`` is the part of the table that no example changes: the thresholds and the usual shares.
    """
    kept = Counter()
    for name, own in examples.items():
        if name not in names:
            kept.update(own)
    return fit_table(kept, settings)


def table_text(table):
    """Return the table as ``weights.yaml`` holds it."""
    lines = [f"{name}: {table[name]}" for name in ("published", "unsure")]
    lines += [f"forms: [{', '.join(table['forms'])}]", f"bias: {table['bias']}", "features:"]
    lines += [f"  {name}: {row}" for name, row in table["features"].items()]
    usual = ", ".join(f"{name}:{share}" for name, share in table["usual"].items())
    lines += [
        "usual: {",
        *(line.replace(":", ": ") for line in wrap(usual, 110, initial_indent="  ", subsequent_indent="  ")),
        "}",
    ]
    return _HEADER + "\n".join(lines) + "\n"


def _equal_table(settings):
    """Return weights by which any two pieces of evidence confirm a reading."""
    features = {feature.__name__: [2] * len(FORMS) for feature in SUPPORTING}
    features |= {feature.__name__: [-2] * len(FORMS) for feature in OPPOSING}
    return {**settings, "forms": FORMS, "bias": [-3] * len(FORMS), "features": features}


def _read_examples(sites, table):
    weights = Weights.from_table(table)
    examples = {None: Counter(sample_examples(weights))}
    for site in sites:
        if site.labels is None:
            examples[site.name] = Counter(marked_examples(site.items, weights))
        else:
            examples[site.name] = Counter(labelled_examples(site.items, site.labels, weights))
    return examples
