import pytest

from eduscrape.catalogue.phrases import is_said_in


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
