"""What ``scrapy learn`` prints."""

from functools import partial

from rich.console import Console

from eduscrape.audit.examples import shortened
from eduscrape.learn.learner import LearningResult
from eduscrape.report.console import print_line


def print_learning_result(console: Console, result: LearningResult) -> None:
    line = partial(print_line, console)
    wrapper = result.wrapper
    for name, rule in wrapper.fields.items():
        line(f"{name}: known values found: {rule.matched}; nodes selected: {rule.selected}", "bold")
        line(f"  placed by: {', '.join(rule.evidence)}")
        for xpath in rule.xpaths:
            line(f"  {shortened(xpath, 300)}", "cyan")
        if rule.headings:
            line(f"  heading: {shortened(rule.headings[0])}")
        line(f"  samples: {_listed(result.samples[name])}")
        if name in result.notes:
            line(f"  note: {result.notes[name]}", "yellow")
    for record in wrapper.records:
        line(f"records with {', '.join(record.fields)}: {shortened(record.xpath, 300)}")
    if wrapper.records and result.records == "one":
        line("each page is read as one record; if it is a list, learn again with --records many")
    for conflict in wrapper.conflicts:
        line(f"conflict: {conflict.wording}; settle it in the wrapper", "yellow")
        line(f"  samples: {_listed(conflict.samples)}")
    for name in wrapper.unmatched:
        line(f"{name}: not placed: {result.notes[name]}", "red")


def _listed(samples: list[str]) -> str:
    return " | ".join(shortened(sample, 60) for sample in samples)
