"""Which series each field takes, and which choices are too close to make without the user."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations

from eduscrape.learn.single_record.scoring import Candidate

#: Candidates that differ by less are in conflict.
_MARGIN = 1.0
#: Known values that score so much place a field by themselves.
_OWN_VALUES = 4
_SAME = 0.8


@dataclass
class Choice:
    chosen: dict[str, Candidate] = field(default_factory=dict)
    #: Fields that take one series, or that could as well have each other's.
    disputes: list[tuple[str, str]] = field(default_factory=list)
    #: For a field, a series with other values that is nearly as good.
    rivals: dict[str, Candidate] = field(default_factory=dict)


def choose(candidates: Mapping[str, Sequence[Candidate]]) -> Choice:
    """Return a series for each field that can have one. Each field's candidates must come best first."""
    choice = Choice()
    _choose_greedily(candidates, choice)
    _add_swappable_fields(candidates, choice)
    for name, candidate in choice.chosen.items():
        if rival := _rival(candidate, candidates[name], choice):
            choice.rivals[name] = rival
    choice.chosen = {name: choice.chosen[name] for name in candidates if name in choice.chosen}
    return choice


def _choose_greedily(candidates: Mapping[str, Sequence[Candidate]], choice: Choice) -> None:
    for candidate in sorted(chain.from_iterable(candidates.values()), key=lambda candidate: -candidate.score):
        if candidate.field in choice.chosen:
            continue
        owner = _owner(candidate, choice)
        if owner is None:
            choice.chosen[candidate.field] = candidate
        # Known values of its own let a field share a series, unless it has about as good a one to go to.
        elif candidate.by_values >= _OWN_VALUES and not _has_free_equal(candidate, candidates[candidate.field], choice):
            choice.chosen[candidate.field] = candidate
            choice.disputes.append((owner.field, candidate.field))


def _add_swappable_fields(candidates: Mapping[str, Sequence[Candidate]], choice: Choice) -> None:
    """Note the pairs of fields that could as well have each other's series."""
    for one, other in combinations(choice.chosen.values(), 2):
        swapped = _score_of(other, candidates[one.field]) + _score_of(one, candidates[other.field])
        if swapped > one.score + other.score - _MARGIN and (one.field, other.field) not in choice.disputes:
            choice.disputes.append((one.field, other.field))


def _rival(chosen: Candidate, own: Sequence[Candidate], choice: Choice) -> Candidate | None:
    """Return the field's best free candidate that has other values and is nearly as good as the chosen one."""
    margin = _MARGIN if chosen.by_values >= _OWN_VALUES else 1.5 * _MARGIN
    for other in own:
        if other.score <= chosen.score - margin or _owner(other, choice):
            continue
        if other.series.is_in_list and not chosen.series.is_in_list:
            continue
        if _differs(other, chosen):
            return other
    return None


def _is_same(one: Candidate, other: Candidate) -> bool:
    """Return whether both are one thing. Equal values are, unless known values or a label place each where it is."""
    if one.series.example.start == other.series.example.start and one.series.cut == other.series.cut:
        return one.series.locations is other.series.locations or _agree(one, other)
    is_placed = one.by_values >= _OWN_VALUES or one.by_label >= 2.5
    return not is_placed and _agree(one, other)


def _agree(one: Candidate, other: Candidate) -> bool:
    return (one.series.agreement(other.series) or 0) >= _SAME


def _owner(candidate: Candidate, choice: Choice) -> Candidate | None:
    """Return the chosen candidate of another field that is the same thing."""
    for chosen in choice.chosen.values():
        if chosen.field != candidate.field and _is_same(candidate, chosen):
            return chosen
    return None


def _has_free_equal(candidate: Candidate, own: Sequence[Candidate], choice: Choice) -> bool:
    return any(other.by_values * 2 >= candidate.by_values and _owner(other, choice) is None for other in own)


def _score_of(candidate: Candidate, among: Sequence[Candidate]) -> float:
    """Return the score that another field, whose candidates are ``among``, gives to this one's series."""
    return next((other.score for other in among if other.series is candidate.series), float("-inf"))


def _differs(one: Candidate, other: Candidate) -> bool:
    """Return whether the choice between them matters."""
    agreement = one.series.agreement(other.series)
    if agreement is None:
        return False
    if agreement < _SAME:
        return True
    # One page cannot show that two labelled values are always equal.
    is_elsewhere = one.series.example.end != other.series.example.end
    return len(one.series.pages) == 1 and is_elsewhere and bool(one.series.label and other.series.label)
