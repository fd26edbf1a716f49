"""What is not on the page in any form. No tag can mend that: the information has to be written."""

from collections.abc import Mapping

from eduscrape.audit.context import AuditContext
from eduscrape.audit.disclosure import Published
from eduscrape.audit.examples import page_example
from eduscrape.audit.samples import entries_html
from eduscrape.catalogue.model import Entry


def check_unpublished(context: AuditContext, published: Mapping[Entry, Published]) -> None:
    lacking = [entry for entry, said in published.items() if entry.parent is None and said.state == "not_found"]
    if not lacking or not context.pages.can_be_scored or not context.pages.read:
        return
    if context.findings.get("no-markup"):
        finding = context.findings.get_or_create(
            "not-published",
            tags=[entry.tag for entry in lacking],
            items={lang: "; ".join(entry.label[lang] for entry in lacking) for lang in lacking[0].label},
            html=entries_html(lacking, context.section, context.profile),
        )
        finding.add_occurrence(page_example(context.pages.fetched[0].url), len(lacking))
    for entry in lacking:  # Where a section has some markup, each has a finding already.
        missing = context.findings.get("tag-missing", entry.pair)
        may_be_elsewhere = missing is None or not missing.params.keys().isdisjoint(("movable", "formerly_in"))
        if missing and not may_be_elsewhere and missing.params.get("variant") in (None, "required", "row"):
            missing.params["not_published"] = True
