"""The HTML that a fix tells the webmaster to write. Pasted unfilled, it earns nothing."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.extract.headings import glossary, wording_of


@lru_cache(maxsize=64)
def section_html(section: Section, profile: Profile) -> str:
    """Return a section's whole content: each tag that the profile asks for, under its heading."""
    entries = (e for e in section.entries.values() if e.parent is None and profile.uses(e) and not e.optional)
    return "\n\n".join(
        filter(None, (f"<h2>{escape(section.title['ru'])}</h2>", entries_html(entries, section, profile)))
    )


def entries_html(entries: Iterable[Entry], section: Section, profile: Profile) -> str:
    parts = (f"<h3>{escape(wording_of(e).heading)}</h3>\n{sample_html(e, section, profile)}" for e in entries)
    return "\n\n".join(parts)


def sample_html(entry: Entry, section: Section, profile: Profile) -> str:
    if entry.kind == "row":
        return _table(entry.tag, [f for f in section.rows[entry.tag] if profile.uses(f) and not f.optional])
    if entry.parent:  # A row of the table that the site already has.
        return "\n".join(_row(f'<tr itemprop="{entry.parent}">', ["<!-- … -->", _cell(entry)]))
    return f"<p>{_document(entry)}</p>" if entry.kind == "document" else _element("div", entry)


def columns_html(row: Entry, fields: Sequence[Entry]) -> str:
    """Return only these columns of a row tag's table, under its heading."""
    return f"<h3>{escape(wording_of(row).heading)}</h3>\n{_table(row.tag, fields)}"


def continuation_html(urls: Iterable[str]) -> str:
    return "\n".join(f'<a itemprop="{phrase("markup.continuation_tag")}" href="{url}">…</a>' for url in urls)


def _table(name: str, fields: Sequence[Entry]) -> str:
    head = _row("<tr>", (f'<th scope="col">{escape(wording_of(field).heading)}</th>' for field in fields))
    body = _row(f'<tr itemprop="{name}">', map(_cell, fields))
    groups = [*_nested("<thead>", head, "</thead>"), *_nested("<tbody>", body, "</tbody>")]
    return "\n".join(_nested("<table>", groups, "</table>"))


def _row(opening: str, cells: Iterable[str]) -> list[str]:
    return _nested(opening, cells, "</tr>")


def _nested(opening: str, lines: Iterable[str], closing: str) -> list[str]:
    return [opening, *(f"  {line}" for line in lines), closing]


def _cell(entry: Entry) -> str:
    return f"<td>{_document(entry)}</td>" if entry.kind == "document" else _element("td", entry)


def _element(element: str, entry: Entry) -> str:
    return f'<{element} itemprop="{entry.tag}">{escape(wording_of(entry).prompt)}</{element}>'


def _document(entry: Entry) -> str:
    return f'<a itemprop="{entry.tag}" href="{glossary()["document_href"]}">{escape(wording_of(entry).prompt)}</a>'
