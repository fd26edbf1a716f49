"""The HTML that a fix tells the webmaster to write."""

from collections.abc import Iterable

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile

_SAMPLE_VALUES = {
    "date": "01.09.1990",
    "year": "2025",
    "number": "12",
    "phone": "+7 (000) 000-00-00",
    "email": "info@uni.example",
    "url": '<a href="https://uni.example">uni.example</a>',
    "code": "09.03.01",
}


def sample_html(entry: Entry, section: Section, profile: Profile) -> str:
    if entry.kind == "row":
        fields = [field for field in section.rows[entry.tag] if profile.uses(field) and not field.optional]
        return _row(entry.tag, map(_cell, fields))
    if entry.parent:
        return _row(entry.parent, ["…", _cell(entry)])
    return _document(entry) if entry.kind == "document" else _element("div", entry)


def continuation_html(urls: Iterable[str]) -> str:
    return "\n".join(f'<a itemprop="{phrase("markup.continuation_tag")}" href="{url}">…</a>' for url in urls)


def _row(name: str, cells: Iterable[str]) -> str:
    return "\n".join([f'<tr itemprop="{name}">', *(f"  {cell}" for cell in cells), "</tr>"])


def _cell(entry: Entry) -> str:
    return f"<td>{_document(entry)}</td>" if entry.kind == "document" else _element("td", entry)


def _element(element: str, entry: Entry) -> str:
    return f'<{element} itemprop="{entry.tag}">{_SAMPLE_VALUES.get(entry.kind, "…")}</{element}>'


def _document(entry: Entry) -> str:
    return f'<a itemprop="{entry.tag}" href="/files/….pdf">{entry.label["ru"]}</a>'
