"""Values that are empty, or are not of their tag's kind."""

from eduscrape.audit.case import Case
from eduscrape.audit.findings import Draft
from eduscrape.audit.kinds import CHECKED_KINDS, fits_kind
from eduscrape.audit.score import real_rows
from eduscrape.audit.values import CREDITED, State, Value
from eduscrape.catalogue.model import Entry


def check_values(case: Case) -> None:
    for entry, values in case.values.items():
        for value in _lacking(case, entry, values):
            finding_for_lack(case, entry, value).note(value.tag)
        if entry.kind in CHECKED_KINDS:
            for value in values:
                if value.state is State.FILLED and not fits_kind(entry.kind, value.text, value.hrefs):
                    case.about("value-invalid", entry, kind=entry.kind).note(value.tag)


def finding_for_lack(case: Case, entry: Entry, value: Value) -> Draft:
    """The finding for a value that earns no credit."""
    if value.state is State.EMPTY:
        return case.about("value-empty", entry)
    return case.about("value-invalid", entry, variant=value.state.name.lower())


def _lacking(case: Case, entry: Entry, values: list[Value]) -> list[Value]:
    lacking = [value for value in values if value.state not in CREDITED]
    if not lacking or entry.parent is None:
        return lacking
    # An empty twin beside a filled one harms no row.
    cells = (row.fields.get(entry.tag, []) for row in real_rows(case.marks, entry.parent))
    return list(dict.fromkeys(cell[0] for cell in cells if cell and not any(v.state in CREDITED for v in cell)))
