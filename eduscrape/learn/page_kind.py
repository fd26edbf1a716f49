"""Whether the pages hold a list each, or one record each. A list of related products does not make a page a list."""

from eduscrape.learn.dom import with_ancestors
from eduscrape.learn.list_wrapper import PageLists
from eduscrape.learn.single_record.page_record import PageRecord
from eduscrape.learn.single_record.scoring import Candidate
from eduscrape.learn.single_record.series import ENOUGH_PAGES

#: No page is about one thing and also has so many records of its kind.
_LONG_LIST = 300


def is_plainly_a_list(lists: PageLists) -> bool:
    """Return whether the pages hold lists, as far as that can be told without scoring every location."""
    most = lists.most_records()
    has_several_values = any(len(lists.values_found(name)) > 1 for name in lists.names)
    if len(lists.nodes.roots) == 1:
        return most > _LONG_LIST or (most > 1 and has_several_values and not _may_be_pairs(lists))
    return not lists.nodes.roots or (most > _LONG_LIST and all(map(lists.values_found, lists.names)))


def _may_be_pairs(lists: PageLists) -> bool:
    return any(len(set(found.paths.values())) == 1 for found in lists.lists)


def holds_one_record(record: PageRecord, lists: PageLists) -> bool:
    """Return whether one record a page explains the known values better than the lists do."""
    chosen = record.choice.chosen
    alone = {name: candidate for name, candidate in chosen.items() if not candidate.series.is_in_list}
    if not alone or len(alone) * 2 < len(chosen):
        return False
    shares = _shares_in_record(alone, lists)
    explained = sum(share >= 2 / 3 for share in shares.values())
    if len(record.pages) < ENOUGH_PAGES:
        return explained == len(shares) and (lists.most_records() < 2 or _is_list_of_pairs(alone, lists))
    if _were_copied_from_lists(shares, record, lists):
        return False
    if not shares or explained * 2 > len(shares):
        return True
    return len(alone) * 2 > len(chosen) and _has_subject(record, alone)


def _shares_in_record(alone: dict[str, Candidate], lists: PageLists) -> dict[str, float]:
    """Return, for each field with known values in the lists, the share of them that the one record has too."""
    shares = {}
    for name in lists.names:
        listed = lists.values_found(name)
        if listed:
            in_record = alone[name].matches.values() if name in alone else ()
            shares[name] = len(listed.intersection(in_record)) / len(listed)
    return shares


def _were_copied_from_lists(shares: dict[str, float], record: PageRecord, lists: PageLists) -> bool:
    """Return whether the known values come from a list, as of the staff under a department's head."""
    copied = 0
    for name, share in shares.items():
        if share < 1 / 3 and len(lists.values_found(name)) * 2 > len(record.values[name]):
            copied += 1
    return copied > 0 and copied * 2 >= len(shares)


def _has_subject(record: PageRecord, alone: dict[str, Candidate]) -> bool:
    """Return whether some field could well be what each page is about."""
    for name, chosen in alone.items():
        for candidate in record.candidates[name]:
            series = candidate.series
            if candidate.score * 2 < chosen.score or series.is_in_list:
                continue
            if (series.is_subject or series.share_in_title > 0.5) and candidate.is_sufficient:
                return True
    return False


def _is_list_of_pairs(alone: dict[str, Candidate], lists: PageLists) -> bool:
    """Return whether the list is one of labelled pairs, rather than a real one beside a lone mention in a footer."""
    if len(lists.nodes.roots) > 1 and any(candidate.series.share_in_title == 1 for candidate in alone.values()):
        return True
    records = {record.element for found in lists.lists for record in found.examples}
    for candidate in alone.values():
        location = candidate.series.example
        if location.context.is_heading or not candidate.matches:
            continue
        if not candidate.series.label or records.isdisjoint(with_ancestors(location.element)):
            return False
    return any(candidate.series.label for candidate in alone.values())
