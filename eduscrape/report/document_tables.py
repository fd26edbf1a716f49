"""A section's documents in words, for the site's report and the workbook."""

from typing import NamedTuple

from eduscrape.audit.record_parts import DocumentEntry
from eduscrape.audit.wording import messages, word_outcome
from eduscrape.report.formatting import tag_label
from eduscrape.results.record import SectionRecord


class DocumentRow(NamedTuple):
    """None stands for what is not known."""

    site: str
    section: str
    tag: str | None
    item: str | None
    url: str
    outcome: str
    format: str | None
    bytes: int | None
    text: str | None
    signature: str | None
    sha256: str | None


def document_row(document: DocumentEntry, record: SectionRecord, lang: str) -> DocumentRow:
    texts, tag, outcome = messages(lang)["documents"], document["tag"], document["outcome"]
    return DocumentRow(
        record["site"],
        record["section"],
        tag,
        tag and tag_label(tag, lang, record["catalogue"]),
        document["url"],
        texts["outcomes"].get(outcome) or word_outcome(outcome, None, lang),
        document["format"],
        document["bytes"],
        {True: texts["text"]["found"], False: texts["text"]["none"], None: None}[document["text"]],
        texts["signatures"].get(document["signature"]),
        document["sha256"],
    )
