"""From a chosen series to its XPaths: checked on the pages, with fallbacks, and widened to a run of values."""

from collections.abc import Sequence
from typing import NamedTuple

from eduscrape.learn.dom import tag_of, text_of
from eduscrape.learn.extraction import joined_values, select
from eduscrape.learn.field_names import name_likeness
from eduscrape.learn.single_record.anchored_paths import NAMED
from eduscrape.learn.single_record.cuts import Cut
from eduscrape.learn.single_record.scoring import Candidate, FieldScorer
from eduscrape.learn.single_record.series import Series
from eduscrape.learn.xpaths import name_test

_MAX_FALLBACKS = 2
_PATHS_TRIED = 6


class Rule(NamedTuple):
    #: Selects nodes.
    xpath: str
    cut: Cut


def checked_rule(series: Series) -> Rule:
    """Return the firmest path that really gives the series. A path may also select nodes that were never locations."""
    best = Rule(series.paths[0].xpath, series.cut)
    fewest_errors = len(series.pages) + 1
    for path in series.paths[:_PATHS_TRIED]:
        for xpath in (path.xpath, f"({path.xpath})[1]"):
            rule = Rule(xpath, series.cut)
            errors = _errors(rule, series)
            if not errors:
                return rule
            if errors < fewest_errors:
                best, fewest_errors = rule, errors
    return best


def _errors(rule: Rule, series: Series) -> int:
    """Return on how many pages the rule does not give the series' value."""
    xpath = rule.cut.around(rule.xpath)
    errors = 0
    for number, page in enumerate(series.pages):
        if joined_values(select(page.root, xpath)) != series.values.get(number, ""):
            errors += 1
    return errors


def field_rules(candidate: Candidate, others: Sequence[Candidate], scorer: FieldScorer) -> list[Rule]:
    """Return the field's rule, and then those that are tried where it selects nothing."""
    first = checked_rule(candidate.series)
    rules = [_widened(first, candidate, scorer)]
    covered = set(candidate.series.values)
    for other in others:
        gained = other.series.values.keys() - covered
        if gained and len(rules) <= _MAX_FALLBACKS and _is_fallback(other, candidate, gained, scorer):
            rules.append(checked_rule(other.series))
            covered |= gained
    if len(rules) == 1 and (spare := _spare_rule(first, candidate.series)):
        rules.append(spare)
    return rules


def _is_fallback(other: Candidate, candidate: Candidate, gained: set[int], scorer: FieldScorer) -> bool:
    """Return whether ``other`` gives the same field on the ``gained`` pages, where the chosen series has nothing."""
    series, chosen = other.series, candidate.series
    if series.is_in_list or series.example.context.is_struck_out:
        return False
    agreement = series.agreement(chosen)
    if agreement is not None and agreement < 0.9:
        return False
    shared_pages = series.values.keys() & chosen.values.keys()
    has_firm_path = series.paths[0].fragility <= NAMED
    if len(shared_pages) >= 3 and has_firm_path:
        return not series.is_constant
    if gained <= other.matches.keys() and len(candidate.matches) * 2 > len(chosen.values):
        return has_firm_path or not shared_pages
    if shared_pages or not _is_named_alike(series, candidate):
        return False
    return scorer.shapes.likeness(series.values[page] for page in gained) > 0


def _is_named_alike(series: Series, candidate: Candidate) -> bool:
    """Return whether the series is labelled like the field or its chosen series, or has that one's id or class."""
    chosen = candidate.series
    if name_likeness(chosen.label, series.label) >= 0.6 or name_likeness(candidate.field, series.label) >= 0.6:
        return True
    has_same_name = bool(series.markup_names) and series.markup_names[:1] == chosen.markup_names[:1]
    return has_same_name and series.label == chosen.label


def _spare_rule(first: Rule, series: Series) -> Rule | None:
    """Return a second way to the same nodes, for pages to come. Never a position, which would select a neighbour."""
    if len(series.pages) < 2:
        return None
    anchor = first.xpath.lstrip("(").partition("]")[0]
    for path in series.paths[:_PATHS_TRIED]:
        if path.fragility > 0.5 or anchor in path.xpath or "text()" in path.xpath:
            continue
        rule = Rule(path.xpath, series.cut)
        if not _errors(rule, series):
            return rule
    return None


def _widened(rule: Rule, candidate: Candidate, scorer: FieldScorer) -> Rule:
    """Return a rule for all of several authors, where this one selects the first of a row of like elements."""
    series = candidate.series
    tag = tag_of(series.example.element)
    if any(series.cut) or series.example.attribute or tag not in ("a", "li", "span"):
        return rule
    further = _further_texts(series, tag)
    if not further or scorer.shapes.likeness(further) < scorer.shapes.likeness(series.values.values()) / 2:
        return rule
    return Rule(f"{rule.xpath}/ancestor-or-self::*[1]/../{name_test(tag)}", rule.cut)


def _further_texts(series: Series, tag: str) -> list[str]:
    """Return the texts of the like siblings after each value, or nothing if on some page they are not its fellows."""
    further: list[str] = []
    for number, location in series.locations.items():
        page, parent = series.pages[number], location.element.getparent()
        siblings = [] if parent is None else list(parent.iterchildren(tag))
        if siblings[:1] != [location.element]:
            return []
        if any(other.get("class") != location.element.get("class") for other in siblings):
            return []
        end = page.extents[siblings[-1]][1]
        if any(text_node.is_label and len(text_node.text) > 3 for text_node in page.text_nodes[location.end : end]):
            return []
        further += filter(None, map(text_of, siblings[1:]))
    return further


def as_xpaths(rules: Sequence[Rule]) -> list[str]:
    """Return an XPath for each rule, which selects nothing where an earlier one selects something."""
    xpaths = []
    earlier: list[str] = []
    for rule in rules:
        xpath = f"({rule.xpath})[not({' | '.join(earlier)})]" if earlier else rule.xpath
        xpaths.append(rule.cut.around(xpath))
        earlier.append(rule.xpath)
    return xpaths


def as_one_xpath(rules: Sequence[Rule]) -> str:
    xpaths = as_xpaths(rules)
    if len(rules) > 1 and any(any(rule.cut) for rule in rules):
        return f"concat({', '.join(xpaths)})"
    return " | ".join(xpaths)
