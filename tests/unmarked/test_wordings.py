"""The many ways in which sites word one item, and the things that only sound like it."""

from pathlib import Path

import pytest
import yaml

from tests.support.corrections import item
from tests.support.pages import check

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text("utf-8"))


def credit(section, tag, wording):
    """Return 1 for a confirmed item, 0 for a lacking one, and otherwise None."""
    if wording.startswith("link: "):
        wording = f'<a href="/f/7.pdf">{wording.removeprefix("link: ")}</a>'
    return item(check(section, f"<div>{wording}</div>"), tag)["published"]


@pytest.mark.parametrize(("section", "tag"), [(section, tag) for section, tags in WORDINGS.items() for tag in tags])
def test_no_wording_is_called_lacking_and_no_lookalike_gets_credit(section, tag):
    groups = WORDINGS[section][tag]
    assert [text for text in groups.get("gives", ()) if not credit(section, tag, text)] == []
    assert [text for text in groups.get("may_give", ()) if credit(section, tag, text) == 0] == []
    assert [text for text in groups.get("others", ()) if credit(section, tag, text)] == []
