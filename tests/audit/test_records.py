import pytest

from tests.support.commands import codes
from tests.support.pages import check, template


def cell(tag, text, more=""):
    return f'<td itemprop="{tag}" {more}>{text}</td>'


def values(body, *fields, section="employees", **options):
    return [tuple(row["fields"][name] for name in fields) for row in check(section, body, **options)["records"]]


ROWS = [
    cell("fio", "А") + cell("post", "доцент"),
    cell("post", "декан"),
    cell("fio", "В"),
    cell("fio", "В") + cell("post", ""),
]
ALIGNED = [("А", "доцент"), (None, "декан"), ("В", None), ("В", "")]


@pytest.mark.parametrize(
    ("table", "row"),
    [("", 'itemprop="teachingStaff"'), ('itemprop="teachingStaff"', ""), ('itemprop="teachingStaff"',) * 2],
)
def test_fields_stay_aligned_when_a_cell_is_missing(table, row):
    assert (
        values(f"<table {table}>{''.join(f'<tr {row}>{cells}</tr>' for cells in ROWS)}</table>", "fio", "post")
        == ALIGNED
    )


def test_cards_in_one_row_tag_are_parted():
    cards = '<p itemprop="fio">А</p><p itemprop="post">доцент</p><p itemprop="fio">Б</p><p itemprop="fio">В</p><p itemprop="post">декан</p>'
    assert values(f'<div itemprop="teachingStaff">{cards}</div>', "fio", "post") == [
        ("А", "доцент"),
        ("Б", None),
        ("В", "декан"),
    ]


@pytest.mark.parametrize(("table", "row"), [("", 'itemprop="vacant"'), ('itemprop="vacant"', "")])
def test_a_value_that_spans_rows_is_in_each_of_them_and_no_further(table, row):
    rows = [cell("eduCode", "01.03.01", "rowspan=2") + cell("eduCourse", 1), cell("eduCourse", 2), cell("eduCourse", 3)]
    body = f"<table {table}>{''.join(f'<tr {row}>{cells}</tr>' for cells in rows)}</table>"
    assert values(body, "eduCode", "eduCourse", section="vacant") == [("01.03.01", "1"), ("01.03.01", "2"), (None, "3")]


def test_a_hidden_copy_of_a_spanning_cell_is_neither_doubled_nor_reported():
    rows = [cell("eduCode", "01.03.01", "rowspan=2"), cell("eduCode", "01.03.01", "class=hide")]
    body = "<table>" + "".join(f'<tr itemprop="vacant">{cells}</tr>' for cells in rows) + "</table>"
    assert values(body, "eduCode", section="vacant") == [("01.03.01",)] * 2
    assert "hidden-markup" not in codes(check("vacant", body))


def test_a_label_and_value_table_is_one_record():
    body = f'<table itemprop="teachingStaff"><tr>{cell("fio", "А")}</tr><tr>{cell("post", "доцент")}</tr></table>'
    assert values(body, "fio", "post") == [("А", "доцент")]


def test_repeated_tags_are_joined_and_links_are_absolute_to_their_own_page():
    programmes = '<a itemprop="teachingOp" href="a.pdf">Один</a><a itemprop="teachingOp" href="#">Два</a>'
    [row] = check("employees", "", f'<base href="/files/"><div itemprop="teachingStaff">{programmes}</div>')["records"]
    assert (row["fields"]["teachingOp"], row["links"]) == (
        "Один\nДва",
        {"teachingOp": ["https://uni.example/files/a.pdf"]},
    )
    assert (row["url"], row["source"]) == ("https://uni.example/sveden/employees/1", "markup")


def test_a_value_behind_a_show_button_is_the_value():
    assert values(template("employees", post="<button>Показать</button><div hidden>доцент</div>"), "post") == [
        ("доцент",)
    ]


def test_rows_that_were_never_closed_do_not_swallow_each_other():
    body = "".join(f'<div itemprop="teachingStaff"><div itemprop="fio">Имя {number}' for number in range(1000))
    assert values(body, "fio") == [(f"Имя {number}",) for number in range(1000)]


def test_tags_that_the_profile_does_not_use_are_still_extracted():
    assert values(template("vacant"), "eduCode", section="vacant", profile="school") == [("09.03.01",)]


def test_stand_alone_tags_form_one_record():
    [row] = check("grants", '<p itemprop="grant">Стипендия</p>')["records"]
    assert (row["type"], row["fields"]) == ("section", {"grant": "Стипендия", "support": None})
