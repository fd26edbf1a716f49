"""Tags that the section does not list, as a plan: what to move, what to rename, and what is merely left over.

Runs after the check of presence. Where an old tag explains a missing one, that finding says what to do.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from eduscrape.audit.case import Case
from eduscrape.audit.findings import Draft
from eduscrape.audit.migration import moves, successors
from eduscrape.audit.score import credit
from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import words
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.extract.marks import Mark, encloses

_MAX_LISTED_NAMES, _LONGEST_NAME = 50, 100
_SAMPLED_MARKS = 5
#: The marks of each name.
Groups = dict[str, list[Mark]]


def check_migration(case: Case) -> None:
    by_name: Groups = defaultdict(list)
    for mark in case.marks.unlisted:
        by_name[mark.written if mark.meaning.standing == "unknown" else mark.meaning.name].append(mark)

    leftovers: Groups = {}
    unknown: Groups = {}
    by_homes: dict[tuple[str, ...], Groups] = defaultdict(dict)
    for name, marks in by_name.items():
        standing, present_name = marks[0].meaning.standing, successors(case.catalogue).get(name, name)
        homes = tuple(home for home in case.catalogue.sections_listing((None, present_name)) if home != case.section.id)
        if standing == "unknown":
            unknown[name[:_LONGEST_NAME]] = marks
        elif standing == "upcoming":
            version = version_changes(case.catalogue).upcoming[name]
            _note(case.findings.open("unknown-tag", (None, name), variant="upcoming", version=version), [marks])
        elif present_name != name and _needs_renaming(case, present_name, marks):
            _advise_renaming(case, name, present_name, marks)
        elif standing == "current" and (name in words("markup.schema_org_tags") or _is_shared_page(case, name, marks)):
            continue
        elif homes and _needs_moving(case, present_name, homes, marks):
            by_homes[homes][name] = marks
        else:
            leftovers[name] = marks

    for homes, groups in by_homes.items():
        _advise_moving(case, homes, groups)
    _list_leftovers(case, leftovers)
    if unknown:
        _open_list(case, "unknown-tag", unknown, version=case.catalogue.version)


def check_former_places(case: Case) -> None:
    """Point the findings of absence to the sections in which older editions asked for those tags."""
    whole = case.findings.get("section-missing") or case.findings.get("no-markup")
    for entry in case.section.entries.values():
        finding = whole or case.findings.get("tag-missing", entry.pair)
        if entry.parent or not finding or finding.params.get("variant") == "renamed":
            continue
        names = [entry.tag, *(old for old, new in successors(case.catalogue).items() if new == entry.tag)]
        found = [(source, name) for source, tags in case.pages.neighbours.items() for name in names if name in tags]
        if found:
            source, name = found[0]
            change = name if name == entry.tag else f"{name} → {entry.tag}"
            address = standard_address("", source)
            if whole:
                finding.params.setdefault("movable", []).append(f"{change} ({address})")
            else:
                finding.params |= {"variant": "moved", "source": address, "change": change}
                finding.examples.clear()
            finding.note(case.pages.neighbours[source][name], count=0)
        elif not whole and (unchecked := _unchecked_sources(case, entry.tag)):
            finding.params["formerly_in"] = unchecked


def _unchecked_sources(case: Case, name: str) -> list[str]:
    sources = (move.source for move in moves(case.catalogue) if (move.tag, move.target) == (name, case.section.id))
    return [standard_address("", source) for source in sources if source not in case.pages.neighbours]


def _needs_renaming(case: Case, successor: str, marks: Sequence[Mark]) -> bool:
    """Whether the robot would find more under the new name than it finds now."""
    if successor in case.section.rows:
        return successor not in case.marks.rows or not all(declares_absence(mark.tag.text) for mark in marks)
    entries = [entry for entry in case.section.entries.values() if entry.tag == successor and case.profile.uses(entry)]
    return bool(entries) and not any(credit(entry, case.marks) for entry in entries)


def _advise_renaming(case: Case, name: str, successor: str, marks: Sequence[Mark]) -> None:
    params = {"variant": "renamed", "old": name, "version": version_changes(case.catalogue).dropped.get(name)}
    missing = case.findings.get("tag-missing", (None, successor))
    if missing and "old" not in missing.params:
        missing.params |= params
        missing.examples.clear()
        for mark in marks:
            missing.note(mark.tag, count=0)
    else:
        html = f'<{marks[0].tag.element} itemprop="{successor}">'
        _note(case.findings.open("obsolete-tag", (None, name), successor=successor, html=html, **params), [marks])


def _is_shared_page(case: Case, name: str, marks: Sequence[Mark]) -> bool:
    """One page may serve two sections, and then the other's tags are where they should be."""
    url, homes = case.pages.fetched[0].url.lower(), (s for s in case.catalogue.sections.values() if name in s.names)
    return any(standard_address("", s.id).lower() in url for s in homes if s is not case.section) or any(
        name in tags and tags[name]["url"] == marks[0].tag.content.url for tags in case.pages.neighbours.values()
    )


def _needs_moving(case: Case, name: str, homes: Iterable[str], marks: Sequence[Mark]) -> bool:
    if name in case.section.names or any(name in case.pages.neighbours.get(home, ()) for home in homes):
        return False
    # Inside one of this section's records, such as a branch, a borrowed tag describes that record.
    records = {row.cell for rows in case.marks.rows.values() for row in rows}
    was_asked_for = (case.section.id, (None, name)) in version_changes(case.catalogue).removed
    return was_asked_for or not all(any(encloses(row, mark.tag) for row in records) for mark in marks[:_SAMPLED_MARKS])


def _advise_moving(case: Case, homes: Iterable[str], groups: Groups) -> None:
    changes, renamed = version_changes(case.catalogue), successors(case.catalogue)
    versions = (changes.removed.get((case.section.id, (None, name))) or changes.dropped.get(name) for name in groups)
    version = next(filter(None, versions), None)
    finding = case.findings.open(
        "obsolete-tag" if version else "wrong-section",
        (None, next(iter(groups))),
        variant="block",
        tags=[f"{name} → {renamed[name]}" if name in renamed else name for name in groups],
        source=standard_address("", case.section.id),
        addresses=[standard_address("", home) for home in homes],
        **({"version": version} if version else {}),
    )
    _note(finding, groups.values())


def _list_leftovers(case: Case, groups: Groups) -> None:
    # The low-vision switch is on every page, and nothing is gained by unmarking it.
    names = [name for name in groups if name not in words("markup.furniture_tags")]
    if not names:
        return
    changes, first = version_changes(case.catalogue), names[0]
    if len(names) == 1 and groups[first][0].heads_table:
        _note(case.findings.open("obsolete-tag", (None, first), variant="table"), [groups[first]])
    elif len(groups) == 1 and first in changes.dropped:
        _open_list(case, "obsolete-tag", groups, version=changes.dropped[first])
    else:
        is_obsolete = any(
            name in changes.dropped or (case.section.id, (None, name)) in changes.removed or marks[0].heads_table
            for name, marks in groups.items()
        )
        # An old row tag may share its name with a present field, which must stay.
        listed = {
            f'<{marks[0].tag.element} itemprop="{name}">' if name in case.section.names else name: marks
            for name, marks in groups.items()
        }
        _open_list(case, "obsolete-tag" if is_obsolete else "wrong-section", listed, variant="list")


def _open_list(case: Case, code: str, groups: Groups, **params: str) -> None:
    """One finding for all the names. It is about a tag only if there is just one."""
    names = list(groups)[:_MAX_LISTED_NAMES]
    subject, params = (names[0], params) if len(names) == 1 else (None, params | {"variant": "list"})
    _note(case.findings.open(code, (None, subject), tags=names, **params), groups.values())


def _note(finding: Draft, groups: Iterable[Sequence[Mark]]) -> None:
    """Show one place of each name before a second of any."""
    groups = list(groups)
    for mark in [*(marks[0] for marks in groups), *(mark for marks in groups for mark in marks[1:])]:
        finding.note(mark.tag)
