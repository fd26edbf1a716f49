"""What is not on the page in any form. No tag can mend that: the information has to be written."""

from collections.abc import Mapping

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example, place_example
from eduscrape.audit.samples import entries_html
from eduscrape.audit.verdict import Published
from eduscrape.catalogue.model import Entry, labels_of


def check_unpublished(context: AuditContext, published: Mapping[Entry, Published]) -> None:
    if not context.pages.can_be_scored or not context.pages.read:
        return
    items = {entry: said for entry, said in published.items() if entry.parent is None}
    _check_denials(context, items)
    lacking = [entry for entry, said in items.items() if said.reason == "nothing"]
    # Markup that an older edition put in another section has a finding of its own.
    stray = list(context.pages.elsewhere.values())
    lacking += [entry for entry, said in items.items() if said.reason == "elsewhere" and said.place in stray]
    if lacking and context.findings.get("no-markup"):
        _report_unpublished(context, lacking)
    for entry in lacking:
        _note_in_missing_tag(context, entry)


def _check_denials(context: AuditContext, items: Mapping[Entry, Published]) -> None:
    """Report what the page says is absent though it cannot be. A marked denial has its own finding."""
    marked = context.marks.standalone.keys() | context.marks.rows.keys()
    denied = [entry for entry, said in items.items() if said.reason == "cannot_be_absent" and entry.tag not in marked]
    tags = [entry.tag for entry in denied]
    for entry in denied:
        if place := items[entry].place:
            finding = context.findings.get_or_create("cannot-be-absent", tags=tags, items=labels_of(denied))
            finding.add_occurrence(place_example(place))


def _report_unpublished(context: AuditContext, lacking: list[Entry]) -> None:
    finding = context.findings.get_or_create(
        "not-published",
        tags=[entry.tag for entry in lacking],
        items=labels_of(lacking),
        html=entries_html(lacking, context.section, context.profile),
    )
    finding.add_occurrence(page_example(context.pages.fetched[0].url), len(lacking))


def _note_in_missing_tag(context: AuditContext, entry: Entry) -> None:
    """Say that it is not published in the finding that a partly marked section already has for the tag."""
    missing = context.findings.get("tag-missing", entry.pair)
    if not missing or "formerly_in" in missing.params:
        return
    if missing.params.get("variant") in (None, "required", "row"):
        missing.params["not_published"] = True
