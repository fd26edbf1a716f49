"""The matcher on pages that are huge or make no sense."""

import cProfile
import json
import random
import re
from pathlib import Path

import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.unmarked.text.words import words_of
from tests.support.pages import check
from tests.unmarked.large_pages import PAGES, name

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.html"))
ROUNDS = 4
ODD = [
    *":;,.-–—()«»№_/ \n\0\xad\u200b\ufeff\ufffcİ²٣",
    "",
    "99.99.9999",
    "9" * 40,
    "<br>",
    "<b>",
    "<li>",
    "<td>",
    "<dt>",
    "<dd>",
]


def calls(section, body):
    """Function calls measure the work as time does, but are the same on every run."""
    profile = cProfile.Profile(subcalls=False)
    profile.runcall(check, section, body)
    return sum(function.callcount for function in profile.getstats())


@pytest.mark.parametrize("shape", PAGES)
def test_the_work_grows_in_step_with_the_page(shape):
    section, make = PAGES[shape]
    check(section, make(300))  # Fills the caches, so that neither size pays for them.
    assert calls(section, make(300)) < 3.4 * calls(section, make(100))


def test_every_one_of_thousands_of_unclosed_cards_is_read():
    section, make = PAGES["unclosed-cards"]
    found = [(row["fields"]["fio"], row["fields"]["post"]) for row in check(section, make(2500))["records"]]
    assert found == [(name(number), "учитель") for number in range(2500)]


def test_a_cell_of_many_shares_and_a_word_does_not_hang_the_reader():
    cell = "10% " * 60 + "итого"
    body = f"<table><tr><th>Показатель<th>Что имеется<th>% оснащённости<tr><td>Учительская<td>по нормативу<td>{cell}</table>"
    assert check("objects", body)["status"] == "checked"


def test_a_letter_that_is_longer_in_lower_case_moves_no_word():
    text = "İzmir İli, телефон"
    last = words_of(text).words[-1]
    assert text[last.start : last.end] == "телефон"


def mangled(chance, html, other):
    """A real layout with pieces lost, moved, or swapped for odd ones and another page's."""
    pieces, others = (re.findall(r"<[^>]*>|\w+|\W", text) for text in (html, other))
    for _ in range(chance.randint(1, 12)):
        at, start = chance.randrange(len(pieces)), chance.randrange(len(others))
        pieces[at : at + chance.randint(0, 4)] = chance.choice([[chance.choice(ODD)], others[start : start + 12]])
    return "".join(pieces)


def test_a_page_may_end_within_a_label_that_has_a_link():
    record = check("document", '<dt>Наш <a href="/ustav.pdf">Устав')
    assert record["status"] == "checked"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_no_text_crashes_the_matcher(sample):
    chance, html = random.Random(sample.stem), sample.read_text("utf-8")
    own = json.loads(sample.with_suffix(".json").read_text("utf-8"))["section"]
    for section in [own] * ROUNDS + [chance.choice(list(load_catalogue().sections))]:
        body = mangled(chance, html, chance.choice(SAMPLES).read_text("utf-8"))
        record = check(section, body.encode())
        # The robot credits a row tag for being there, even round nothing.
        blank = {row["type"] for row in record["records"] if not any(row["fields"].values())}
        for entry in record["checklist"]:
            if entry["tag"] in blank and entry["published"] == 0:
                continue
            if entry["published"] is None:
                # The robot credits a mark whatever it holds, while the reader may be unsure of its value.
                assert not entry["credit"] or entry["reason"] == "unsure", body
            else:
                assert entry["credit"] <= entry["published"] <= 1, body
