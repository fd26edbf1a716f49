"""Whether the pages hold a list each, or one record each. A list of related products does not make a page a list."""

from eduscrape.learn.list_wrapper import PageLists
from eduscrape.learn.single_record.page_record import PageRecord
from eduscrape.learn.single_record.series import ENOUGH_PAGES
from eduscrape.learn.single_record.weighing import Claim

#: No page is about one thing and also has so many records of its kind.
_LONG_LIST = 300


def is_plainly_a_list(lists: PageLists) -> bool:
    """What can be told without weighing every place of every page."""
    most = lists.most_records()
    has_several_values = any(len(lists.values_found(name)) > 1 for name in lists.names)
    if len(lists.nodes.roots) == 1:
        return most > _LONG_LIST or (most > 1 and has_several_values and not _may_be_pairs(lists))
    return not lists.nodes.roots or (most > _LONG_LIST and all(map(lists.values_found, lists.names)))


def _may_be_pairs(lists: PageLists) -> bool:
    return any(len(set(found.paths.values())) == 1 for found in lists.lists)


def holds_one_record(record: PageRecord, lists: PageLists) -> bool:
    claims = record.choice.chosen
    alone = {name: claim for name, claim in claims.items() if not claim.series.is_in_list}
    listed = {name: values for name in lists.names if (values := lists.values_found(name))}
    if not alone or len(alone) < len(claims) - len(alone):
        return False
    # For each field, the share of the values in the lists that the one record has too.
    shares = {
        name: len(values.intersection(alone[name].matches.values())) / len(values) if name in alone else 0
        for name, values in listed.items()
    }
    explained = sum(share >= 2 / 3 for share in shares.values())
    if len(record.pages) < ENOUGH_PAGES:
        return explained == len(listed) and (lists.most_records() < 2 or _takes_the_lists_own_nodes(alone, lists))
    # Values that the user copied from a list, as of the staff under a department's head, ask for that list.
    copied = sum(share < 1 / 3 and len(listed[name]) * 2 > len(record.values[name]) for name, share in shares.items())
    if copied and copied * 2 >= len(listed):
        return False
    return not listed or explained * 2 > len(listed) or (len(alone) * 2 > len(claims) and _has_subject(record, alone))


def _has_subject(record: PageRecord, alone: dict[str, Claim]) -> bool:
    """Whether some field could well be what each page is about."""
    return any(
        (claim.series.is_subject or claim.series.share_in_title > 0.5) and claim.is_tenable
        for name, chosen in alone.items()
        for claim in record.claims[name]
        if claim.weight * 2 >= chosen.weight and not claim.series.is_in_list
    )


def _takes_the_lists_own_nodes(alone: dict[str, Claim], lists: PageLists) -> bool:
    """Whether the list is one of labelled pairs, rather than a real one beside a lone mention in a footer."""
    records = {record.element for found in lists.lists for record in found.examples}
    if len(lists.nodes.roots) > 1 and any(claim.series.share_in_title == 1 for claim in alone.values()):
        return True
    return all(
        claim.series.label and not records.isdisjoint((spot.element, *spot.element.iterancestors()))
        for claim in alone.values()
        if (spot := claim.series.example).setting.is_heading is False and claim.matches
    ) and any(claim.series.label for claim in alone.values())
