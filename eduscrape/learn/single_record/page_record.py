"""Placing every field in the one record of a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import samples_of, select
from eduscrape.learn.groups import is_data_attribute
from eduscrape.learn.known import KnownValues, comparison_key
from eduscrape.learn.single_record.field_choice import Choice, choose
from eduscrape.learn.single_record.field_rules import as_one_xpath, as_xpaths, checked_rule, field_rules
from eduscrape.learn.single_record.repeated_spots import mark_lists
from eduscrape.learn.single_record.series import find_series
from eduscrape.learn.single_record.spots import read_pages
from eduscrape.learn.single_record.value_shapes import Sample
from eduscrape.learn.single_record.weighing import Claim, Scales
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
        attributes = {
            (str(element.tag), name)
            for page in self.pages
            for element in page.extents
            for name, value in element.items()
            if is_data_attribute(name) and comparison_key(value) in self.known.index
        }
        for page in self.pages:
            page.find_spots(max(_LONGEST_VALUE, 2 * longest), attributes)
            mark_lists(page)
        series = find_series(self.pages, self.known)
        background = Sample({run.text for page in self.pages for run in page.runs})
        self.scales = {name: Scales(name, values, self.known, background) for name, values in self.values.items()}
        #: Each field's claims, the best first.
        self.claims = {
            name: sorted(map(scales.weigh, series), key=lambda claim: -claim.weight)
            for name, scales in self.scales.items()
        }

    @cached_property
    def choice(self) -> Choice:
        return choose({name: [c for c in claims if c.is_tenable] for name, claims in self.claims.items()})

    def wrapper(self) -> Wrapper:
        fields, paths = {}, {}
        for name, claim in self.choice.chosen.items():
            rules = field_rules(claim, self.claims[name], self.scales[name])
            paths[name] = as_one_xpath(rules)
            if selected := sum(len(select(root, paths[name])) for root in self.roots):
                matched = len(set(claim.matches.values()))
                fields[name] = FieldRule(
                    xpaths=as_xpaths(rules), matched=matched, selected=selected, evidence=claim.evidence
                )
        conflicts = [
            Conflict(fields=sorted(names), xpath=paths[names[0]], samples=self._samples(paths[names[0]]))
            for names in self.choice.disputes
        ]
        conflicts += (self._doubt(claim) for claim in self.choice.rivals.values())
        record = RecordRule(xpath=f"/{name_test(str(self.roots[0].tag))}", fields={n: paths[n] for n in fields})
        return Wrapper(
            fields=fields,
            records=[record] if fields else [],
            conflicts=conflicts,
            unmatched=[name for name in self.values if name not in fields],
        )

    def _doubt(self, rival: Claim) -> Conflict:
        [xpath] = as_xpaths([checked_rule(rival.series)])
        return Conflict(fields=[rival.field], xpath=xpath, samples=self._samples(xpath))

    def _samples(self, xpath: str) -> list[str]:
        return samples_of(node for root in self.roots for node in select(root, xpath))
