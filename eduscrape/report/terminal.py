"""The short table at the end of a crawl."""

from statistics import fmean

from rich import box
from rich.console import Console
from rich.table import Table

from eduscrape.audit.wording import messages, word_finding
from eduscrape.report.console import plain, print_line
from eduscrape.report.fix_command import fix_command
from eduscrape.report.formatting import number, profile_title, score_colour, span, tag_label, word_doubt
from eduscrape.report.readiness_text import word_verdict
from eduscrape.results.record import SectionRecord
from eduscrape.results.run import Shortfall
from eduscrape.results.summary import Gap, RunTotals, SiteResult, combined_mean

_COLOURS = {"good": "green", "fair": "yellow", "poor": "red", "none": "dim"}
_SHOWN_FIXES = _SHOWN_ITEMS = 3


def print_run(console: Console, totals: RunTotals, lang: str) -> None:
    if totals.sites > 1:
        _print_many_sites(console, totals, lang)
    elif totals.latest:
        _print_site(console, totals.latest, lang)


def print_shortfall(console: Console, shortfall: Shortfall | None, lang: str, message: str = "shortfall") -> None:
    if shortfall:
        print_line(console, messages(lang)["history"][message].format_map(shortfall._asdict()), "bold yellow")


def _print_site(console: Console, site: SiteResult, lang: str) -> None:
    texts, first = messages(lang), site.first
    print_line(console, f"{first['site']}  ({first['catalogue']}, {profile_title(first['profile'], lang)})", "bold")
    if site.is_of_unknown_kind:
        print_line(console, texts["report"]["profile_unknown"], "yellow")
    _print_verdict(console, site, lang)
    console.print(_sections_table(site, lang), "")

    if site.score is not None:
        _print_disclosure(console, site, lang)
        console.print(plain(texts["terminal"]["score"].format(score=number(site.score, lang)), "bold"))
    if site.provisional:
        console.print(plain(texts["report"]["unreachable" if site.unreachable else "provisional"], "yellow"))
    _print_failures(console, site, lang)
    gainful = [fix for fix in site.fixes if fix.gain]
    for fix in gainful[:_SHOWN_FIXES]:
        print_line(console, f"  +{number(fix.gain, lang)}  {fix.section}: {word_finding(fix.finding, lang)[0]}")
    command = fix_command(site)
    if command:
        print_line(console, texts["terminal"]["fixable"].format(points=number(site.fixable, lang)), "bold")
        print_line(console, f"  {command}")


def _sections_table(site: SiteResult, lang: str) -> Table:
    texts = messages(lang)
    columns = texts["columns"]
    table = Table(
        columns["section"],
        columns["status"],
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )
    for name in ("disclosure", "score", "pages", "tags", "errors", "warnings"):
        table.add_column(columns[name], justify="right")
    for record in site.records:
        severities = [finding["severity"] for finding in record["findings"]]
        disclosure = record.get("disclosure"), record.get("disclosure_max")
        table.add_row(
            plain(record["section"]),
            texts["statuses"][record["status"]],
            plain(span(*disclosure, lang), _COLOURS[score_colour(*disclosure)]),
            plain(number(record["score"], lang), _COLOURS[score_colour(record["score"])]),
            str(sum(page["outcome"] == "ok" for page in record["pages"])),
            str(sum(tag["count"] for tag in record["tags"])),
            *(str(severities.count(severity) or "") for severity in ("error", "warning")),
        )
    return table


def _print_verdict(console: Console, site: SiteResult, lang: str) -> None:
    worded = word_verdict(site, lang)
    print_line(console, worded.headline, {"ready": "bold green", "not_ready": "bold red"}.get(worded.verdict, "bold"))
    for reason in worded.reasons:
        print_line(console, f"  - {reason.text}")
    if worded.caveat:
        print_line(console, f"  {worded.caveat}", "dim")
    console.print()


def _print_disclosure(console: Console, site: SiteResult, lang: str) -> None:
    texts = messages(lang)
    if site.disclosure is None:
        state = texts["states"]["nothing_due" if site.measures_disclosure else "not_measured"]
        print_line(console, f"{texts['columns']['disclosure']}: {state}.", "bold")
        return
    headline = texts["terminal"]["disclosure_range" if site.doubts else "disclosure"]
    print_line(console, headline.format(disclosure=span(site.disclosure, site.disclosure_max, lang)), "bold")
    decided = sum(map(len, site.decisions.values()))
    stale = sum(fix.finding["count"] for fix in site.fixes if fix.finding["code"] == "correction-stale")
    if decided or stale:
        print_line(console, "  " + texts["terminal"]["decisions"].format(count=decided, stale=stale))
    for doubt in site.doubts:
        print_line(console, f"  ?  {' '.join(word_doubt(doubt, lang))}")
    for gap in site.gaps[:_SHOWN_FIXES]:
        lack = _word_gap(gap, site.by_section[gap.section], lang)
        print_line(console, f"  +{number(gap.gain, lang)}  {gap.section}: {lack}")


def _word_gap(gap: Gap, record: SectionRecord, lang: str) -> str:
    texts: dict[str, str] = messages(lang)["report"]["gaps"]
    if record["status"] == "missing":
        return texts["missing"]
    if not gap.items:
        return texts["empty"]
    labels = [tag_label(item["tag"], lang, record["catalogue"]) for item in gap.items[:_SHOWN_ITEMS]]
    if len(gap.items) > _SHOWN_ITEMS:
        labels.append("…")
    return texts["some"].format(items="; ".join(labels))


def _print_many_sites(console: Console, totals: RunTotals, lang: str) -> None:
    texts = messages(lang)["terminal"]
    means = {name: combined_mean([mean]) for name, mean in totals.means().items()}
    figures = {
        "disclosure": span(means["disclosure"], means["disclosure_max"], lang),
        "score": number(means["score"], lang),
    }
    print_line(console, texts["fleet"].format(ranked=len(totals.final_scores), **figures, **vars(totals)))
    if means["disclosure"] != means["disclosure_max"]:
        print_line(console, texts["fleet_range"])
    if totals.fixable:
        print_line(
            console,
            texts["fleet_fixable"].format(count=len(totals.fixable), points=number(fmean(totals.fixable), lang)),
        )
    if totals.of_unknown_kind:
        print_line(console, texts["fleet_profile_unknown"].format(count=totals.of_unknown_kind))
    if totals.kept_out_by_robots:
        print_line(console, texts["robots"].format(count=totals.kept_out_by_robots))


def _print_failures(console: Console, site: SiteResult, lang: str) -> None:
    """Print each cause of an unread page once, with its remedy."""
    said = set()
    for fix in site.fixes:
        cause = fix.finding["params"].get("outcome")
        if fix.finding["code"] in ("section-unreachable", "page-failed") and cause not in said:
            said.add(cause)
            print_line(console, f"  {fix.section}: {' '.join(word_finding(fix.finding, lang))}")
