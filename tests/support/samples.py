"""The invented pages in ``tests/unmarked/samples``, each with a JSON file of what a reader finds in it.

``records`` is all the learned records and ``links`` all their addresses. ``states`` names only the tags that matter.
"""

import json
from pathlib import Path

from tests.support.pages import check

SAMPLES = sorted(Path(__file__).parents[1].glob("unmarked/samples/*.html"))


def found_and_expected(sample):
    """What is read in a sample, and what its JSON file says, in the same form."""
    expected = {"links": {}, "states": {}} | json.loads(sample.with_suffix(".json").read_text("utf-8"))
    record = check(expected["section"], sample.read_bytes())
    rows = [row for row in record["records"] if row["source"] == "learned"]
    states = {entry["tag"]: entry["state"] for entry in record["checklist"]}
    found = {
        "records": [{"type": row["type"]} | {tag: text for tag, text in row["fields"].items() if text} for row in rows],
        "links": {tag: urls for row in rows for tag, urls in row["links"].items()},
        "states": {tag: states[tag] for tag in expected["states"]},
    }
    return found, {name: expected[name] for name in found}
