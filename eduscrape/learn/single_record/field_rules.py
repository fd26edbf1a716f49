"""From a chosen series to its XPaths: checked on the pages, with fallbacks, and widened to a run of values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eduscrape.learn.dom import Element, tag_of, text_of
from eduscrape.learn.extraction import select, value_of
from eduscrape.learn.field_names import name_likeness
from eduscrape.learn.single_record.anchored_paths import NAMED
from eduscrape.learn.single_record.cuts import Cut
from eduscrape.learn.single_record.series import Series
from eduscrape.learn.single_record.weighing import Claim, Scales
from eduscrape.learn.xpaths import name_test

_MAX_FALLBACKS = 2
_PATHS_TRIED = 6


class Rule(NamedTuple):
    #: Selects nodes.
    xpath: str
    cut: Cut


def checked_rule(series: Series) -> Rule:
    """The firmest path that really gives the series. A path may also select nodes that were never spots."""
    best, fewest = Rule(series.paths[0].xpath, series.cut), len(series.pages) + 1
    for path in series.paths[:_PATHS_TRIED]:
        for xpath in (path.xpath, f"({path.xpath})[1]"):
            if (errors := _errors(rule := Rule(xpath, series.cut), series)) < fewest:
                best, fewest = rule, errors
            if not errors:
                return best
    return best


def _errors(rule: Rule, series: Series) -> int:
    return sum(_value(rule, page.root) != series.values.get(number, "") for number, page in enumerate(series.pages))


def _value(rule: Rule, root: Element) -> str:
    return "\n".join(filter(None, map(value_of, select(root, rule.cut.around(rule.xpath)))))


def field_rules(claim: Claim, others: Sequence[Claim], scales: Scales) -> list[Rule]:
    """The field's rule, and then those that are tried where it selects nothing."""
    series, first = claim.series, checked_rule(claim.series)
    rules, covered = [_widened(first, claim, scales)], set(series.values)
    for other in others:
        gained = other.series.values.keys() - covered
        if gained and len(rules) <= _MAX_FALLBACKS and _can_stand_in(other, claim, gained, scales):
            rules.append(checked_rule(other.series))
            covered |= gained
    if len(rules) == 1:
        rules += [rule for rule in _spare_rules(first, series) if not _errors(rule, series)][:1]
    return rules


def _can_stand_in(other: Claim, claim: Claim, gained: set[int], scales: Scales) -> bool:
    series, agreement = other.series, other.series.agreement(claim.series)
    if series.is_in_list or series.example.setting.is_struck_out or (agreement is not None and agreement < 0.9):
        return False
    if len(series.values.keys() & claim.series.values.keys()) >= 3 and series.paths[0].frailty <= NAMED:
        return not series.is_constant
    if gained <= other.matches.keys() and len(claim.matches) * 2 > len(claim.series.values):
        return series.paths[0].frailty <= NAMED or agreement is None
    is_named_alike = name_likeness(claim.series.label, series.label) >= 0.6 or bool(
        set(series.markup_names[:1]) & set(claim.series.markup_names[:1]) and series.label == claim.series.label
    )
    is_named = is_named_alike or name_likeness(claim.field, series.label) >= 0.6
    return is_named and agreement is None and scales.shapes.likeness(series.values[page] for page in gained) > 0


def _spare_rules(first: Rule, series: Series) -> Iterator[Rule]:
    """A second way to the same nodes, for pages to come. Never a position, which would select a neighbour."""
    anchor = first.xpath.lstrip("(").partition("]")[0]
    for path in series.paths[:_PATHS_TRIED]:
        if path.frailty <= 0.5 and anchor not in path.xpath and "text()" not in path.xpath and len(series.pages) > 1:
            yield Rule(path.xpath, series.cut)


def _widened(rule: Rule, claim: Claim, scales: Scales) -> Rule:
    """Take all of several authors, where the rule selects the first of a run of like elements."""
    series = claim.series
    tag = tag_of(series.example.element)
    if any(series.cut) or series.example.attribute or tag not in ("a", "li", "span"):
        return rule
    further: list[str] = []
    for number, spot in series.spots.items():
        page, parent = series.pages[number], spot.element.getparent()
        run = [] if parent is None else list(parent.iterchildren(tag))
        if run[:1] != [spot.element] or any(other.get("class") != run[0].get("class") for other in run):
            return rule
        if any(text.is_label and len(text.text) > 3 for text in page.runs[spot.end : page.extents[run[-1]][1]]):
            return rule
        further += filter(None, map(text_of, run[1:]))
    usual = scales.shapes.likeness(series.values.values())
    if not further or scales.shapes.likeness(further) < usual / 2:
        return rule
    return Rule(f"{rule.xpath}/ancestor-or-self::*[1]/../{name_test(tag)}", rule.cut)


def as_xpaths(rules: Sequence[Rule]) -> list[str]:
    """An XPath for each rule, which selects nothing where an earlier one selects something."""
    return [
        rule.cut.around(f"({rule.xpath})[not({' | '.join(r.xpath for r in rules[:n])})]" if n else rule.xpath)
        for n, rule in enumerate(rules)
    ]


def as_one_xpath(rules: Sequence[Rule]) -> str:
    xpaths = as_xpaths(rules)
    if len(rules) > 1 and any(any(rule.cut) for rule in rules):
        return f"concat({', '.join(xpaths)})"
    return " | ".join(xpaths)
