"""What ``fix`` prints."""

from collections import Counter
from pathlib import Path

from rich.console import Console
from rich.table import Table

from eduscrape.audit.wording import messages
from eduscrape.fix.fixer import FixedSite
from eduscrape.fix.output_folder import REVIEW
from eduscrape.fix.systems import WORDPRESS, site_system
from eduscrape.report.console import plain, print_line

_UNREAD = ("incomplete", "unreachable")


def print_fix(console: Console, fixed: FixedSite, folder: Path) -> None:
    lang = fixed.site.lang
    texts = messages(lang)["fix_terminal"]
    print_sections(console, fixed)
    before, after = fixed.scores
    template = texts["changed" if fixed.changes else "unchanged"]
    summary = template.format(before=figure(before, lang), after=figure(after, lang), pages=len(fixed.files))
    print_line(console, summary, "bold")
    if unsure := sum(left.reason == "unsure" for left in fixed.skipped):
        print_line(console, texts["unsure"].format(count=unsure))
    if fixed.changes and fixed.site.is_live and site_system(fixed.site) == WORDPRESS:
        print_line(console, messages(lang)["systems"][WORDPRESS], "yellow")
    print_line(console, texts["next"].format(review=folder / REVIEW))


def print_sections(console: Console, fixed: FixedSite) -> None:
    console.print(_sections_table(fixed))
    unread = [section.id for section, checked in fixed.after.items() if checked.pages.status in _UNREAD]
    if unread:
        texts = messages(fixed.site.lang)["fix_terminal"]
        print_line(console, texts["unread"].format(sections=", ".join(unread)), "yellow")


def _sections_table(fixed: FixedSite) -> Table:
    lang = fixed.site.lang
    texts = messages(lang)["fix_terminal"]
    changes = Counter(change.section for change in fixed.changes)
    skipped = Counter(left.section for left in fixed.skipped)
    table = Table(box=None, pad_edge=False)
    table.add_column(texts["section"])
    for name in ("before", "after", "changes", "skipped"):
        table.add_column(texts[name], justify="right")
    for section, after in fixed.after.items():
        table.add_row(
            plain(section.title[lang]),
            figure(fixed.before[section].audit.score, lang),
            figure(after.audit.score, lang),
            str(changes[section.id]),
            str(skipped[section.id]),
        )
    return table


def figure(score: float | None, lang: str) -> str:
    if score is None:
        return "–"
    text = f"{score:.1f}"
    return text.replace(".", ",") if lang == "ru" else text
