"""The evidence for and against a candidate being a target. Each feature returns a number from 0 to 1."""

import re
from collections.abc import Callable

from eduscrape.unmarked.candidates.candidate import Candidate
from eduscrape.unmarked.candidates.links import TitledLink
from eduscrape.unmarked.targets import Item, Kind, Target
from eduscrape.unmarked.text.sentences import promises, retells_law

Feature = Callable[[Candidate, Target], float]


def label(candidate: Candidate, target: Target) -> float:
    """Return whether the candidate's own label, column or title names the target."""
    return target.tag in candidate.named


def heading(candidate: Candidate, target: Target) -> float:
    """Return the nearness of a heading that mentions the target. A label is the nearest of all."""
    return label(candidate, target) or candidate.headed.get(target.tag, 0.0)


def statement(candidate: Candidate, target: Target) -> float:
    """Return whether the candidate's own words speak of the target."""
    return target.tag in candidate.stated


def resemblance(candidate: Candidate, target: Target) -> float:
    """Return how many of the target's words the candidate has. With a whole phrase it has all that it can."""
    return label(candidate, target) or statement(candidate, target) or candidate.resembles.get(target.tag, 0.0)


def shape(candidate: Candidate, target: Target) -> float:
    """Return how surely the candidate has a shape or a known value that tells this target from the others."""
    if candidate.form not in ("text", "link"):
        return candidate.evidence_of_shape if candidate.form != "value" or target.bare else 0.0
    if not isinstance(target, Item) or not target.pattern:
        return 0.0
    link = candidate.cell
    text = f"{link.text} {link.url}" if isinstance(link, TitledLink) else candidate.words
    return re.search(target.pattern, text, re.IGNORECASE) is not None


def position(candidate: Candidate, target: Target) -> float:
    """Return whether the candidate stands where the target is expected."""
    if candidate.form == "link" and isinstance(target, Item) and target.collects and target.tag in candidate.headed:
        return 1.0
    if candidate.form in ("link", "denial"):  # It is nearly all that the page has.
        return candidate.is_in_position and main(candidate, target)
    return candidate.is_in_position and (candidate.form != "value" or target.bare)


def main(candidate: Candidate, target: Target) -> float:
    """Return whether the target is what the whole section is about, and the candidate speaks of nothing else."""
    return target.main and not rival(candidate, target)


def telling(candidate: Candidate, target: Target) -> float:
    """Return whether a list has a field that few other lists have, or a name that is enough by itself."""
    if not isinstance(target, Kind):
        return 0.0
    if target.alone and candidate.evidence_of_shape:
        return 1.0
    return len(candidate.fields) > 1 and any(tag in candidate.fields for tag in target.telling)


def regularity(candidate: Candidate, target: Target) -> float:
    """Return how many of the candidate's neighbours in its list or slot look like the target."""
    return candidate.regularity


def buried(candidate: Candidate, target: Target) -> float:
    """Return how much a title says of something else before it names the target."""
    return candidate.named.get(target.tag, 0.0)


def rival(candidate: Candidate, target: Target) -> float:
    """Return how surely the candidate is said to be something else."""
    if candidate.form == "denial" and candidate.stated:  # Under a joint title, it may deny only one of the two.
        return target.tag not in candidate.stated
    if target.tag in candidate.named or target.tag in candidate.stated:
        return 0.0
    if candidate.named or candidate.stated:
        return 1.0
    return 0.5 if candidate.headed and target.tag not in candidate.headed else 0.0


def misfit(candidate: Candidate, target: Target) -> float:
    """Return whether a record's post or its list's title is not that of this kind."""
    return candidate.is_ruled_out


def promise(candidate: Candidate, target: Target) -> float:
    """Return whether it is filler, or a promise that the information will come."""
    return bool(candidate.words) and promises(candidate.words)


def law(candidate: Candidate, target: Target) -> float:
    """Return whether it retells the law, or links to a state's document where the institution's own is due."""
    if isinstance(link := candidate.cell, TitledLink):
        return link.is_law and not (isinstance(target, Item) and target.law)
    return any(map(retells_law, (candidate.words, *candidate.labels[:1])))


def party(candidate: Candidate, target: Target) -> float:
    """Return how surely it is about the founder or someone else."""
    return candidate.foreignness


def bare_title(candidate: Candidate, target: Target) -> float:
    """Return whether it only names a topic."""
    return candidate.is_title


#: The fitted weight of these cannot be below zero, and that of the others cannot be above it.
SUPPORTING = (label, heading, statement, resemblance, shape, position, main, telling, regularity)
OPPOSING = (buried, rival, misfit, promise, law, party, bare_title)
