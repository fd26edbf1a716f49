"""What is not on the page in any form. No tag can mend that: the information has to be written."""

from collections.abc import Mapping

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example, place_example
from eduscrape.audit.published import Published
from eduscrape.audit.samples import entries_html
from eduscrape.catalogue.model import Entry, labels_of


def check_unpublished(context: AuditContext, published: Mapping[Entry, Published]) -> None:
    if not context.pages.can_be_scored or not context.pages.read:
        return
    items = {entry: said for entry, said in published.items() if entry.parent is None}
    _check_denials(context, {entry: said for entry, said in items.items() if said.reason == "cannot_be_absent"})
    lacking = [entry for entry, said in items.items() if said.reason == "nothing"]
    if lacking and context.findings.get("no-markup"):
        finding = context.findings.get_or_create(
            "not-published",
            tags=[entry.tag for entry in lacking],
            items=labels_of(lacking),
            html=entries_html(lacking, context.section, context.profile),
        )
        finding.add_occurrence(page_example(context.pages.fetched[0].url), len(lacking))
    for entry in lacking:  # Where a section has some markup, each has a finding already.
        missing = context.findings.get("tag-missing", entry.pair)
        if (
            missing
            and "formerly_in" not in missing.params
            and missing.params.get("variant") in (None, "required", "row")
        ):
            missing.params["not_published"] = True


def _check_denials(context: AuditContext, denied: Mapping[Entry, Published]) -> None:
    """A marked denial has its own finding, which carries the points."""
    marked = context.marks.standalone.keys() | context.marks.rows.keys()
    entries = [entry for entry in denied if entry.tag not in marked]
    for entry in entries:
        if place := denied[entry].place:
            finding = context.findings.get_or_create(
                "cannot-be-absent", tags=[one.tag for one in entries], items=labels_of(entries)
            )
            finding.add_occurrence(place_example(place))
