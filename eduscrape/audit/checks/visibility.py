"""Markup that a visitor or the robot cannot see."""

from eduscrape.audit.concealed_marks import tags_shown_on_demand
from eduscrape.audit.context import AuditContext
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.extract.values import State, Value
from eduscrape.markup.page import BuriedTag, Page

BURIED_CODES = {"comment": "commented-out", "script": "script-markup", "script_data": "script-markup"}
_FEWEST_IN_ONE_BLOCK = 2
_BLANK = (State.EMPTY, State.FILLER)


def check_visibility(context: AuditContext) -> None:
    _check_hidden(context)
    for page in context.pages.read:
        _check_buried(context, page)


def _check_hidden(context: AuditContext) -> None:
    concealed = _concealed_by_entry(context)
    if len(concealed) >= _FEWEST_IN_ONE_BLOCK:
        _report_hidden_block(context, concealed)
        return
    for entry, values in concealed.items():
        for value in values:
            context.get_or_create_finding("hidden-markup", entry).add_occurrence(value.cell)


def _concealed_by_entry(context: AuditContext) -> dict[Entry, list[Value]]:
    concealed = {}
    for entry, values in context.values.items():
        if hidden := _concealed(entry, values):
            concealed[entry] = hidden
    if not concealed:
        return {}
    shown_on_demand = tags_shown_on_demand(context.pages.fetched[0])
    return {entry: hidden for entry, hidden in concealed.items() if entry.tag not in shown_on_demand}


def _concealed(entry: Entry, values: list[Value]) -> list[Value]:
    """Return the hidden values whose text is not shown elsewhere on their page."""
    hidden = [value for value in values if value.is_hidden and value.state not in _BLANK]
    if not hidden or entry.tag in words("markup.furniture_tags"):
        return []
    # Generators repeat a spanning cell in hidden ones. The visitor sees that value, so nothing is concealed.
    shown = {(value.cell.content, value.text) for value in values if not value.is_hidden}
    return [value for value in hidden if (value.cell.content, value.text) not in shown]


def _report_hidden_block(context: AuditContext, concealed: dict[Entry, list[Value]]) -> None:
    """Make one finding for many hidden tags, since they have one cause: a block made for the robot alone."""
    parents = {entry.parent for entry in concealed}
    subject = parents.pop() if len(parents) == 1 else None
    finding = context.findings.get_or_create(
        "hidden-markup",
        (None, subject),
        variant="block",
        tags=list(dict.fromkeys(entry.tag for entry in concealed)),
        html=context.sample(next(iter(concealed))),
    )
    for values in concealed.values():
        finding.add_occurrence(values[0].cell, count=len(values))


def _check_buried(context: AuditContext, page: Page) -> None:
    names = {(BURIED_CODES[buried.place], buried.name) for buried in page.buried}
    for buried in page.buried:
        code = BURIED_CODES[buried.place]
        entries = [entry for entry in context.section.entries.values() if entry.tag == buried.name]
        if any((code, entry.parent) in names for entry in entries):
            continue  # The finding about its row covers it.
        if entries and not _is_harmless(context, buried, entries):
            unmarked_first = min(entries, key=lambda entry: _is_marked(context, entry))
            finding = context.get_or_create_finding(code, unmarked_first)
            finding.add_occurrence({"url": page.url, "line": buried.line, "snippet": buried.snippet})


def _is_harmless(context: AuditContext, buried: BuriedTag, entries: list[Entry]) -> bool:
    """Return whether it is a framework's copy of what it has also rendered, or a widget's schema.org markup."""
    is_live = all(_is_marked(context, entry) for entry in entries)
    if is_live and buried.place == "script_data":
        return True
    return buried.name in words("markup.schema_org_tags") and (is_live or all(entry.parent for entry in entries))


def _is_marked(context: AuditContext, entry: Entry) -> bool:
    if entry.kind == "row":
        return bool(context.marks.rows.get(entry.tag))
    return bool(context.values.get(entry))
