"""What ``scrapy diff`` prints for a site."""

from collections.abc import Iterator
from functools import partial

from rich.console import Console

from eduscrape.audit.wording import messages, word_finding
from eduscrape.report.console import print_line
from eduscrape.report.formatting import number
from eduscrape.results.diff import SiteChange

_SHOWN_FINDINGS = 10


def print_change(console: Console, change: SiteChange, lang: str) -> None:
    line = partial(print_line, console)
    texts = messages(lang)["diff"]
    title = "  ".join([change["site_id"], *filter(None, [change["name"]]), *_figures(change, lang)])
    line(
        f"{title}  {texts['regression']}" if change["regression"] else title,
        "bold red" if change["regression"] else "bold",
    )
    if change["change"] in ("added", "removed", "incomparable"):
        line(f"  {texts[change['change']]}")
    if change["scoring_changed"]:
        line(f"  {texts['scoring_changed']}")
    if change["not_compared"]:
        line(f"  {texts['not_compared'].format(sections=', '.join(change['not_compared']))}", "yellow")
    for word, findings, style in (("new", change["new_findings"], "red"), ("fixed", change["fixed_findings"], "green")):
        for finding in sorted(findings, key=lambda finding: -finding["points"])[:_SHOWN_FINDINGS]:
            line(f"  {texts[word]}  {finding['section']}  {finding['code']}: {word_finding(finding, lang)[0]}", style)
        if len(findings) > _SHOWN_FINDINGS:
            line(f"  {texts['more'].format(count=len(findings) - _SHOWN_FINDINGS)}", style)
    if change["added_records"] or change["removed_records"]:
        line(f"  {texts['records'].format(added=len(change['added_records']), removed=len(change['removed_records']))}")


def _figures(change: SiteChange, lang: str) -> Iterator[str]:
    for name, old, new, gain in (
        ("disclosure", change["old_disclosure"], change["new_disclosure"], change["disclosure_change"]),
        ("score", change["old_score"], change["new_score"], change["score_change"]),
    ):
        yield f"{messages(lang)['columns'][name].lower()} {number(old, lang)} → {number(new, lang)}"
        if gain:
            yield f"({'+' if gain > 0 else ''}{number(gain, lang)})"
