"""What the live site shows once the pages are saved."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from eduscrape.catalogue.model import Section
from eduscrape.publish.errors import PublishError
from eduscrape.publish.planning import Plan
from eduscrape.results.reading import read_records
from eduscrape.results.summary import SiteResult


class LiveSite(NamedTuple):
    score: float | None
    #: By a section's id.
    section_scores: Mapping[str, float | None]
    #: The ids of the sections that were found by their standard addresses, perhaps through a redirect.
    at_standard_address: frozenset[str]

    def short_of(self, plan: Plan) -> list[Section]:
        """Return the sections that score less than was promised, or that could not be read again."""
        short = []
        for section, checked in plan.fixed.after.items():
            if (self.section_scores.get(section.id) or 0) < (checked.audit.score or 0):
                short.append(section)
        return short


def as_it_was_read(plan: Plan) -> LiveSite:
    """Return the live site for a run that has saved nothing."""
    before = plan.fixed.before
    scores = {section.id: checked.audit.score for section, checked in before.items()}
    standard = set()
    for section, checked in before.items():
        if any(own.via == "standard" for own in checked.pages.fetched[:1]):
            standard.add(section.id)
    return LiveSite(plan.fixed.scores[0], scores, frozenset(standard))


def check_live_site(arguments: Mapping[str, str], settings: Sequence[str]) -> LiveSite:
    """Run the real check, in a process of its own, since Twisted's reactor cannot be started twice."""
    line = [sys.executable, "-m", "eduscrape", "crawl", "sections"]
    for name, value in arguments.items():
        line += ["-a", f"{name}={value}"]
    for setting in settings:
        line += ["-s", setting]
    with TemporaryDirectory() as folder:
        result = Path(folder, "live.jsonl")
        done = subprocess.run([*line, "-O", str(result)], stdin=subprocess.DEVNULL, capture_output=True, check=False)
        if done.returncode != 0:
            raise PublishError("not_checked")
        with result.open("rb") as stream:
            records = list(read_records(stream, result.name, lambda remark: None))
    scores = {record["section"]: record["score"] for record in records}
    standard = set()
    for record in records:
        if record["url"] and record["pages"][0]["via"] == "standard":
            standard.add(record["section"])
    return LiveSite(SiteResult(records).score, scores, frozenset(standard))
