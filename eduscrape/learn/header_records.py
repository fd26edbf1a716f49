"""A list's header that is built of the same elements as its records, as in a table made of ``div``s."""

import re
from collections.abc import Mapping, Sequence

from eduscrape.catalogue.absence import declares_absence
from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import select_in_record, value_of
from eduscrape.learn.field_names import says_name
from eduscrape.learn.lists import RecordList
from eduscrape.learn.signatures import Nodes
from eduscrape.learn.text_slots import without_label
from eduscrape.learn.xpaths import literal, normalized_text

# A plain "head" may be a department's.
_HEADER_WORD = re.compile(r"(?<![a-z])(thead|header|columnheader|(row|table|list)[-_]+head)(?![a-z])")
_FIGURE = re.compile(r"[\d@]")
_COMPARED_RECORDS = 20


def header_test(found: RecordList, nodes: Nodes) -> str:
    """Return the predicates that leave out the list's headers. They go by text, since the next page may have none."""
    if found.tags[-1] == "tr":  # A real table's grid knows its header.
        return ""
    examples, tests = set(found.examples), []
    for container in found.containers:
        records = nodes.children(container, found.tags[-1])[:_COMPARED_RECORDS]
        if len(records) < 3 or records[0] in examples:
            continue
        first, *others = (record.element for record in records)
        if _is_header(first, others, found.paths):
            tests.append(f"[normalize-space()!={literal(normalized_text(first))}]")
    return "".join(dict.fromkeys(tests))


def _is_header(first: Element, others: Sequence[Element], paths: Mapping[str, str]) -> bool:
    """Return whether the first record is the header of the others."""
    if _is_called_header(first) and not any(map(_is_called_header, others)):
        return not _FIGURE.search(normalized_text(first))
    words_over_figures = set()
    for name, path in paths.items():
        text = _text(first, path)
        below = [_text(other, path) for other in others]
        if not text or text in below or declares_absence(text):
            continue
        if says_name(name, text) and not any(says_name(name, other) for other in below):
            return True
        if not _FIGURE.search(text) and all(map(_FIGURE.search, below)):
            words_over_figures.add(text)
    # A record that is merely unusual must stay, so one column of words over figures is not enough.
    return len(words_over_figures) > 1


def _is_called_header(record: Element) -> bool:
    names = (f"{element.get('class', '')} {element.get('role', '')}" for element in record.iter("*"))
    return any(_HEADER_WORD.search(name.lower()) for name in names)


def _text(record: Element, path: str) -> str:
    return " ".join(map(value_of, select_in_record(record, without_label(path))))
