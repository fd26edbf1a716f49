"""For what a site does not publish: a page to fill in, which earns nothing until it is filled."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from urllib.parse import unquote, urlsplit

from eduscrape.audit.samples import columns_html, entries_html
from eduscrape.audit.wording import messages
from eduscrape.catalogue.model import Entry, standard_address
from eduscrape.fix.fixer import FixedSite
from eduscrape.fix.site_pages import CheckedSection

_PAGE = """\
<!DOCTYPE html>
<html lang="ru">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 1rem/1.5 sans-serif; margin: 1rem; }}
aside {{ margin: 1.5rem 0; padding: .1rem 1rem; background: #fff6d8; }}
pre {{ white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }}
table {{ border-collapse: collapse; }}
th, td {{ border: 1px solid #888; padding: .3rem .6rem; }}
</style>
</head>
<body>
<h1>{title}</h1>

{body}
</body>
</html>
"""


@dataclass
class Lacking:
    #: Stand-alone tags, and row tags of which the section has no row.
    items: list[Entry] = field(default_factory=list)
    #: By row tag, the fields that some or all of its rows lack.
    fields: dict[Entry, list[Entry]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.items or self.fields)


def todo_files(fixed: FixedSite) -> dict[str, bytes]:
    """Return each page by its path in the output folder."""
    files = {}
    for section, checked in fixed.after.items():
        if page := _todo_page(checked):
            files[f"todo/{section.id}.html"] = page.encode()
    return files


def _todo_page(checked: CheckedSection) -> str | None:
    """Return the page, or None if nothing is lacking, or if what seems so may be on a page that was not read."""
    if not checked.pages.can_be_scored:
        return None
    due, if_any = _lacking(checked)
    is_missing = checked.pages.status == "missing"
    if not (due or if_any or is_missing):
        return None
    parts = [_note(checked, "missing" if is_missing else "intro")]
    if places := _places_elsewhere(checked):
        parts.append(_note(checked, "elsewhere", places))
    parts += _templates(checked, due)
    if if_any:
        parts += [_note(checked, "if_any"), *_templates(checked, if_any)]
    return _PAGE.format(title=escape(checked.section.title["ru"]), body="\n\n".join(parts))


def _lacking(checked: CheckedSection) -> tuple[Lacking, Lacking]:
    """Return what is due in any case, and what is due only if the institution has such a thing."""
    due, if_any = Lacking(), Lacking()
    present_rows = _present_rows(checked)
    for entry in _unpublished(checked):
        lacking = due if checked.site.profile.owes(entry) else if_any
        if entry.parent is None:
            lacking.items.append(entry)
        elif entry.parent in present_rows:
            lacking.fields.setdefault(present_rows[entry.parent], []).append(entry)
    return due, if_any


def _present_rows(checked: CheckedSection) -> dict[str, Entry]:
    """Return the entry of each row tag of which the section publishes a row."""
    rows = {}
    for item in checked.audit.checklist:
        entry = checked.section.entries[item["parent"], item["tag"]]
        if entry.kind == "row" and item["published"]:
            rows[entry.tag] = entry
    return rows


def _unpublished(checked: CheckedSection) -> Iterator[Entry]:
    """Yield the entries that are not published in full."""
    for item in checked.audit.checklist:
        entry = checked.section.entries[item["parent"], item["tag"]]
        is_unreadable = item["published"] is None and (entry.parent or entry.tag) in checked.learned.unreadable
        if item["published"] != 1 and not is_unreadable and item.get("reason") != "not_due":
            yield entry
    if checked.pages.status == "missing":  # A new page may as well have the tags that are not yet scored.
        for entry in filter(checked.site.profile.uses, checked.section.entries.values()):
            if entry.unconfirmed and entry.parent is None and not entry.optional:
                yield entry


def _templates(checked: CheckedSection, lacking: Lacking) -> Iterator[str]:
    if lacking.items:
        yield _with_its_code(entries_html(lacking.items, checked.section, checked.site.profile), checked.site.lang)
    if lacking.fields:
        yield _note(checked, "fields")
        for row, fields in lacking.fields.items():
            yield _with_its_code(columns_html(row, fields), checked.site.lang)


def _with_its_code(html: str, lang: str) -> str:
    """Return a template, and below it a note that shows its code, for copying."""
    title = escape(messages(lang)["todo"]["code"])
    return f'{html}\n\n<aside lang="{lang}">\n<h2>{title}</h2>\n<pre>{escape(html)}</pre>\n</aside>'


def _places_elsewhere(checked: CheckedSection) -> str:
    """Return an HTML list of the lacking items that the site has in another place, or an empty string."""
    lines = []
    for item in checked.audit.checklist:
        if item.get("reason") == "elsewhere" and "evidence" in item:
            label = checked.section.entries[item["parent"], item["tag"]].label[checked.site.lang]
            path = unquote(urlsplit(item["evidence"]["url"]).path)
            lines.append(f"<li>{escape(label)}: {escape(path)}, «{escape(item['evidence']['text'])}»</li>\n")
    return f"<ul>\n{''.join(lines)}</ul>\n" if lines else ""


def _note(checked: CheckedSection, name: str, details: str = "") -> str:
    """Return advice in an ``aside``, so that it is not read as the section's text if it is published by mistake."""
    lang = checked.site.lang
    texts = messages(lang)["todo"][name]
    advice = texts["advice"].format(address=standard_address("", checked.section.id))
    return f'<aside lang="{lang}">\n<h2>{escape(texts["title"])}</h2>\n<p>{escape(advice)}</p>\n{details}</aside>'
