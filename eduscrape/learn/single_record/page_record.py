"""Placing every field in the one record of a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import count_selected, samples_of, select_in_all
from eduscrape.learn.groups import is_data_attribute
from eduscrape.learn.known import KnownValues, comparison_key
from eduscrape.learn.single_record.field_choice import Choice, choose
from eduscrape.learn.single_record.field_rules import as_one_xpath, as_xpaths, checked_rule, field_rules
from eduscrape.learn.single_record.locations import read_pages
from eduscrape.learn.single_record.repeated_locations import mark_lists
from eduscrape.learn.single_record.scoring import Candidate, FieldScorer
from eduscrape.learn.single_record.series import find_series
from eduscrape.learn.single_record.value_shapes import Sample
from eduscrape.learn.wrapper import Conflict, FieldRule, RecordRule, Wrapper
from eduscrape.learn.xpaths import name_test

_LONGEST_VALUE = 300


@dataclass
class PageRecord:
    roots: Sequence[Element]
    values: Mapping[str, Sequence[str]]
    known: KnownValues

    def __post_init__(self) -> None:
        self.pages = read_pages(self.roots, self.values)
        longest = max((len(value) for values in self.values.values() for value in values), default=0)
        attributes = self._attributes_with_known_values()
        for page in self.pages:
            page.find_locations(max(_LONGEST_VALUE, 2 * longest), attributes)
            mark_lists(page)
        series = find_series(self.pages, self.known)
        background = Sample({text_node.text for page in self.pages for text_node in page.text_nodes})
        self.scorers: dict[str, FieldScorer] = {}
        #: Each field's candidates, the best first.
        self.candidates: dict[str, list[Candidate]] = {}
        for name, values in self.values.items():
            self.scorers[name] = FieldScorer(name, values, self.known, background)
            self.candidates[name] = sorted(
                map(self.scorers[name].score, series), key=lambda candidate: -candidate.score
            )

    def _attributes_with_known_values(self) -> set[tuple[str, str]]:
        """Return the tag and the name of each attribute that holds a known value somewhere."""
        attributes = set()
        for page in self.pages:
            for element in page.extents:
                for name, value in element.items():
                    if is_data_attribute(name) and comparison_key(value) in self.known.index:
                        attributes.add((str(element.tag), name))
        return attributes

    @cached_property
    def choice(self) -> Choice:
        sufficient = {}
        for name, candidates in self.candidates.items():
            sufficient[name] = [candidate for candidate in candidates if candidate.is_sufficient]
        return choose(sufficient)

    def wrapper(self) -> Wrapper:
        fields, paths = {}, {}
        for name, candidate in self.choice.chosen.items():
            rules = field_rules(candidate, self.candidates[name], self.scorers[name])
            paths[name] = as_one_xpath(rules)
            selected = count_selected(self.roots, [paths[name]])
            if selected:
                matched = len(set(candidate.matches.values()))
                fields[name] = FieldRule(
                    xpaths=as_xpaths(rules), matched=matched, selected=selected, evidence=candidate.evidence
                )
        root_xpath = f"/{name_test(str(self.roots[0].tag))}"
        record = RecordRule(xpath=root_xpath, fields={name: paths[name] for name in fields})
        return Wrapper(
            fields=fields,
            records=[record] if fields else [],
            conflicts=self._conflicts(paths),
            unmatched=[name for name in self.values if name not in fields],
        )

    def _conflicts(self, paths: Mapping[str, str]) -> list[Conflict]:
        conflicts = [self._conflict(sorted(names), paths[names[0]]) for names in self.choice.disputes]
        for name, rival in self.choice.rivals.items():
            conflicts.append(self._conflict([name], as_one_xpath([checked_rule(rival.series)])))
        return conflicts

    def _conflict(self, names: list[str], xpath: str) -> Conflict:
        return Conflict(fields=names, xpath=xpath, samples=samples_of(select_in_all(self.roots, [xpath])))
