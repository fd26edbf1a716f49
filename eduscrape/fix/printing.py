"""What ``fix`` prints."""

from collections import Counter
from pathlib import Path

from rich.console import Console
from rich.table import Table

from eduscrape.audit.wording import messages
from eduscrape.fix.fixer import FixedSite
from eduscrape.report.console import plain, print_line


def print_fix(console: Console, fixed: FixedSite, folder: Path) -> None:
    lang = fixed.site.lang
    texts = messages(lang)["fix_terminal"]
    changes = Counter(change.section for change in fixed.changes)
    skipped = Counter(left.section for left in fixed.skipped)
    table = Table(box=None, pad_edge=False)
    for name in ("section", "before", "after", "changes", "skipped"):
        table.add_column(texts[name], justify="left" if name == "section" else "right")
    for section, after in fixed.after.items():
        scores = (_figure(checked.audit.score, lang) for checked in (fixed.before[section], after))
        table.add_row(plain(section.title[lang]), *scores, str(changes[section.id]), str(skipped[section.id]))
    console.print(table)
    if unread := [
        section.id for section, checked in fixed.after.items() if checked.pages.status in ("incomplete", "unreachable")
    ]:
        print_line(console, texts["unread"].format(sections=", ".join(unread)), "yellow")
    before, after_score = (_figure(score, lang) for score in fixed.scores)
    summary = texts["changed" if fixed.changes else "unchanged"]
    print_line(console, summary.format(before=before, after=after_score, pages=len(fixed.files)), "bold")
    print_line(console, texts["next"].format(review=folder / "review.html"))


def _figure(score: float | None, lang: str) -> str:
    return "–" if score is None else f"{score:.1f}".replace(".", "," if lang == "ru" else ".")
