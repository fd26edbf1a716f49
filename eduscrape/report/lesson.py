"""What ``scrapy learn`` prints."""

from functools import partial

from rich.console import Console

from eduscrape.audit.examples import shortened
from eduscrape.learn.learner import Lesson
from eduscrape.report.console import print_line


def print_lesson(console: Console, lesson: Lesson) -> None:
    line = partial(print_line, console)
    wrapper = lesson.wrapper
    for name, rule in wrapper.fields.items():
        line(f"{name}: known values found: {rule.matched}; nodes selected: {rule.selected}", "bold")
        for xpath in rule.xpaths:
            line(f"  {shortened(xpath, 300)}", "cyan")
        if rule.headings:
            line(f"  heading: {shortened(rule.headings[0])}")
        line(f"  samples: {' | '.join(shortened(sample, 60) for sample in lesson.samples[name])}")
        if name in lesson.notes:
            line(f"  note: {lesson.notes[name]}", "yellow")
    for record in wrapper.records:
        line(f"records with {', '.join(record.fields)}: {shortened(record.xpath, 300)}")
    for conflict in wrapper.conflicts:
        line(
            f"conflict: {' and '.join(conflict.fields)} both match {conflict.xpath}; settle it in the wrapper", "yellow"
        )
    for name in wrapper.unmatched:
        line(f"{name}: not placed: {lesson.notes[name]}", "red")
