"""What ``scrapy diff`` prints for a site."""

from collections.abc import Iterator
from functools import partial

from rich.console import Console

from eduscrape.audit.wording import messages
from eduscrape.report.changes.notes import notes_on
from eduscrape.report.console import print_line
from eduscrape.report.formatting import number, signed, span
from eduscrape.results.diff import SiteChange

_STYLES = {"plain": "", "not_compared": "yellow", "new": "red", "fixed": "green"}


def print_change(console: Console, change: SiteChange, lang: str) -> None:
    line = partial(print_line, console)
    texts = messages(lang)["diff"]
    title = headline(change, lang)
    line(
        f"{title}  {texts['regression']}" if change["regression"] else title,
        "bold red" if change["regression"] else "bold",
    )
    for note in notes_on(change, lang):
        finding = f"{texts[note.kind]}  {note.section}  {note.code}: " if note.code else ""
        line(f"  {finding}{note.text}", _STYLES[note.kind])


def headline(change: SiteChange, lang: str) -> str:
    return "  ".join([change["site_id"], *filter(None, [change["name"]]), *_figures(change, lang)])


def _figures(change: SiteChange, lang: str) -> Iterator[str]:
    for name, old, new, gain in (
        (
            "disclosure",
            span(change["old_disclosure"], change["old_disclosure_max"], lang),
            span(change["new_disclosure"], change["new_disclosure_max"], lang),
            change["disclosure_change"],
        ),
        ("score", number(change["old_score"], lang), number(change["new_score"], lang), change["score_change"]),
    ):
        yield f"{messages(lang)['columns'][name].lower()} {old} → {new}"
        if gain:
            yield f"({signed(gain, lang)})"
