"""Invented pages built to the regulator's templates, and the audit of a page without a crawl."""

from eduscrape.audit.case import Case
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section import audit_section
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue import load_catalogue, load_profile
from eduscrape.extract.marks import read_marks
from eduscrape.extract.records import extract_records
from eduscrape.files.decoding import decode
from eduscrape.learn.unmarked.section import learn_section
from eduscrape.markup import build_tree, count_tags, read_page, validate_counts

VALUES = {
    "date": "01.09.1990",
    "year": "2025",
    "number": "12",
    "phone": "+7 (000) 000-00-00",
    "email": "info@uni.example",
    "url": "https://uni.example",
    "code": "09.03.01",
    "document": '<a href="/file.pdf">Документ</a>',
}


def page(body, head=""):
    return f"<!DOCTYPE html>\n<html><head><title>Страница</title>{head}</head><body>\n{body}\n</body></html>"


def template(section_id, profile="university", version="10.0.0", without=(), **values):
    """A section with every tag that the profile uses. A keyword replaces a tag's value, and ``every`` all of them."""
    section, uses = load_catalogue(version).sections[section_id], load_profile(profile).uses

    def element(name, entry):
        value = values.get(entry.tag, values.get("every", VALUES.get(entry.kind, "Пример текста")))
        return f'<{name} itemprop="{entry.tag}">{value}</{name}>'

    lines = []
    for entry in section.entries.values():
        if entry.parent is None and uses(entry) and entry.tag not in without:
            fields = [field for field in section.rows.get(entry.tag, ()) if uses(field) and field.tag not in without]
            cells = "".join(element("td", field) for field in fields)
            lines.append(
                f'<table><tr itemprop="{entry.tag}">{cells}</tr></table>'
                if entry.kind == "row"
                else element("div", entry)
            )
    return "\n".join(lines)


def template_site(profile="university", **values):
    return {f"/sveden/{section}": page(template(section, profile, **values)) for section in load_catalogue().sections}


def staff(*names):
    rows = "".join(f'<tr itemprop="teachingStaff"><td itemprop="fio">{name}</td></tr>' for name in names)
    return f"<table>{rows}</table>"


def add_ref(*hrefs):
    return "".join(f'<a itemprop="addRef" href="{href}">ещё</a>' for href in hrefs)


def check(section_id, *bodies, catalogue="10.0.0", profile="university", lang="en"):
    """What the pipelines make of these pages."""
    catalogue, profile = load_catalogue(catalogue), load_profile(profile)
    section, pages = catalogue.sections[section_id], SectionPages()
    for number, body in enumerate(bodies):
        url = f"https://uni.example/sveden/{section_id}/{number or ''}"
        data = body if isinstance(body, bytes) else page(body).encode()
        via = "addRef" if number else "standard"
        pages.fetched.append(Fetched(url, Outcome.OK, 200, read_page(data, url), decode(data).utf_8, via=via))
    tree = build_tree(pages.read)
    validated = validate_counts(count_tags(tree, catalogue), section_id, catalogue, profile)
    marks = read_marks(tree, section, catalogue)
    learned = learn_section(pages.fetched, section, marks)
    verdict = audit_section(Case(section, catalogue, profile, pages, marks), lang, learned, {})
    assert abs(verdict.score + sum(finding["points"] for finding in verdict.findings) - 100) < 0.15
    return {
        "tags": [{"parent": parent, "tag": tag, "count": count} for (parent, tag), count in validated.recorded.items()],
        "skipped": validated.skipped,
        "records": extract_records(marks, section) + [row for data in learned for row in data.records],
        **vars(verdict),
    }
