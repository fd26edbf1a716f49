"""The vocabulary against the catalogue and the glossary."""

import re
from pathlib import Path

import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.extract.headings import glossary
from eduscrape.unmarked.lexicon import fields_headed, lexicon_of, section_lexicon
from eduscrape.unmarked.targets import all_kinds
from eduscrape.unmarked.text.words import vocabulary


def names_its_tag(heading, entry, section):
    if entry.parent:
        return entry.tag in fields_headed(heading, all_kinds()[entry.parent].fields)
    if entry.kind == "row":
        return entry.tag in lexicon_of((all_kinds()[entry.tag],)).spoken_of(heading)
    return entry.tag in section_lexicon(section).named_by(heading)


def test_every_heading_of_the_glossary_names_its_own_tag():
    headings = [
        (heading, entry, section)
        for section in load_catalogue().sections.values()
        for entry in section.entries.values()
        if (entry.parent or entry.tag) in section_lexicon(section).targets
        if (known := glossary()["tags"].get(entry.tag))
        for heading in (known["heading"], *known.get("also", ()))
    ]
    assert len(headings) > 150
    unnamed = [text for text, entry, section in headings if not names_its_tag(text, entry, section)]
    # Only markup can tell that the first is a web address, and that the second means the federal budget.
    assert unnamed == ["Адрес структурного подразделения", "За счёт бюджетных ассигнований, тыс. руб."]


@pytest.mark.parametrize("file", ["fields", "items", "rows"])
def test_every_key_is_explained_at_the_top_of_its_file(file):
    rules = vocabulary(file)["kinds"] if file == "rows" else vocabulary(file)
    text = Path(__file__).parents[2].joinpath("config", "vocabulary", f"{file}.yaml").read_text("utf-8")
    explained = {key for keys in re.findall(r"(?m)^# ((?:\w+, )*\w+) ", text) for key in keys.split(", ")}
    assert {key for rule in rules.values() for key in rule} - explained == set()
