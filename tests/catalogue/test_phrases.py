import pytest

from eduscrape.catalogue.phrases import fold, is_said_in


@pytest.mark.parametrize(
    ("key", "lines", "is_said"),
    [
        ("disguises.crash_source", "<p>traceback (most recent call last):", True),  # Written with a capital.
        ("disguises.crash_source", "fatal error: out of\nmemory on line 7", True),
        ("disguises.says.parked", "главная\nit works\nещё", True),
        ("disguises.says.parked", "how it works", False),
        ("disguises.says.disguised_not_found", "страница\nне существует", False),
    ],
)
def test_phrases_are_sought_in_lower_case_and_line_by_line(key, lines, is_said):
    assert is_said_in(key, lines) is is_said


def test_a_text_is_folded_alike_whether_or_not_it_fits_a_cyrillic_code_page():
    for character in bytes(range(256)).decode("cp1251", "ignore"):
        assert fold(f"Ёж{character}Ik") == fold(f"Ёж{character}Ik →")
    assert fold("«Приём\xa0№_1», обу\xadчение") == "прием 1 обучение"
