"""A crawled site, read again with other weights than the shipped ones."""

from unittest.mock import patch

from eduscrape.audit.published import published_entries
from eduscrape.extract.records import extract_records
from eduscrape.unmarked.learned_records import learned_records
from eduscrape.unmarked.weights import Weights


def read_site(site, table):
    """Return as much of the site's section records as the scorer and the calibration need."""
    with patch("eduscrape.unmarked.section.shipped_weights", return_value=Weights.from_table(table)):
        return [_section_record(item) for item in site.items]


def _section_record(item):
    item.context = None  # An item keeps its last reading.
    context, learned = item.read_values()
    entries = published_entries(context, learned, {}) if item.pages.can_be_scored else {}
    checklist = [
        {"tag": entry.tag, "parent": entry.parent, "published": said.share}
        | {"state": said.state, "reason": said.reason, "confidence": said.confidence}
        for entry, said in entries.items()
    ]
    records = extract_records(context.marks, item.section) + learned_records(learned, item.section)
    return {"section": item.section.id, "records": records, "checklist": checklist}
