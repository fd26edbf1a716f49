"""Self-contained HTML: a report on one site, or a ranking of many."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache, partial
from typing import IO, Any, NamedTuple
from urllib.parse import quote, unquote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from eduscrape import __version__
from eduscrape.audit.wording import messages, word_finding, word_outcome
from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.model import Pair
from eduscrape.catalogue.phrases import phrase
from eduscrape.files.urls import is_web_url
from eduscrape.report.formatting import number, score_colour, section_title, short_title, tag_label
from eduscrape.report.ranking import rank_sites
from eduscrape.results.record import SectionRecord
from eduscrape.results.store import ResultStore
from eduscrape.results.summary import SiteResult

_LONGEST_NAME = 80


class TreeLine(NamedTuple):
    parent: str | None
    tag: str
    found: int
    #: None for a tag that is not scored.
    credit: float | None


def write_html(store: ResultStore, stream: IO[bytes], lang: str, pages_folder: str | None = None) -> None:
    """Write the one site's report, or the ranking, which links to the sites' own pages if they have a folder."""
    if len(store.site_ids()) == 1:
        write_site_page(next(store.sites(with_data=True)), stream, lang)
        return
    ranking = rank_sites(store.sites())
    _render(
        "ranking.html", stream, lang, ranking=ranking, section_ids=list(store.section_ids), pages_folder=pages_folder
    )


def write_site_page(site: SiteResult, stream: IO[bytes], lang: str, ranking_file: str | None = None) -> None:
    _render(
        "site.html",
        stream,
        lang,
        site=site,
        name=site.first["name"] or _stated_name(site),
        ranking_href=ranking_file and quote(f"../{ranking_file}"),
    )


def _stated_name(site: SiteResult) -> str | None:
    """What the institution calls itself in its own markup."""
    rows = [row for record in site.records for row in record["records"][:1] if row["source"] == "markup"]
    names = (row["fields"].get(tag) for tag in phrase("markup.name_tags") for row in rows)
    return next((name for name in names if name and len(name) <= _LONGEST_NAME and not declares_absence(name)), None)


def page_name(site_id: str) -> str:
    """A file name that is safe everywhere, and that two sites never share."""
    safe = re.sub(r"[^\w.-]+", "-", site_id)[:60].strip("-.")
    return f"{safe}-{hashlib.sha256(site_id.encode()).hexdigest()[:8]}.html"


def tag_tree(record: SectionRecord) -> Iterator[TreeLine]:
    """The recorded tags and those that were sought in vain, each row tag followed by its fields."""
    counts = {(tag["parent"], tag["tag"]): tag["count"] for tag in record["tags"]}
    earnings: dict[Pair, float] = {
        (item["parent"], item["tag"]): item["credit"] for item in record.get("checklist", ())
    }
    pairs = list(earnings | counts)
    for root in dict.fromkeys(parent or tag for parent, tag in pairs):
        for pair in [(None, root), *(pair for pair in pairs if pair[0] == root)]:
            yield TreeLine(*pair, counts.get(pair, 0), earnings.get(pair))


def _render(template: str, stream: IO[bytes], lang: str, **context: Any) -> None:
    for chunk in _environment(lang).get_template(template).generate(context):
        stream.write(chunk.encode("utf-8", "replace"))


@cache
def _environment(lang: str) -> Environment:
    loader = PackageLoader("eduscrape.report")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    style, script = (loader.get_source(environment, name)[0] for name in ("report.css", "report.js"))
    environment.filters |= {"number": partial(number, lang=lang), "score_colour": score_colour, "readable_url": unquote}
    environment.tests["web_url"] = is_web_url
    environment.globals |= {
        "lang": lang,
        "t": messages(lang),
        "tool_version": __version__,
        "style": Markup(style),
        "script": Markup(script),
        "script_hash": b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "tag_tree": tag_tree,
        "page_name": page_name,
        **{
            word.__name__: partial(word, lang=lang)
            for word in (word_finding, word_outcome, section_title, short_title, tag_label)
        },
    }
    return environment
