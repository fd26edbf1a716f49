"""PDF files that draw more than they show, through the real command."""

import pytest

from tests.support.pdf_files import LETTER_WIDTH, clipped, origin, pdf_file, ruled_table, text
from tests.support.small_sites import STAFF_HEADER, STAFF_ROWS, all_of, check_staff_files, staff_in, with_cell

ROWS = [STAFF_HEADER, *STAFF_ROWS]
TABLE = ruled_table(ROWS)
LONG = "физика, астрономия, информатика, технология, черчение"
SUBJECT_X, Y = origin(2, 2)
YEARS_X, _ = origin(2, 3)
PROSE = "".join(text(30, 500 - 15 * line, "Школа работает по уставу и по правилам.") for line in range(5))


def with_subject(drawing):
    return ruled_table(with_cell(ROWS, "физика", drawing))


def letter_by_letter(x, y, words):
    return "".join(text(x + LETTER_WIDTH * index, y, letter) for index, letter in enumerate(words))


def names_again(shift):
    return "".join(text(origin(n, 0)[0] + shift, origin(n, 0)[1] + shift, row[0]) for n, row in enumerate(ROWS))


TILES = "".join(text(x, y, "КОПИЯ", 12) for x in range(40, 800, 90) for y in range(426, 500, 30))
SAME_LIST = {
    "plain": pdf_file(TABLE),
    "bold": pdf_file(TABLE + names_again(0.3)),
    "drawn three times": pdf_file(names_again(-0.3) + TABLE + ruled_table(ROWS)),
    "pale watermark": pdf_file(f"q 0.85 g {text(150, 430, 'ОБРАЗЕЦ', 70)} Q {TABLE}"),
    "faint watermark": pdf_file(f"{TABLE} q /Faint gs {text(620, 425, 'КОПИЯ', 40)} Q"),
    "outlined watermark": pdf_file(f"{TABLE} q 1 Tr {text(100, 430, 'ДЛЯ ОЗНАКОМЛЕНИЯ', 60)} Q"),
    "tiled watermark": pdf_file(f"q 0.8 g {TILES} Q {TABLE}"),
    "grey cell": pdf_file(with_subject(f"q 0.6 g {text(SUBJECT_X, Y, 'физика')} Q ")),
    "hidden line": pdf_file(
        with_subject(clipped(2, 2, text(SUBJECT_X, Y, "физика") + text(SUBJECT_X, Y - 14, "труд")))
    ),
    "mark on a word": pdf_file(TABLE + text(SUBJECT_X + LETTER_WIDTH * 6, Y + 4, "2", 6)),
    "after much prose": pdf_file(*[PROSE] * 40, text(30, 520, "Педагогический состав") + TABLE),
}
LONG_CELL = {
    "clipped": pdf_file(with_subject(clipped(2, 2, text(SUBJECT_X, Y, LONG)))),
    "clipped on both sides": pdf_file(with_subject(clipped(2, 2, text(SUBJECT_X - 70, Y, LONG)))),
    "clipped in a form": pdf_file(
        "0.8 0 0 0.8 50 20 cm /Form Do", form=with_subject(clipped(2, 2, text(SUBJECT_X, Y, LONG)))
    ),
}
MARK = text(YEARS_X + LETTER_WIDTH, Y + 4, "1", 6)
MARKED = {
    "mark drawn last": pdf_file(TABLE + MARK),
    "mark drawn at once": pdf_file(ruled_table(with_cell(ROWS, "7", text(YEARS_X, Y, "7") + MARK))),
    "mark by rise": pdf_file(
        ruled_table(with_cell(ROWS, "7", f"q BT /Mono 10 Tf {YEARS_X} {Y} Td (7) Tj /Mono 7 Tf 3 Ts (1) Tj ET Q "))
    ),
}
STAMP = text(30, 100, "ДОКУМЕНТ ПОДПИСАН ЭЛЕКТРОННОЙ ПОДПИСЬЮ")
OTHERS = {
    "clipped letters": pdf_file(with_subject(clipped(2, 2, letter_by_letter(SUBJECT_X, Y, LONG)))),
    "power": pdf_file(
        with_subject(text(SUBJECT_X, Y, "м") + text(SUBJECT_X + 6, Y + 4, "2", 6) + text(SUBJECT_X + 9.6, Y, ", труд"))
    ),
    "stamp in the middle": pdf_file(*[PROSE] * 51, PROSE + STAMP, *[PROSE] * 48),
}


@pytest.fixture(scope="module")
def records(serve, tmp_path_factory):
    files = {f"{name}.pdf": content for name, content in (SAME_LIST | LONG_CELL | MARKED | OTHERS).items()}
    found = check_staff_files(serve, tmp_path_factory.mktemp("sites"), files)
    return {name.removesuffix(".pdf"): record for name, record in found.items()}


@pytest.mark.parametrize("name", SAME_LIST)
def test_only_the_tables_own_words_are_read_and_each_once(records, name):
    assert staff_in(records[name]) == STAFF_ROWS


@pytest.mark.parametrize("name", LONG_CELL)
def test_a_text_that_its_cell_clips_stays_in_that_cell(records, name):
    assert staff_in(records[name]) == with_cell(STAFF_ROWS, "физика", LONG)


@pytest.mark.parametrize("name", MARKED)
def test_a_raised_mark_is_no_digit_of_its_number(records, name):
    assert staff_in(records[name]) == with_cell(STAFF_ROWS, "7", "7¹")
    assert all_of(records[name], "typed", "specExperience") == [12, 7, 21]


def test_letters_that_are_drawn_singly_are_read_as_far_as_they_show(records):
    assert staff_in(records["clipped letters"]) == with_cell(STAFF_ROWS, "физика", "физика, астрономия, информатика")


def test_a_unit_keeps_its_power(records):
    assert staff_in(records["power"]) == with_cell(STAFF_ROWS, "физика", "м², труд")


def test_a_stamp_is_found_on_any_page_of_a_long_file(records):
    assert [document["signature"] for document in records["stamp in the middle"]["documents"]] == ["stamp"]
