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
    if len(record.pages) >= ENOUGH_PAGES and _has_a_subject(alone, len(claims)):
        return True
    # Otherwise the one record must account for the known values about as well as the lists do.
    explained = {
        name
        for name, values in listed.items()
        if name in alone and len(values.intersection(alone[name].matches.values())) * 3 >= len(values) * 2
    }
    if len(record.pages) >= ENOUGH_PAGES:
        return len(explained) * 2 > len(listed) or not listed
    return explained == listed.keys() and (lists.most_records() < 2 or _takes_the_lists_own_nodes(alone, lists))


def _has_a_subject(alone: dict[str, Claim], placed: int) -> bool:
    """Whether a field names the page, and most others stand once beside it."""
    names_the_page = any(
        claim.series.share_in_title > 0.5 or (claim.series.example.setting.is_heading and not claim.series.is_constant)
        for claim in alone.values()
    )
    return names_the_page and len(alone) * 2 > placed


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
