"""The verdict on readiness, in words."""

from typing import NamedTuple

from eduscrape.audit.record_parts import Finding
from eduscrape.audit.wording import messages, word_finding
from eduscrape.files.packaged import packaged_yaml
from eduscrape.report.formatting import short_title
from eduscrape.results.readiness import SCHOOL_MEALS, Obstacle, Verdict, readiness_of
from eduscrape.results.summary import SiteResult


class Reason(NamedTuple):
    text: str
    #: The first section and finding that it is about, if it comes from findings.
    source: tuple[str, Finding] | None = None


class WordedVerdict(NamedTuple):
    verdict: Verdict
    headline: str
    reasons: list[Reason]
    caveat: str


def word_verdict(site: SiteResult, lang: str) -> WordedVerdict:
    readiness = readiness_of(site)
    texts = messages(lang)["readiness"]
    reasons = []
    for obstacle in readiness.obstacles:
        reasons += _reasons(obstacle, lang)
    reasons += [Reason(texts["short_figures"][name]) for name in readiness.short_figures]
    things = "; ".join(texts["unchecked"][name] for name in readiness.unchecked)
    caveat = texts["not_checked"].format(things=things) if things else ""
    return WordedVerdict(readiness.verdict, texts["verdicts"][readiness.verdict], reasons, caveat)


def _reasons(obstacle: Obstacle, lang: str) -> list[Reason]:
    """Return an obstacle's lines. A finding that may come from every section has a ``summary`` for them all."""
    if obstacle.name == SCHOOL_MEALS:
        return [_school_meals_reason(obstacle, lang)]
    summary = messages(lang)["findings"].get(obstacle.name, {}).get("summary")
    if not summary:
        return [Reason(word_finding(source[1], lang)[0], source) for source in obstacle.findings]
    first = obstacle.findings[0]
    text = summary.format(
        count=sum(finding["count"] for _, finding in obstacle.findings),
        sections=", ".join(dict.fromkeys(short_title(section, lang) for section, _ in obstacle.findings)),
        clause=first[1]["params"].get("clause", {}).get(lang),
    )
    return [Reason(text, first)]


def _school_meals_reason(obstacle: Obstacle, lang: str) -> Reason:
    """Return one line that names all that is lacking, in the order of the law."""
    rule = packaged_yaml("glossary", "requirements.yaml")["school_meals"]
    texts = messages(lang)["readiness"]
    codes = {finding["code"] for _, finding in obstacle.findings}
    things = [texts["school_meals_things"][code] for code in rule["clauses"] if code in codes]
    clause = messages(lang)["acts"][rule["act"]].format(clause=rule["clause"])
    return Reason(texts["school_meals"].format(clause=clause, things="; ".join(things)), obstacle.findings[0])
