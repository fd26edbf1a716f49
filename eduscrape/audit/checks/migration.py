"""Tags that the section does not list, as a plan: what to move, what to rename, and what is merely left over.

Runs after the check of presence. Where an old tag explains a missing one, that finding says what to do.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain

from eduscrape.audit.context import AuditContext
from eduscrape.audit.findings import FindingDraft
from eduscrape.audit.migration import moves, place_in_neighbours, successors
from eduscrape.audit.score import credit
from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import words
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.extract.marks import Mark, encloses

_MAX_LISTED_NAMES = 50
_LONGEST_NAME = 100
_SAMPLED_MARKS = 5
#: So many leftover names show that the page was marked up by an old edition of the rules.
_FEWEST_OF_AN_EDITION = 10
#: The marks of each name.
Groups = dict[str, list[Mark]]


def check_migration(context: AuditContext) -> None:
    leftovers: Groups = {}
    unknown: Groups = {}
    by_homes: dict[tuple[str, ...], Groups] = defaultdict(dict)
    for name, marks in _unlisted_by_name(context).items():
        standing = marks[0].meaning.standing
        present_name = successors(context.catalogue).get(name, name)
        homes = _other_homes(context, present_name)
        if standing == "unknown":
            unknown[name[:_LONGEST_NAME]] = marks
        elif standing == "upcoming":
            _report_upcoming(context, name, marks)
        elif present_name != name and _needs_renaming(context, present_name, marks):
            _advise_renaming(context, name, present_name, marks)
        elif standing == "current" and _is_in_its_place(context, name, marks):
            continue
        elif homes and _needs_moving(context, present_name, homes, marks):
            by_homes[homes][name] = marks
        else:
            leftovers[name] = marks

    for homes, groups in by_homes.items():
        _advise_moving(context, homes, groups)
    # Amid the tags of an old edition, a name that is like none of today's is one more leftover.
    if len(leftovers.keys() - words("markup.furniture_tags")) >= _FEWEST_OF_AN_EDITION:
        leftovers |= unknown
        unknown = {}
    _report_leftovers(context, leftovers)
    if unknown:
        _report_tag_list(context, "unknown-tag", unknown, version=context.catalogue.version)


def check_former_places(context: AuditContext) -> None:
    """Point the findings of absence to the sections in which older editions asked for those tags."""
    whole_section = context.findings.get("section-missing") or context.findings.get("no-markup")
    for entry in context.section.entries.values():
        finding = whole_section or context.findings.get("tag-missing", entry.pair)
        if entry.parent or not finding or finding.params.get("variant") == "renamed":
            continue
        found = place_in_neighbours(entry.tag, context.pages.neighbours, context.catalogue)
        if found:
            source, name, example = found
            change = _name_change(name, entry.tag)
            address = standard_address("", source)
            if whole_section:
                finding.params.setdefault("movable", []).append(f"{change} ({address})")
            else:
                finding.params |= {"variant": "moved", "source": address, "change": change}
                finding.examples.clear()
            finding.add_occurrence(example, count=0)
        elif not whole_section and (unchecked := _unchecked_sources(context, entry.tag)):
            finding.params["formerly_in"] = unchecked


def _unlisted_by_name(context: AuditContext) -> Groups:
    by_name: Groups = defaultdict(list)
    for mark in context.marks.unlisted:
        name = mark.written if mark.meaning.standing == "unknown" else mark.meaning.name
        by_name[name].append(mark)
    return by_name


def _other_homes(context: AuditContext, name: str) -> tuple[str, ...]:
    """Return the ids of the other sections that list the tag."""
    return tuple(home for home in context.catalogue.sections_listing((None, name)) if home != context.section.id)


def _unchecked_sources(context: AuditContext, name: str) -> list[str]:
    """Return the addresses of the tag's former sections that this run did not read."""
    addresses = []
    for move in moves(context.catalogue):
        if (move.tag, move.target) == (name, context.section.id) and move.source not in context.pages.neighbours:
            addresses.append(standard_address("", move.source))
    return addresses


def _name_change(old: str, new: str) -> str:
    return old if old == new else f"{old} → {new}"


def _report_upcoming(context: AuditContext, name: str, marks: Sequence[Mark]) -> None:
    version = version_changes(context.catalogue).upcoming[name]
    finding = context.findings.get_or_create("unknown-tag", (None, name), variant="upcoming", version=version)
    _add_occurrences(finding, [marks])


def _needs_renaming(context: AuditContext, successor: str, marks: Sequence[Mark]) -> bool:
    """Return whether the robot would find more under the new name than it finds now."""
    if successor in context.section.rows:
        return successor not in context.marks.rows or not all(declares_absence(mark.tag.text) for mark in marks)
    used = filter(context.profile.uses, context.section.entries.values())
    entries = [entry for entry in used if entry.tag == successor]
    return bool(entries) and not any(credit(entry, context.marks) for entry in entries)


def _advise_renaming(context: AuditContext, name: str, successor: str, marks: Sequence[Mark]) -> None:
    params = {"variant": "renamed", "old": name, "version": version_changes(context.catalogue).dropped.get(name)}
    missing = context.findings.get("tag-missing", (None, successor))
    if missing and "old" not in missing.params:
        missing.params |= params
        missing.examples.clear()
        for mark in marks:
            missing.add_occurrence(mark.tag, count=0)
    else:
        html = f'<{marks[0].tag.element} itemprop="{successor}">'
        finding = context.findings.get_or_create("obsolete-tag", (None, name), successor=successor, html=html, **params)
        _add_occurrences(finding, [marks])


def _is_in_its_place(context: AuditContext, name: str, marks: Sequence[Mark]) -> bool:
    """Return whether the tag is for search engines, or for another section that this same page serves."""
    if name in words("markup.schema_org_tags"):
        return True
    url = context.pages.fetched[0].url.lower()
    for section in context.catalogue.sections.values():
        if section is not context.section and name in section.names and standard_address("", section.id).lower() in url:
            return True
    marked_url = marks[0].tag.content.url
    return any(name in tags and tags[name]["url"] == marked_url for tags in context.pages.neighbours.values())


def _needs_moving(context: AuditContext, name: str, homes: Iterable[str], marks: Sequence[Mark]) -> bool:
    if name in context.section.names or any(name in context.pages.neighbours.get(home, ()) for home in homes):
        return False
    was_asked_for_here = (context.section.id, (None, name)) in version_changes(context.catalogue).removed
    # Inside one of this section's records, such as a branch, a borrowed tag describes that record.
    return was_asked_for_here or not all(_is_in_a_record(context, mark) for mark in marks[:_SAMPLED_MARKS])


def _is_in_a_record(context: AuditContext, mark: Mark) -> bool:
    return any(encloses(row.cell, mark.tag) for row in chain.from_iterable(context.marks.rows.values()))


def _advise_moving(context: AuditContext, homes: Iterable[str], groups: Groups) -> None:
    renamed = successors(context.catalogue)
    version = _version_that_removed(context, groups)
    finding = context.findings.get_or_create(
        "obsolete-tag" if version else "wrong-section",
        (None, next(iter(groups))),
        variant="block",
        tags=[_name_change(name, renamed.get(name, name)) for name in groups],
        source=standard_address("", context.section.id),
        addresses=[standard_address("", home) for home in homes],
        **({"version": version} if version else {}),
    )
    _add_occurrences(finding, groups.values())


def _version_that_removed(context: AuditContext, names: Iterable[str]) -> str | None:
    """Return the version of the rules that took the first of these tags out of the section, if any did."""
    changes = version_changes(context.catalogue)
    for name in names:
        if version := changes.removed.get((context.section.id, (None, name))) or changes.dropped.get(name):
            return version
    return None


def _report_leftovers(context: AuditContext, groups: Groups) -> None:
    # The low-vision switch is on every page, and nothing is gained by unmarking it.
    names = [name for name in groups if name not in words("markup.furniture_tags")]
    if not names:
        return
    first = names[0]
    dropped = version_changes(context.catalogue).dropped
    if len(names) == 1 and groups[first][0].heads_table:
        finding = context.findings.get_or_create("obsolete-tag", (None, first), variant="table")
        _add_occurrences(finding, [groups[first]])
    elif len(groups) == 1 and first in dropped:
        _report_tag_list(context, "obsolete-tag", groups, version=dropped[first])
    else:
        _report_several_leftovers(context, groups)


def _report_several_leftovers(context: AuditContext, groups: Groups) -> None:
    is_obsolete = _version_that_removed(context, groups) or any(marks[0].heads_table for marks in groups.values())
    listed: Groups = {}
    for name, marks in groups.items():
        if name in context.section.names:  # An old row tag may share its name with a present field, which must stay.
            listed[f'<{marks[0].tag.element} itemprop="{name}">'] = marks
        else:
            listed[name] = marks
    _report_tag_list(context, "obsolete-tag" if is_obsolete else "wrong-section", listed, variant="list")


def _report_tag_list(context: AuditContext, code: str, groups: Groups, **params: str) -> None:
    """Make one finding for all the names. It is about a tag only if there is just one."""
    names = list(groups)[:_MAX_LISTED_NAMES]
    subject = None
    if len(names) == 1:
        subject = names[0]
    else:
        params["variant"] = "list"
    finding = context.findings.get_or_create(code, (None, subject), tags=names, **params)
    _add_occurrences(finding, groups.values())


def _add_occurrences(finding: FindingDraft, groups: Collection[Sequence[Mark]]) -> None:
    """Add one place of each name before a second of any."""
    for marks in groups:
        finding.add_occurrence(marks[0].tag)
    for marks in groups:
        for mark in marks[1:]:
            finding.add_occurrence(mark.tag)
