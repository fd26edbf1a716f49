"""Right and wrong readings with their features, gathered from the reader's own work on pages of known truth."""

import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from benchmarks.fitting.truth import ABSENT, PRESENT, UNPUBLISHED, LabelledTruth, MarkedTruth, sample_labels
from eduscrape.catalogue import load_catalogue
from eduscrape.files.decoding import decode
from eduscrape.layout.frame import frame_of, without
from eduscrape.layout.html.reader import read_html
from eduscrape.unmarked.features import OPPOSING, SUPPORTING, heading, label, main, shape, statement
from eduscrape.unmarked.lexicon import section_lexicon
from eduscrape.unmarked.page import read_page
from eduscrape.unmarked.records.tables import lists_in, tables_in
from eduscrape.unmarked.rows import read_list
from eduscrape.unmarked.targets import kinds_of

FEATURES = (*SUPPORTING, *OPPOSING)
SAMPLES = Path(__file__).parents[2] / "tests/unmarked/samples"
_PAGES_OF_A_MARKED_SECTION = 2


class Example(NamedTuple):
    form: str
    features: tuple[float, ...]
    is_right: bool


def labelled_examples(items, labels, weights):
    """Yield the examples of a site whose sections are labelled."""
    for item in items:
        if isinstance(entry := labels[item.section.id], dict):
            pages = _pages(item, [*item.pages.fetched, *item.pages.subpages])
            considered = [one for page in pages for one in read_page(*page, item.section, weights).considered]
            yield from _examples(considered, LabelledTruth(entry["items"], item.section))


def marked_examples(items, weights):
    """Yield the examples of a marked site, and those of its tables once more as if they had no headers."""
    for item in items:
        for document, content in _pages(item, item.pages.fetched[:_PAGES_OF_A_MARKED_SECTION]):
            truth = MarkedTruth(document)
            yield from _examples(read_page(document, content, item.section, weights).considered, truth)
            for table in tables_in(document, content, section_lexicon(item.section))[:5]:
                for found in list(lists_in(table, [()] * table.width))[:1]:
                    yield from _examples(read_list(found, kinds_of(item.section), weights).considered, truth)


def sample_examples(weights):
    """Yield the examples of the tests' invented pages, which show what is rare on real ones."""
    for path in sorted(SAMPLES.glob("*.html")):
        expected = json.loads(path.with_suffix(".json").read_text("utf-8"))
        section = load_catalogue().sections[expected["section"]]
        document = read_html(decode(path.read_bytes()), "https://school.example/page")
        considered = read_page(document, without(document.blocks[:1], frame_of(document)), section, weights).considered
        yield from _examples(considered, LabelledTruth(sample_labels(expected), section))


def _pages(item, attempts):
    for fetched in attempts:
        if document := fetched.layout():
            yield document, without(fetched.own_content(document, item.site.template), fetched.concealed(document))


def _examples(considered, truth):
    by_target = defaultdict(list)
    for parent, reading in considered:
        by_target[parent if reading.candidate.form == "slot" else None, reading.target.tag].append(reading)
    for (parent, tag), readings in by_target.items():
        holders = [reading for reading in readings if truth.holds(parent, tag, reading.candidate)]
        best = max(holders, key=lambda reading: reading.confidence, default=None)
        surplus = _surplus_rows(readings, holders, truth.count(tag))
        for reading in readings:
            state = UNPUBLISHED if reading in surplus else truth.state(parent, tag, reading.candidate)
            is_right = _is_right(reading, state, reading in holders, reading is best)
            if is_right is not None:
                features = tuple(float(feature(reading.candidate, reading.target)) for feature in FEATURES)
                yield Example(reading.form, features, is_right)


def _surplus_rows(readings, holders, count):
    """Return the lists that come after the labelled number of rows is full. Labels name only a list's first rows."""
    lists = [reading for reading in readings if reading.candidate.form == "rows"]
    taken, surplus = set(), []
    for reading in sorted(lists, key=lambda reading: (reading not in holders, -reading.confidence)):
        rows = {(id(cell.content), cell.start) for cell in reading.candidate.cells}
        if count and len(taken) >= count and reading not in holders and taken.isdisjoint(rows):
            surplus.append(reading)
        else:
            taken |= rows
    return surplus


def _is_right(reading, state, is_holder, is_best):
    """Return None where the truth does not tell: it quotes one place, and an item may stand in several."""
    if state not in (PRESENT, ABSENT):
        return False if state == UNPUBLISHED else None
    form = reading.candidate.form
    if state == ABSENT and (form == "rows" or (is_best and not _has_evidence(reading, main))):
        return None
    if is_holder and form == "rows" and reading.candidate.is_title:  # It only repeats the name of a record.
        return None
    if is_best or (is_holder and form in ("slot", "rows")):
        return True
    if is_holder and (form != "denial" or _has_evidence(reading)):
        return None
    if form == "rows" or (form == "denial") != (state == ABSENT) or reading.candidate.foreignness:
        return False
    return None if _has_evidence(reading) else False


def _has_evidence(reading, *more):
    """Return whether the candidate could well be a second place of the item."""
    features = {"value": (label,), "slot": (label,)}.get(reading.candidate.form, (label, statement, heading, shape))
    return any(feature(reading.candidate, reading.target) > 0.5 for feature in (*features, *more))
