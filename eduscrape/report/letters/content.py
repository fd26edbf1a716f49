"""Which sites get a letter, and what it says of each."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, get_args

from eduscrape.files.urls import readable_url
from eduscrape.report.formatting import section_title
from eduscrape.report.letters.duties import Duty, Kind, unmet_duties
from eduscrape.report.names import file_name, stated_name
from eduscrape.results.run import Run
from eduscrape.results.summary import SiteResult

NO_LETTER_CAUSES = ("nothing_lacking", "provisional", "no_clauses")
_LONGEST_NAME = 300
_NOT_IN_A_LINE = re.compile("[\x00-\x20\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")


class SectionDuties(NamedTuple):
    #: It and the page are empty for the sections that were not found.
    title: str
    page: str
    duties: list[Duty]


class Letter(NamedTuple):
    #: As the list of sites has it, or else as the site does. It is empty if neither tells.
    name: str
    #: What the site calls the institution, unless that is ``name``.
    stated_name: str
    site: str
    group: str
    extra: dict[str, str]
    date: str
    lacking: list[SectionDuties]
    misplaced: list[SectionDuties]
    to_confirm: list[SectionDuties]
    has_markup_advice: bool


def letters_of(run: Run, counts: Counter[str]) -> Iterator[tuple[str, Letter]]:
    """Yield each letter with its file's name. ``counts`` gets those ``written``, and the sites with none by cause."""
    for site in run.sites(with_data=True):
        if site.provisional:
            counts["provisional"] += 1
        elif not can_cite_the_law(site):
            counts["no_clauses"] += 1
        elif letter := letter_to(site):
            yield file_name(site.first["site_id"], ".docx"), letter
            counts["written"] += 1
        else:
            counts["nothing_lacking"] += 1


def can_cite_the_law(site: SiteResult) -> bool:
    """Return False for a result of an earlier release, or of a catalogue that gives no clauses."""
    return any("clause" in item for record in site.records for item in record.get("checklist", ()))


def letter_to(site: SiteResult) -> Letter | None:
    """Return None unless some duty is plainly unmet. Doubts alone are no cause to write."""
    parts: dict[Kind, list[SectionDuties]] = {kind: [] for kind in get_args(Kind)}
    for record in site.records:
        found = list(unmet_duties(record))
        title, page = section_title(record["section"], "ru", record["catalogue"]), readable_url(record["url"] or "")
        for kind, sections in parts.items():
            if duties := [duty._replace(remark=_line(duty.remark)) for own, duty in found if own == kind]:
                _add_section(sections, SectionDuties(title if page else "", _line(page), duties))
    if not parts["lacking"] and not parts["misplaced"]:
        return None
    first = site.first
    stated = _line(stated_name(site, _LONGEST_NAME))
    name = _line(first["name"]) or stated
    return Letter(
        name=name,
        stated_name="" if stated == name else stated,
        site=_line(readable_url(first["site"])),
        group=_line(first["group"]),
        extra={heading: _line(cell) for heading, cell in first.get("extra", {}).items()},
        date=f"{datetime.fromisoformat(site.checked_at):%d.%m.%Y}",
        lacking=parts["lacking"],
        misplaced=parts["misplaced"],
        to_confirm=parts["to_confirm"],
        has_markup_advice=site.score != 100,
    )


def _add_section(sections: list[SectionDuties], new: SectionDuties) -> None:
    """Add a section's duties. Those of all the sections that were not found stand together, before the others."""
    if new.page:
        sections.append(new)
    elif sections and not sections[0].page:
        sections[0].duties.extend(new.duties)
    else:
        sections.insert(0, new)


def _line(text: str | None) -> str:
    """Return a site's text without what would break a paragraph, or the document's XML."""
    return _NOT_IN_A_LINE.sub(" ", text or "").strip()
