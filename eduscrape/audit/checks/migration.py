"""Tags that the section does not list, as a plan: what to move, what to rename, and what is merely left over.

Runs after the check of presence. Where an old tag explains a missing one, that finding says what to do.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from eduscrape.audit.context import AuditContext
from eduscrape.audit.findings import FindingDraft
from eduscrape.audit.migration import moves, place_in_neighbours, successors
from eduscrape.audit.score import credit
from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import words
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.extract.marks import Mark, encloses

_MAX_LISTED_NAMES, _LONGEST_NAME = 50, 100
_SAMPLED_MARKS, _FEWEST_OF_AN_EDITION = 5, 10
#: The marks of each name.
Groups = dict[str, list[Mark]]


def check_migration(context: AuditContext) -> None:
    by_name: Groups = defaultdict(list)
    for mark in context.marks.unlisted:
        by_name[mark.written if mark.meaning.standing == "unknown" else mark.meaning.name].append(mark)

    leftovers: Groups = {}
    unknown: Groups = {}
    by_homes: dict[tuple[str, ...], Groups] = defaultdict(dict)
    for name, marks in by_name.items():
        standing, present_name = marks[0].meaning.standing, successors(context.catalogue).get(name, name)
        homes = tuple(
            home for home in context.catalogue.sections_listing((None, present_name)) if home != context.section.id
        )
        if standing == "unknown":
            unknown[name[:_LONGEST_NAME]] = marks
        elif standing == "upcoming":
            version = version_changes(context.catalogue).upcoming[name]
            _note(
                context.findings.get_or_create("unknown-tag", (None, name), variant="upcoming", version=version),
                [marks],
            )
        elif present_name != name and _needs_renaming(context, present_name, marks):
            _advise_renaming(context, name, present_name, marks)
        elif standing == "current" and (
            name in words("markup.schema_org_tags") or _is_shared_page(context, name, marks)
        ):
            continue
        elif homes and _needs_moving(context, present_name, homes, marks):
            by_homes[homes][name] = marks
        else:
            leftovers[name] = marks

    for homes, groups in by_homes.items():
        _advise_moving(context, homes, groups)
    # Amid the tags of an old edition, a name that is like none of today's is one more leftover.
    if len(leftovers.keys() - words("markup.furniture_tags")) >= _FEWEST_OF_AN_EDITION:
        leftovers, unknown = leftovers | unknown, {}
    _list_leftovers(context, leftovers)
    if unknown:
        _report_tag_list(context, "unknown-tag", unknown, version=context.catalogue.version)


def check_former_places(context: AuditContext) -> None:
    """Point the findings of absence to the sections in which older editions asked for those tags."""
    whole = context.findings.get("section-missing") or context.findings.get("no-markup")
    for entry in context.section.entries.values():
        finding = whole or context.findings.get("tag-missing", entry.pair)
        if entry.parent or not finding or finding.params.get("variant") == "renamed":
            continue
        if found := place_in_neighbours(entry.tag, context.pages.neighbours, context.catalogue):
            source, name, example = found
            change = name if name == entry.tag else f"{name} → {entry.tag}"
            address = standard_address("", source)
            if whole:
                finding.params.setdefault("movable", []).append(f"{change} ({address})")
            else:
                finding.params |= {"variant": "moved", "source": address, "change": change}
                finding.examples.clear()
            finding.add_occurrence(example, count=0)
        elif not whole and (unchecked := _unchecked_sources(context, entry.tag)):
            finding.params["formerly_in"] = unchecked


def _unchecked_sources(context: AuditContext, name: str) -> list[str]:
    sources = (
        move.source for move in moves(context.catalogue) if (move.tag, move.target) == (name, context.section.id)
    )
    return [standard_address("", source) for source in sources if source not in context.pages.neighbours]


def _needs_renaming(context: AuditContext, successor: str, marks: Sequence[Mark]) -> bool:
    """Whether the robot would find more under the new name than it finds now."""
    if successor in context.section.rows:
        return successor not in context.marks.rows or not all(declares_absence(mark.tag.text) for mark in marks)
    entries = [
        entry for entry in context.section.entries.values() if entry.tag == successor and context.profile.uses(entry)
    ]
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
        _note(
            context.findings.get_or_create("obsolete-tag", (None, name), successor=successor, html=html, **params),
            [marks],
        )


def _is_shared_page(context: AuditContext, name: str, marks: Sequence[Mark]) -> bool:
    """One page may serve two sections, and then the other's tags are where they should be."""
    url, homes = (
        context.pages.fetched[0].url.lower(),
        (s for s in context.catalogue.sections.values() if name in s.names),
    )
    return any(standard_address("", s.id).lower() in url for s in homes if s is not context.section) or any(
        name in tags and tags[name]["url"] == marks[0].tag.content.url for tags in context.pages.neighbours.values()
    )


def _needs_moving(context: AuditContext, name: str, homes: Iterable[str], marks: Sequence[Mark]) -> bool:
    if name in context.section.names or any(name in context.pages.neighbours.get(home, ()) for home in homes):
        return False
    # Inside one of this section's records, such as a branch, a borrowed tag describes that record.
    records = {row.cell for rows in context.marks.rows.values() for row in rows}
    was_asked_for = (context.section.id, (None, name)) in version_changes(context.catalogue).removed
    return was_asked_for or not all(any(encloses(row, mark.tag) for row in records) for mark in marks[:_SAMPLED_MARKS])


def _advise_moving(context: AuditContext, homes: Iterable[str], groups: Groups) -> None:
    changes, renamed = version_changes(context.catalogue), successors(context.catalogue)
    versions = (changes.removed.get((context.section.id, (None, name))) or changes.dropped.get(name) for name in groups)
    version = next(filter(None, versions), None)
    finding = context.findings.get_or_create(
        "obsolete-tag" if version else "wrong-section",
        (None, next(iter(groups))),
        variant="block",
        tags=[f"{name} → {renamed[name]}" if name in renamed else name for name in groups],
        source=standard_address("", context.section.id),
        addresses=[standard_address("", home) for home in homes],
        **({"version": version} if version else {}),
    )
    _note(finding, groups.values())


def _list_leftovers(context: AuditContext, groups: Groups) -> None:
    # The low-vision switch is on every page, and nothing is gained by unmarking it.
    names = [name for name in groups if name not in words("markup.furniture_tags")]
    if not names:
        return
    changes, first = version_changes(context.catalogue), names[0]
    if len(names) == 1 and groups[first][0].heads_table:
        _note(context.findings.get_or_create("obsolete-tag", (None, first), variant="table"), [groups[first]])
    elif len(groups) == 1 and first in changes.dropped:
        _report_tag_list(context, "obsolete-tag", groups, version=changes.dropped[first])
    else:
        is_obsolete = any(
            name in changes.dropped or (context.section.id, (None, name)) in changes.removed or marks[0].heads_table
            for name, marks in groups.items()
        )
        # An old row tag may share its name with a present field, which must stay.
        listed = {
            f'<{marks[0].tag.element} itemprop="{name}">' if name in context.section.names else name: marks
            for name, marks in groups.items()
        }
        _report_tag_list(context, "obsolete-tag" if is_obsolete else "wrong-section", listed, variant="list")


def _report_tag_list(context: AuditContext, code: str, groups: Groups, **params: str) -> None:
    """One finding for all the names. It is about a tag only if there is just one."""
    names = list(groups)[:_MAX_LISTED_NAMES]
    subject, params = (names[0], params) if len(names) == 1 else (None, params | {"variant": "list"})
    _note(context.findings.get_or_create(code, (None, subject), tags=names, **params), groups.values())


def _note(finding: FindingDraft, groups: Iterable[Sequence[Mark]]) -> None:
    """Show one place of each name before a second of any."""
    groups = list(groups)
    for mark in [*(marks[0] for marks in groups), *(mark for marks in groups for mark in marks[1:])]:
        finding.add_occurrence(mark.tag)
