"""Tags that stand in the wrong place, or have no place in this version."""

from collections import defaultdict
from collections.abc import Iterator

from eduscrape.audit.case import Case
from eduscrape.audit.marks import Mark
from eduscrape.audit.rows import Row
from eduscrape.audit.score import real_rows
from eduscrape.audit.values import Value
from eduscrape.catalogue.history import history_of
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.navigation.addresses import standard_address

_MAX_UNKNOWN_NAMES = 50
_FEWEST_SCATTERED_ROWS = 3


def check_structure(case: Case) -> None:
    _check_strays(case)
    for name, tag, records in case.marks.crowded:
        finding = case.about("many-records-in-one-parent", _row_entry(case, name), records=0).note(tag)
        finding.params["records"] += records
    for name in case.marks.rows:
        for row in _scattered(real_rows(case.marks, name)):
            case.about("one-record-in-many-parents", _row_entry(case, name)).note(row.tag)
    unknown: set[str] = set()
    for mark in case.marks.unlisted:
        if mark.meaning.standing == "current":
            _check_misplaced(case, mark)
        elif mark.meaning.standing == "obsolete":
            version = history_of(case.catalogue).dropped[mark.written]
            case.findings.open("obsolete-tag", (None, mark.written), version=version).note(mark.tag)
        elif mark.written in unknown or len(unknown) < _MAX_UNKNOWN_NAMES:
            unknown.add(mark.written)
            later = history_of(case.catalogue).upcoming.get(mark.written)
            params = {"variant": "upcoming", "version": later} if later else {"version": case.catalogue.version}
            case.findings.open("unknown-tag", (None, mark.written[:100]), **params).note(mark.tag)


def _row_entry(case: Case, name: str) -> Entry:
    return next(entry for entry in case.section.entries.values() if entry.tag == name and entry.kind == "row")


def _check_strays(case: Case) -> None:
    by_row: dict[str, dict[Entry, list[Value]]] = defaultdict(dict)
    for (row, name), values in case.marks.strays.items():
        entry = case.section.entries[row, name]
        if row and case.profile.uses(entry) and not _is_other_use(case, entry, values):
            by_row[row][entry] = values
    for row, strays in by_row.items():
        if row not in case.marks.rows and len(strays) > 1:  # One cause: the row tag is absent.
            html, tags = case.sample(_row_entry(case, row)), [entry.tag for entry in strays]
            finding = case.about("outside-parent", next(iter(strays)), variant="no_row", tags=tags, html=html)
            for values in strays.values():
                finding.note(values[0].tag, count=len(values))
            continue
        for entry, values in strays.items():
            for value in values:
                case.about("outside-parent", entry).note(value.tag)


def _is_other_use(case: Case, entry: Entry, values: list[Value]) -> bool:
    """A phone in the footer, or a generator's own table row, is no field gone astray if every row has that field."""
    rows = real_rows(case.marks, entry.parent or "")
    looks_unrelated = entry.tag in words("markup.schema_org_tags") or all(v.tag.element == "tr" for v in values)
    return looks_unrelated and bool(rows) and not case.marks.stray_rows and all(entry.tag in row.fields for row in rows)


def _scattered(rows: list[Row]) -> Iterator[Row]:
    """The rows of a label-and-value table that has the row tag on every line: each holds one field, all different."""
    names = [name for row in rows for name in row.fields]
    if all(len(row.fields) <= 1 for row in rows) and len(set(names)) >= _FEWEST_SCATTERED_ROWS:
        yield from rows


def _check_misplaced(case: Case, mark: Mark) -> None:
    name, pair = mark.written, (mark.parent, mark.written)
    homes = case.catalogue.sections_listing(pair) or [s.id for s in case.catalogue.sections.values() if name in s.names]
    addresses = [standard_address("", section_id) for section_id in homes if section_id != case.section.id]
    if version := history_of(case.catalogue).removed.get((case.section.id, pair)):
        case.findings.open("obsolete-tag", pair, variant="moved", version=version, addresses=addresses).note(mark.tag)
    elif addresses and name not in words("markup.schema_org_tags") and not _serves_other_section(case, homes):
        case.findings.open("wrong-section", pair, addresses=addresses).note(mark.tag)


def _serves_other_section(case: Case, section_ids: list[str]) -> bool:
    """One page may serve two sections, and then the other's tags are where they should be."""
    own = case.pages.fetched[0]
    return any(standard_address("", section_id).lower() in own.url.lower() for section_id in section_ids)
