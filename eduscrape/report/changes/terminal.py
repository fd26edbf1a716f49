"""What ``scrapy diff`` prints for a site."""

from functools import partial

from rich.console import Console

from eduscrape.audit.wording import messages
from eduscrape.report.changes.notes import notes_on, word_note
from eduscrape.report.console import print_line
from eduscrape.report.formatting import number, signed, span
from eduscrape.results.diff import SiteChange

_STYLES = {
    "plain": "",
    "not_compared": "yellow",
    "new": "red",
    "fixed": "green",
    "lost": "bold red",
    "gained": "bold green",
    "doubted": "yellow",
    "corrected": "blue",
}


def print_change(console: Console, change: SiteChange, lang: str) -> None:
    line = partial(print_line, console)
    texts = messages(lang)["diff"]
    title = headline(change, lang)
    if change["regression"]:
        line(f"{title}  {texts['regression']}", "bold red")
    elif change["improvement"]:
        line(f"{title}  {texts['improvement']}", "bold green")
    else:
        line(title, "bold")
    for note in notes_on(change, lang):
        line(f"  {word_note(note, lang)}", _STYLES[note.kind])


def headline(change: SiteChange, lang: str) -> str:
    """Return the site's id and name, and its figures before and after."""
    old_disclosure = span(change["old_disclosure"], change["old_disclosure_max"], lang)
    new_disclosure = span(change["new_disclosure"], change["new_disclosure_max"], lang)
    old_score, new_score = number(change["old_score"], lang), number(change["new_score"], lang)
    parts = [
        change["site_id"],
        change["name"],
        _figure("disclosure", old_disclosure, new_disclosure, change["disclosure_change"], lang),
        _figure("score", old_score, new_score, change["score_change"], lang),
    ]
    return "  ".join(filter(None, parts))


def _figure(name: str, old: str, new: str, gain: float | None, lang: str) -> str:
    text = f"{messages(lang)['columns'][name].lower()} {old} → {new}"
    return f"{text}  ({signed(gain, lang)})" if gain else text
