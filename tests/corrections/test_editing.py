"""Adding and removing entries leaves the rest of a file as it was typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.corrections.editing import EMPTY_FILE, edited
from eduscrape.corrections.file import Correction, load_corrections
from eduscrape.files.input_file import InputFile

FLOW = "{site: школа.example, section: common, tag: workTime, verdict: lacking}"
BLOCK = (
    "site: b.example  # Второй.\n{0}section: common\n{0}tag: email\n{0}verdict: published\n{0}values:\n{0}- 🙂 а-б\n"
)
FILES = {
    "indented": f"# Начало.\nformat: 1\ncorrections:\n  - {FLOW}\n  # Между.\n  - {BLOCK.format('    ')}\n# Конец.\n",
    "not indented": f"corrections:\n- {BLOCK.format('  ')}- {FLOW}\n# Конец.\nformat: 1",
    "in brackets": f"format: 1\ncorrections: [{FLOW},\n  {FLOW.replace('школа', 'сад')}]  # Конец.\n",
    "a dash on its own line": f"format: 1\ncorrections:\n  -\n    {BLOCK.format('    ')}    note: |\n      a\n      - b\n  - {FLOW}\n# Конец.",
}
NEW = Correction(site="c.example", section="common", tag="address", verdict="published", values=["Нет: «да», #1"])


def entries(text):
    return load_corrections(InputFile("c.yaml", text.encode()), load_catalogue()).entries


@pytest.mark.parametrize("removed", [[], [0], [1], [0, 1]])
@pytest.mark.parametrize("added", [[], [NEW]])
@pytest.mark.parametrize("name", FILES)
def test_only_the_named_entries_change(name, added, removed):
    before = entries(FILES[name])
    after = edited(FILES[name], removed, added)
    assert entries(after) == [one for number, one in enumerate(before) if number not in removed] + added
    assert "# Конец." in after


@pytest.mark.parametrize("none", ["", " []", " null", " ~  # Пока пусто."])
def test_an_empty_file_takes_its_first_entry(none):
    assert entries(edited(f"format: 1\ncorrections:{none}\n", [], [NEW])) == [NEW]


@given(st.text(st.characters(codec="utf-8"), max_size=400))
def test_any_text_of_a_site_comes_back_as_it_was_quoted(text):
    new = Correction(site="c.example", section="common", tag="address", verdict="published", values=[f"{text}1"])
    assert entries(edited(EMPTY_FILE, [], [new, NEW])) == [new, NEW]
