"""Self-contained HTML: a report on one site, a ranking of many, or their changes."""

import hashlib
from base64 import b64encode
from collections.abc import Callable
from functools import cache, partial
from typing import IO, Any
from urllib.parse import quote

from jinja2 import BaseLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from eduscrape import __version__
from eduscrape.audit.wording import messages, word_finding, word_outcome
from eduscrape.files.urls import is_web_url, readable_url
from eduscrape.report import formatting, trends
from eduscrape.report.changes.notes import item_notes, notes_on
from eduscrape.report.document_tables import document_row
from eduscrape.report.fix_command import fix_command
from eduscrape.report.formatting import word_doubt
from eduscrape.report.grouping import cell_of
from eduscrape.report.movement import movement_of
from eduscrape.report.names import file_name, stated_name
from eduscrape.report.periods import items_by_run
from eduscrape.report.ranking import SPREAD_STEP, SectionCell, rank_sites
from eduscrape.report.readiness_text import word_verdict
from eduscrape.report.section_tables import data_tables, item_lines
from eduscrape.results.diff import change_of
from eduscrape.results.run import Run
from eduscrape.results.summary import SiteResult

_LONGEST_NAME = 80
LOADER = PackageLoader("eduscrape.report")
#: The style sheets and the scripts of each page, under ``templates/``.
_ASSETS = {
    "site.html": (("common.css", "tables.css", "trends.css", "site.css"), ("tables.js", "folding.js", "site.js")),
    "ranking.html": (("common.css", "tables.css", "trends.css", "ranking.css"), ("tables.js", "sites.js")),
    "changes.html": (("common.css", "tables.css", "trends.css", "ranking.css"), ("tables.js", "sites.js")),
}


def write_html(store: Run, stream: IO[bytes], lang: str, pages_folder: str | None = None) -> None:
    """Write the one site's report, or the ranking, which links to the sites' own pages if they have a folder."""
    if len(store.site_ids()) == 1:
        write_site_page(store, next(store.sites(with_data=True)), stream, lang)
        return
    render_page("ranking.html", stream, lang, run=store, ranking=rank_sites(store), pages_folder=pages_folder)


def write_site_page(
    run: Run,
    site: SiteResult,
    stream: IO[bytes],
    lang: str,
    *,
    ranking_file: str | None = None,
) -> None:
    change = change_of(run, site)
    render_page(
        "site.html",
        stream,
        lang,
        site=site,
        shortfall=run.shortfall,
        points=run.points(site.first["site_id"]),
        change=change,
        items_by_run=items_by_run(run, site),
        movement=change and movement_of(change),
        fix_command=fix_command(site),
        name=site.first["name"] or stated_name(site, _LONGEST_NAME),
        ranking_href=ranking_file and quote(f"../{ranking_file}"),
    )


def page_name(site_id: str) -> str:
    return file_name(site_id, ".html")


def render_page(template: str, stream: IO[bytes], lang: str, **context: Any) -> None:
    context |= inline_assets(LOADER, *_ASSETS[template])
    for chunk in page_environment(lang).get_template(template).generate(context):
        stream.write(chunk.encode("utf-8", "replace"))


@cache
def inline_assets(loader: BaseLoader, styles: tuple[str, ...], scripts: tuple[str, ...]) -> dict[str, str]:
    """Return what ``base.html`` needs to hold these files."""
    style = _joined_files(loader, styles)
    script = _joined_files(loader, scripts)
    script_hash = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return {"style": Markup(style), "script": Markup(script), "script_hash": script_hash}


def _joined_files(loader: BaseLoader, names: tuple[str, ...]) -> str:
    return "\n".join(loader.get_source(Environment(), name)[0] for name in names)


@cache
def page_environment(lang: str) -> Environment:
    environment = Environment(
        loader=LOADER, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"score_colour": formatting.score_colour, "readable_url": readable_url}
    environment.filters |= _in_language(lang, formatting.number, formatting.span, formatting.percent, formatting.signed)
    environment.tests["web_url"] = is_web_url
    environment.globals |= {
        "lang": lang,
        "t": messages(lang),
        "tool_version": __version__,
        "item_lines": item_lines,
        "data_tables": data_tables,
        "no_cell": SectionCell(),
        "page_name": page_name,
        "trends": trends,
        "spread_step": SPREAD_STEP,
        "cell_of": cell_of,
        **_in_language(lang, word_finding, word_outcome, word_verdict, formatting.tag_label, formatting.profile_title),
        **_in_language(lang, formatting.section_title, formatting.short_title, formatting.section_clause),
        **_in_language(lang, document_row, notes_on, item_notes, formatting.item_title, formatting.word_correction),
        **_in_language(lang, formatting.place_in_file, formatting.item_clause, formatting.reason_title, word_doubt),
    }
    return environment


def _in_language(lang: str, *functions: Callable[..., object]) -> dict[str, Callable[..., object]]:
    return {function.__name__: partial(function, lang=lang) for function in functions}
