"""Learning a whole section's unmarked data."""

from collections.abc import Iterable

from eduscrape.audit.section_pages import Fetched
from eduscrape.audit.unmarked import UnmarkedData
from eduscrape.catalogue.model import Section
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.records import STANDALONE_TYPE, DataRow
from eduscrape.extract.values import is_stub
from eduscrape.layout.html.parsing import UnreadablePageError
from eduscrape.learn.unmarked.candidates import FoundRow
from eduscrape.learn.unmarked.discovery import MIN_CONFIDENCE, discover_rows, learnable_kinds
from eduscrape.learn.unmarked.suggestion import suggest
from eduscrape.markup.page import Content, Page


def may_hold_unmarked_data(page: Page, section: Section) -> bool:
    """Whether the page lacks the markup of some kind of record, so that its source is worth keeping."""
    names = {name for signatures in {tag.signatures for tag in page.tags} for name in signatures}
    return any(
        names.isdisjoint(fields) or (kind != STANDALONE_TYPE and kind not in names)
        for kind, fields in learnable_kinds(section).items()
    )


def learn_section(
    pages: Iterable[Fetched], section: Section, marks: SectionMarks, min_confidence: float = MIN_CONFIDENCE
) -> list[UnmarkedData]:
    kinds = learnable_kinds(section)
    wanted = [kind for kind, fields in kinds.items() if not _is_marked(kind, fields, marks)]
    learned: dict[str, UnmarkedData] = {}
    contents: set[int] = set()
    for fetched in pages if wanted else ():
        if not fetched.page or not (source := fetched.source()):
            continue
        try:
            rows = discover_rows(source.utf_8, section, wanted, min_confidence)
        except UnreadablePageError:  # Too deep for a DOM. Its tags were counted all the same.
            continue
        content = hash(tuple(slot.text for row in rows for slots in row.slots.values() for slot in slots))
        if fetched.via == "pager" and content in contents:  # It paged something else, beside the same list.
            continue
        contents.add(content)
        for row in rows:
            if row.type not in learned:
                learned[row.type] = UnmarkedData(row.type, [], suggest(row), row.confidence)
            learned[row.type].records.append(_record(row, section, fetched.page.content))
    return list(learned.values())


def _is_marked(kind: str, fields: frozenset[str], marks: SectionMarks) -> bool:
    if kind == STANDALONE_TYPE:
        return not fields.isdisjoint(marks.standalone)
    rows = [*marks.rows.get(kind, ()), *(row for row in marks.stray_rows if row.type == kind)]
    return any(row.fields and not row.is_placeholder for row in rows)


def _record(row: FoundRow, section: Section, content: Content) -> DataRow:
    parent = None if row.type == STANDALONE_TYPE else row.type
    names = [entry.tag for entry in section.entries.values() if entry.parent == parent and entry.kind != "row"]
    fields = {name: "\n".join(s.text for s in row.slots.get(name, ()) if s.text) or None for name in names}
    links = {
        name: list(dict.fromkeys(urls))
        for name, slots in row.slots.items()
        if (
            urls := [
                url for slot in slots for href in slot.hrefs if not is_stub(href) and (url := content.absolute(href))
            ]
        )
    }
    return {"type": row.type, "url": content.url, "source": "learned", "fields": fields, "links": links}
