"""What the headings and the text of a page, or of a part of one, say about which section it is."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice

from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.phrases import phrase
from eduscrape.crawling.sections.naming import ANNEX, SectionNames
from eduscrape.crawling.sections.page_titles import BOLD, rank_of
from eduscrape.crawling.sections.scoring import Features
from eduscrape.layout.cells import Line
from eduscrape.layout.frame import Template

_ENOUGH_SUBJECTS, _CLEAR_LEAD = 4, 2
_MOST_LINES, _LONGEST_SAMPLE = 150, 10_000


def content_features(fetched: Fetched, section_id: str, names: SectionNames, template: Template) -> Features:
    """Return the features of what a candidate turned out to hold."""
    lines = list(islice(_own_lines(fetched, names, template), _MOST_LINES))
    subjects = dict(_count_subjects(" ".join(line.text for line in lines)[:_LONGEST_SAMPLE]))
    own = subjects.pop(section_id, 0)
    subjects.pop(phrase("section_names.once_joined").get(section_id), None)
    is_named = [names.named_by(line.text).get(section_id, 0) > ANNEX for line in lines if rank_of(line) <= BOLD]
    return {
        "title": any(is_named[:1]),
        "subheading": any(is_named[1:]),
        "content": min(1, own / _ENOUGH_SUBJECTS),
        "other_content": min(1, max(0, max(subjects.values()) - own) / _CLEAR_LEAD),
    }


def _own_lines(fetched: Fetched, names: SectionNames, template: Template) -> Iterator[Line]:
    """Yield the lines outside the site's frame, without those of any menu of sections that is left."""
    layout = fetched.layout()
    if not layout:
        return
    for cell in fetched.own_content(layout, template):
        for line in layout.lines(cell.start, cell.end):
            is_control = line.hrefs or line.block.element == "button"
            if not (is_control and names.named_by(line.text)):
                yield line


@lru_cache(maxsize=64)  # Each section that is not found asks about the same text.
def _count_subjects(text: str) -> Mapping[str, int]:
    """Return how many of each section's subjects a text speaks of."""
    text = text.lower().replace("ё", "е")
    subjects = phrase("section_names.subjects")
    return {name: sum(bool(re.search(subject, text)) for subject in own) for name, own in subjects.items()}
