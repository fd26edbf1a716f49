"""Markup that a visitor or the robot cannot see."""

from eduscrape.audit.case import Case
from eduscrape.audit.values import State
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.markup.page import BuriedTag, Page

BURIED_CODES = {"comment": "commented-out", "script": "script-markup", "script_data": "script-markup"}


def check_visibility(case: Case) -> None:
    _check_hidden(case)
    for page in case.pages.read:
        if page.buried:
            _check_buried(case, page)


def _check_hidden(case: Case) -> None:
    for entry, values in case.values.items():
        hidden = [value for value in values if value.is_hidden and value.state is not State.EMPTY]
        if not hidden or entry.tag in words("markup.furniture_tags"):
            continue
        # Generators repeat a spanning cell in hidden ones. The visitor sees that value, so nothing is concealed.
        shown = {(id(value.tag.content), value.text) for value in values if not value.is_hidden}
        for value in hidden:
            if (id(value.tag.content), value.text) not in shown:
                case.about("hidden-markup", entry).note(value.tag)


def _check_buried(case: Case, page: Page) -> None:
    names = {(BURIED_CODES[buried.place], buried.name) for buried in page.buried}
    for buried in page.buried:
        code = BURIED_CODES[buried.place]
        entries = [entry for entry in case.section.entries.values() if entry.tag == buried.name]
        if any((code, entry.parent) in names for entry in entries):
            continue  # The finding about its row covers it.
        if entries and not _is_harmless(case, buried, entries):
            entry = min(entries, key=lambda entry: _is_live(case, entry))
            case.about(code, entry).note({"url": page.url, "line": buried.line, "snippet": buried.snippet})


def _is_harmless(case: Case, buried: BuriedTag, entries: list[Entry]) -> bool:
    """A framework's copy of what it has also rendered, or a widget's schema.org markup."""
    is_live = all(_is_live(case, entry) for entry in entries)
    return (is_live and buried.place == "script_data") or (
        buried.name in words("markup.schema_org_tags") and (is_live or all(entry.parent for entry in entries))
    )


def _is_live(case: Case, entry: Entry) -> bool:
    return bool(case.marks.rows.get(entry.tag) if entry.kind == "row" else case.values.get(entry))
