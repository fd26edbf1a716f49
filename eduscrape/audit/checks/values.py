"""Values that are empty or filler, or are not of their tag's kind."""

from collections import defaultdict
from collections.abc import Mapping

from eduscrape.audit.context import AuditContext
from eduscrape.audit.findings import FindingDraft
from eduscrape.audit.score import real_rows
from eduscrape.catalogue.kinds import CHECKED_KINDS, fits_kind
from eduscrape.catalogue.model import Entry, labels_of
from eduscrape.extract.values import CREDITED, State, Value


def check_values(context: AuditContext) -> None:
    unfilled = {name for name in context.marks.rows if is_all_filler(context, name)}
    for name in sorted(unfilled):
        finding = context.get_or_create_finding("value-empty", context.row_entry(name), variant="filler_rows")
        for row in real_rows(context.marks, name):
            finding.add_occurrence(row.cell)

    misfits = {}
    for entry, values in context.values.items():
        if entry.parent in unfilled:
            continue
        for value in _lacking(context, entry, values):
            finding_for_lack(context, entry, value).add_occurrence(value.cell)
        if entry.kind in CHECKED_KINDS:
            misfits[entry] = [value for value in values if _is_misfit(entry, value)]
    _report_misfits(context, misfits)


def _is_misfit(entry: Entry, value: Value) -> bool:
    return value.state is State.FILLED and not fits_kind(entry.kind, value.text, value.hrefs)


def _report_misfits(context: AuditContext, misfits: Mapping[Entry, list[Value]]) -> None:
    for entries in _with_same_texts(context, misfits):
        first = entries[0]
        params: dict[str, object] = {}
        if len(entries) > 1:
            params = {"variant": "same_text", "tags": [entry.tag for entry in entries]}
        finding = context.get_or_create_finding("value-invalid", first, kind=first.kind, **params)
        for entry in entries:
            for value in misfits[entry]:
                finding.add_occurrence(value.cell)


def _with_same_texts(context: AuditContext, misfits: Mapping[Entry, list[Value]]) -> list[list[Entry]]:
    """Return the entries in groups. The same words in several fields of a record, as a pasted title, are one fault."""
    groups = defaultdict(list)
    for entry, values in misfits.items():
        if not values:
            continue
        # A finding that is already there says something else, which the other fields must not be filed under.
        is_alone = not entry.parent or context.findings.get("value-invalid", entry.pair)
        owner = entry if is_alone else entry.parent
        groups[owner, frozenset(value.text for value in values)].append(entry)
    return list(groups.values())


def is_all_filler(context: AuditContext, row_type: str) -> bool:
    """Return whether nobody filled the table in, which is one fault however many columns it has."""
    rows = real_rows(context.marks, row_type)
    return bool(rows) and all(row.is_filler for row in rows) and context.profile.uses(context.row_entry(row_type))


def finding_for_lack(context: AuditContext, entry: Entry, value: Value) -> FindingDraft:
    """Return the finding for a value that earns no credit."""
    if value.state in (State.FILLER, State.HEADING, State.CLOAKED):
        return context.get_or_create_finding("value-empty", entry, variant=value.state.name.lower())
    if value.state is State.CANNOT_BE_ABSENT and len(context.denied) > 1:  # They have one cause.
        return context.findings.get_or_create(
            "value-invalid",
            variant="denials",
            tags=[denied.tag for denied in context.denied],
            items=labels_of(context.denied),
        )
    if value.state is State.CANNOT_BE_ABSENT:
        return context.get_or_create_finding("value-invalid", context.denied[0], variant="cannot_be_absent")
    if value.state is State.EMPTY and value.cell.extras and (block := value.cell.extras.closed_by):
        html = f'<div itemprop="{entry.tag}"><{block}>…</{block}></div>'
        return context.get_or_create_finding("value-empty", entry, variant="closed_by_block", block=block, html=html)
    if value.state is State.EMPTY:
        return context.get_or_create_finding("value-empty", entry)
    return context.get_or_create_finding("value-invalid", entry, variant=value.state.name.lower())


def _lacking(context: AuditContext, entry: Entry, values: list[Value]) -> list[Value]:
    """Return the values to report for earning no credit."""
    lacking = [value for value in values if value.state not in CREDITED]
    if not lacking:
        return []
    if entry.parent is not None:
        return _lacking_in_rows(context, entry.parent, entry.tag)
    if len(lacking) == len(values):
        return lacking
    # Sites often mark both a heading and its value.
    return [value for value in lacking if value.state is not State.HEADING]


def _lacking_in_rows(context: AuditContext, row_type: str, tag: str) -> list[Value]:
    lacking = []
    for row in real_rows(context.marks, row_type):
        values = row.fields.get(tag)
        # An empty twin beside a filled one harms no row.
        if values and not any(value.state in CREDITED for value in values):
            lacking.append(values[0])
    return list(dict.fromkeys(lacking))
