from datetime import UTC, datetime
from typing import Any

from eduscrape import __version__
from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section import AuditResult, audit_section
from eduscrape.audit.section_pages import Fetched, LinkedDocument, SectionPages
from eduscrape.catalogue.profiles import built_in_profiles
from eduscrape.corrections.file import digests_of
from eduscrape.extract.marks import SectionMarks
from eduscrape.items import SectionItem
from eduscrape.markup.validation import Validated
from eduscrape.results.record import FORMAT, SCORING, SectionRecord
from eduscrape.unmarked.learned import Learned


class Finish:
    """Turn the item into the section record, which is plain data that any exporter can write."""

    def process_item(self, item: Any) -> Any:
        if not isinstance(item, SectionItem):
            return item
        item.pages.discard_sources()
        if item.failed:
            _replace_with_failure(item)
        record = _record(item)
        # The spider holds the item until it has its next one.
        item.tree, item.context, item.learned = None, None, Learned()
        return record


def _replace_with_failure(item: SectionItem) -> None:
    """Leave only a record of our failure, since half-made results could pass for faults of the site."""
    url = item.pages.fetched[0].url if item.pages.fetched else item.site.address
    documents: list[LinkedDocument] | None = None if item.pages.documents is None else []
    item.pages = SectionPages([Fetched(url, Outcome.INTERNAL_ERROR)], documents=documents)
    item.validated, item.records = None, []
    context = AuditContext(item.section, item.options.catalogue, item.site.profile, item.pages, SectionMarks())
    item.audit_result = audit_section(context, item.options.lang, Learned(), {})


def _record(item: SectionItem) -> SectionRecord:
    site, options, pages = item.site, item.options, item.pages
    validated, audit_result = item.validated or Validated({}, {}), item.audit_result or AuditResult()
    record: SectionRecord = {
        "format": FORMAT,
        "site": item.site.address,
        "site_id": site.id,
        "name": site.name,
        "group": site.group,
        "extra": site.extra,
        "section": item.section.id,
        "catalogue": options.catalogue.version,
        "profile": site.profile.name,
        "profile_detected": site.is_profile_detected,
        "run_id": options.run_id,
        "links": options.links,
        "run_sections": list(options.section_ids),
        "tool_version": __version__,
        "scoring": SCORING,
        "checked_at": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "status": pages.status,
        "url": pages.fetched[0].url if pages.read else None,
        "score": audit_result.score,
        "disclosure": audit_result.disclosure,
        "disclosure_max": audit_result.disclosure_max,
        "fixable": None if audit_result.score is None else item.fixable,
        "values": audit_result.values,
        "pages": [fetched.entry() for fetched in pages.fetched],
        "subpages": [fetched.entry() for fetched in pages.subpages],
        "tags": [{"tag": tag, "parent": parent, "count": count} for (parent, tag), count in validated.recorded.items()],
        "skipped": [
            {"tag": tag, "parent": parent, "count": count, "reason": reason}
            for (parent, tag), (count, reason) in validated.skipped.items()
        ],
        "checklist": audit_result.checklist,
        "findings": audit_result.findings,
        "with_records": options.with_records,
        "records": item.records,
    }
    _add_optional_fields(record, item)
    return record


def _add_optional_fields(record: SectionRecord, item: SectionItem) -> None:
    site, options, pages = item.site, item.options, item.pages
    if pages.documents is not None:
        record["documents"] = [document.entry() for document in pages.documents]
    if site.profile.is_guess:
        record["profile_unknown"] = True
    if site.profile.source not in ("", *built_in_profiles()):
        record["profile_file"] = site.profile.source
    if pages.required_links and len(options.section_ids) == len(options.catalogue.sections):
        record["site_checked"] = True
    if options.render != "off":
        record["drawn_pages"] = [f.entry() | {"outcome": drawing.outcome.value} for f, drawing in pages.drawings]
    if options.run_list:
        record["run_list"] = options.run_list
    if options.catalogue_file:
        record["catalogue_file"] = options.catalogue_file
    if item.corrections and options.corrections_file:
        record["corrections_file"] = options.corrections_file
        record["corrected"] = digests_of(item.corrections)
