"""The measure for pages with one record each: learn on some pages of a site, and extract from the others."""

import re
from dataclasses import dataclass
from statistics import fmean

from eduscrape.learn import Wrapper, extract_rows, learn_wrapper

#: The pages after these are the test. With the site's own values, only the first half is learned from.
LESSON = 40


@dataclass
class Figures:
    f1: dict[str, float]
    #: The share of the test pages that give exactly one row.
    one_row: float
    wrapper: Wrapper

    def __str__(self):
        doubtful = {name for conflict in self.wrapper.conflicts for name in conflict.fields}
        return ", ".join(f"{name} {f1:.2f}{' (a conflict)' * (name in doubtful)}" for name, f1 in self.f1.items())


def measure(pages, others=None):
    """``pages`` are pairs of HTML and ``{field: [true values]}``. A page's answer is its first row's first line."""
    fields, lesson, test = list(pages[0][1]), pages[: LESSON if others else LESSON // 2], pages[LESSON:]
    known = others or {name: sorted({value for _, truth in lesson for value in truth[name]}) for name in fields}
    wrapper = learn_wrapper([html for html, _ in lesson], known)
    found = [extract_rows(wrapper, html) for html, _ in test]
    scores = {}
    for name in fields:
        answers = [(rows[0].get(name) or "").partition("\n")[0] if rows else "" for rows in found]
        truths = [truth[name] for _, truth in test]
        right = sum(bool(a) and _squeezed(a) in map(_squeezed, t) for a, t in zip(answers, truths, strict=True))
        scores[name] = 2 * right / (sum(map(bool, answers)) + sum(map(bool, truths)))
    return Figures(scores, fmean(len(rows) == 1 for rows in found), wrapper)


def _squeezed(text):
    return re.sub(r"[\W_]", "", text.lower())
