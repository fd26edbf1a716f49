"""Each invented page in ``samples`` gives what a reader finds in it, which the JSON file beside it says.

``records`` is all the learned records and ``links`` all their addresses. ``states`` names only the tags that matter.
"""

import json
from pathlib import Path

import pytest

from tests.support.pages import check

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.html"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_page_gives_what_a_reader_finds(sample):
    expected = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    record = check(expected["section"], sample.read_bytes())
    rows = [row for row in record["records"] if row["source"] == "learned"]
    found = [{"type": row["type"]} | {tag: text for tag, text in row["fields"].items() if text} for row in rows]
    assert found == expected["records"]
    assert {tag: urls for row in rows for tag, urls in row["links"].items()} == expected.get("links", {})
    states = {entry["tag"]: entry["state"] for entry in record["checklist"]}
    assert {tag: states[tag] for tag in expected.get("states", {})} == expected.get("states", {})
