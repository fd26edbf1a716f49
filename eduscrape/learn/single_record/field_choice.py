"""Which series each field takes, and which choices are too close to make without the user."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from eduscrape.learn.single_record.weighing import Claim

#: Claims that differ by less are in conflict.
_MARGIN = 1.0
#: Known values that weigh so much place a field by themselves.
_OWN_VALUES = 4
_SAME = 0.8


@dataclass
class Choice:
    chosen: dict[str, Claim] = field(default_factory=dict)
    #: Fields that claim one series, or that could as well have each other's.
    disputes: list[tuple[str, str]] = field(default_factory=list)
    #: For a field, a series with other values that is nearly as good.
    rivals: dict[str, Claim] = field(default_factory=dict)


def choose(claims: Mapping[str, Sequence[Claim]]) -> Choice:
    """The strongest claim is granted first. Each field's claims come best first."""
    choice = Choice()
    for claim in sorted((claim for own in claims.values() for claim in own), key=lambda claim: -claim.weight):
        if claim.field in choice.chosen:
            continue
        owner = _owner(claim, choice)
        # Known values of its own let a field share a series, unless it has about as good a one to go to.
        if owner is None or (
            claim.by_values >= _OWN_VALUES and not _has_free_equal(claim, claims[claim.field], choice)
        ):
            choice.chosen[claim.field] = claim
            choice.disputes += [(owner.field, claim.field)] if owner else []
    for one, other in combinations(choice.chosen.values(), 2):
        swapped = _weight_of(other, claims[one.field]) + _weight_of(one, claims[other.field])
        if swapped > one.weight + other.weight - _MARGIN and (one.field, other.field) not in choice.disputes:
            choice.disputes.append((one.field, other.field))
    for name, claim in choice.chosen.items():
        margin = _MARGIN if claim.by_values >= _OWN_VALUES else 1.5 * _MARGIN
        rivals = (c for c in claims[name] if c.weight > claim.weight - margin and _owner(c, choice) is None)
        if rival := next(
            (c for c in rivals if c.series.is_in_list <= claim.series.is_in_list and _differs(c, claim)), None
        ):
            choice.rivals[name] = rival
    choice.chosen = {name: choice.chosen[name] for name in claims if name in choice.chosen}
    return choice


def _is_same(one: Claim, other: Claim) -> bool:
    """Equal values are the same thing said twice, unless known values or a label place each where it is."""
    if one.series.example.start == other.series.example.start and one.series.cut == other.series.cut:
        return one.series.spots is other.series.spots or (one.series.agreement(other.series) or 0) >= _SAME
    is_placed = one.by_values >= _OWN_VALUES or one.by_label >= 2.5
    return not is_placed and (one.series.agreement(other.series) or 0) >= _SAME


def _owner(claim: Claim, choice: Choice) -> Claim | None:
    return next((c for c in choice.chosen.values() if c.field != claim.field and _is_same(claim, c)), None)


def _has_free_equal(claim: Claim, own: Sequence[Claim], choice: Choice) -> bool:
    return any(other.by_values * 2 >= claim.by_values and _owner(other, choice) is None for other in own)


def _weight_of(claim: Claim, among: Sequence[Claim]) -> float:
    return next((other.weight for other in among if other.series is claim.series), float("-inf"))


def _differs(one: Claim, other: Claim) -> bool:
    """Equal values leave nothing to settle, unless the pages are too few to show that they are always equal."""
    agreement = one.series.agreement(other.series)
    if agreement is None or agreement < _SAME:
        return agreement is not None
    is_elsewhere = one.series.example.end != other.series.example.end
    return len(one.series.pages) == 1 and is_elsewhere and bool(one.series.label and other.series.label)
