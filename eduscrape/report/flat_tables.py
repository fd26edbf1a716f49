"""Section records as flat tables with fixed columns, for CSV and XLSX."""

from collections import Counter
from collections.abc import Iterator, Sequence

from eduscrape.audit.wording import messages, word_finding
from eduscrape.report.fix_command import fix_command
from eduscrape.report.formatting import place_in_file, reason_title, tag_label, what_would_settle, word_correction
from eduscrape.results.readiness import readiness_of
from eduscrape.results.record import SectionRecord
from eduscrape.results.summary import SiteResult

Cell = str | float | None

TAG_COLUMNS = ("site", "section", "parent", "tag", "count")
FINDING_COLUMNS = (
    "site", "section", "code", "severity", "parent", "tag", "count", "points",
    "message", "fix", "url", "line", "snippet",
)  # fmt: skip
RECORD_COLUMNS = ("site", "section", "type", "row", "field", "value", "links", "source")
#: Followed by a column for each section, which holds its status.
SUMMARY_COLUMNS = (
    "site", "site_id", "name", "group", "catalogue", "profile", "checked_at",
    "score", "provisional", "absent_share", "hidden_share", "errors", "warnings",
)  # fmt: skip
#: After the sections, so that every released column keeps its place.
LATER_SUMMARY_COLUMNS = ("disclosure", "fixable", "fix_command", "readiness")
RANGE_COLUMNS = ("disclosure_max", "to_settle")
ITEM_COLUMNS = (
    "site",
    "section",
    "parent",
    "tag",
    "item",
    "state",
    "published",
    "credit",
    "url",
    "line",
    "evidence",
    "place",
    "reason",
    "clause",
    "correction",
)


def tag_rows(record: SectionRecord) -> Iterator[list[Cell]]:
    for tag in record["tags"]:
        yield [record["site"], record["section"], tag["parent"], tag["tag"], tag["count"]]


def finding_rows(record: SectionRecord, lang: str) -> Iterator[list[Cell]]:
    for finding in record["findings"]:
        cells: list[Cell] = [record["site"], record["section"], finding["code"], finding["severity"]]
        cells += [finding["parent"], finding["tag"], finding["count"], finding["points"]]
        cells += word_finding(finding, lang)
        if finding["examples"]:
            example = finding["examples"][0]
            cells += [example["url"], example["line"], example["snippet"]]
        else:
            cells += [None] * 3
        yield cells


def item_rows(record: SectionRecord, lang: str) -> Iterator[list[Cell]]:
    for item in record.get("checklist", ()):
        label = tag_label(item["tag"], lang, record["catalogue"])
        state = messages(lang)["states"][item.get("state", "not_measured")]
        cells: list[Cell] = [record["site"], record["section"], item["parent"], item["tag"]]
        cells += [label, state, item.get("published"), item["credit"]]
        evidence = item.get("evidence")
        if evidence:
            cells += [evidence["url"], evidence["line"], evidence["text"], place_in_file(evidence, lang)]
        else:
            cells += [None] * 4
        yield [*cells, reason_title(item, lang), item.get("clause"), word_correction(item, lang)]


def record_rows(record: SectionRecord) -> Iterator[list[Cell]]:
    numbers: Counter[str] = Counter()
    for row in record["records"]:
        numbers[row["type"]] += 1
        number = numbers[row["type"]]
        for field, value in row["fields"].items():
            links = "\n".join(row["links"].get(field, ()))
            yield [record["site"], record["section"], row["type"], number, field, value, links, row["source"]]


def summary_row(site: SiteResult, section_ids: Sequence[str]) -> list[Cell]:
    first = site.first
    cells: list[Cell] = [first["site"], first["site_id"], first["name"], first["group"]]
    cells += [first["catalogue"], first["profile"], site.checked_at, site.score, site.provisional]
    cells += [site.share("absent"), site.share("hidden"), site.count("error"), site.count("warning")]
    for section in section_ids:
        record = site.by_section.get(section)
        cells.append(record["status"] if record else None)
    return [*cells, site.disclosure, site.fixable, fix_command(site), readiness_of(site).verdict]


def range_cells(site: SiteResult, lang: str) -> list[Cell]:
    return [site.disclosure_max, what_would_settle(site, lang)]
