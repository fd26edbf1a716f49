from datetime import date, time, timedelta

import pytest
import yaml
from openpyxl import Workbook

from eduscrape.files.cell_formats import format_cell
from eduscrape.files.input_file import InputFile
from eduscrape.learn.known import read_known
from tests.support.commands import scrapy

ROWS = [("доцент", "09.03.2020", "25%"), ("доцент, к.т.н.", "01.09.2021", "50%"), ("декан", "02.10.2019", "75%")]
TWO_COLUMNS = {"name": ["Анна"], "post": ["доцент"]}


def learned(tmp_path, known):
    rows = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in ROWS)
    (tmp_path / "page.html").write_text(f"<table>{rows}</table>", "utf-8")
    run = scrapy("learn", tmp_path / "page.html", "--known", tmp_path / known)
    return {name: field["matched"] for name, field in yaml.safe_load(run.out)["fields"].items()}


def test_one_column_with_a_comma_is_learned_from(tmp_path):
    (tmp_path / "known.csv").write_text("post\nдоцент\nдоцент, к.т.н.", "utf-8")
    assert learned(tmp_path, "known.csv") == {"post": 2}


def test_a_workbook_s_dates_and_percentages_are_learned_from(tmp_path):
    workbook = Workbook()
    for row in (["since", "rate"], [date(2020, 3, 9), 0.25]):
        workbook.active.append(row)
    workbook.active["A2"].number_format, workbook.active["B2"].number_format = "mm-dd-yy", "0%"
    workbook.save(tmp_path / "known.xlsx")
    assert learned(tmp_path, "known.xlsx") == {"since": 1, "rate": 1}


@pytest.mark.parametrize(
    ("text", "known", "said"),
    [
        ("post\nдоцент, к.т.н.\nдекан", {"post": ["доцент, к.т.н.", "декан"]}, ""),
        ('post\n"доцент, к.т.н."\nдекан;зав.', {"post": ["доцент, к.т.н.", "декан;зав."]}, ""),
        ("rate\n1,5\n2,5", {"rate": ["1,5", "2,5"]}, ""),
        (
            "post\nдоцент, к.т.н.\nдекан, д.т.н.",
            {"post": ["доцент, к.т.н.", "декан, д.т.н."]},
            "line 1: read as one column",
        ),
        ("post\n\nдоцент\nдекан", {"post": ["доцент", "декан"]}, "line 1: 'post' is taken for the header"),
        ("```csv\npost\nдоцент\n```", {"post": ["доцент"]}, ""),
        ("Список должностей\n\npost\nдоцент", {"post": ["доцент"]}, "line 3: taken for the header"),
        ("Кафедра\nname,post\nАнна,доцент", TWO_COLUMNS, ""),
        ("Кафедра, 2026 год\n\nname,post\nАнна,доцент", TWO_COLUMNS, ""),
        ("name, post\nАнна, доцент\nname, post", TWO_COLUMNS, ""),
        ("name,post\nАнна,доцент\nБорис,доцент, к.т.н.", TWO_COLUMNS, "line 3: more cells than headings"),
    ],
)
def test_a_title_is_told_from_a_heading_and_a_comma_from_a_separator(text, known, said):
    remarks = []
    assert read_known(InputFile("known.csv", text.encode()), remarks.append) == known
    assert [said in remark for remark in remarks] == [True] * bool(said)


TWO_ROWS = {
    "blank under a plain heading": [["post", "Работа", ""], ["", "since", "rate"]],
    "the group's heading repeated": [["post", "Работа", "Работа"], ["", "since", "rate"]],
    "a plain heading repeated": [["post", "Работа", ""], ["post", "since", "rate"]],
    "a short first row": [["post", "Работа"], ["", "since", "rate"]],
    "blank over a plain heading": [["", "Работа", ""], ["post", "since", "rate"]],
    "three rows": [["post", "Сведения", ""], ["", "Работа", "Работа"], ["", "since", "rate"]],
    "numbered columns": [["post", "since", "rate"], ["1", "2", "3"]],
    "under a title": [["Список"], ["post", "Работа", ""], ["", "since", "rate"], ["1", "2", "3"]],
}


def saved(path, rows):
    if path.suffix == ".csv":
        path.write_text("\n".join(map(";".join, rows)), "utf-8")
        return path
    workbook = Workbook()
    for row in rows:
        workbook.active.append([cell or None for cell in row])
    workbook.save(path)
    return path


@pytest.mark.parametrize("name", ["known.csv", "known.xlsx"])
@pytest.mark.parametrize("header", TWO_ROWS)
def test_a_header_of_several_rows_names_the_fields(tmp_path, header, name):
    path = saved(tmp_path / name, [*TWO_ROWS[header], ROWS[0]])
    known = read_known(InputFile(name, path.read_bytes()), pytest.fail)
    assert known == {"post": ["доцент"], "since": ["09.03.2020"], "rate": ["25%"]}
    assert learned(tmp_path, name) == {"post": 1, "since": 1, "rate": 1}


def test_headings_that_recur_under_two_groups_keep_their_group_s_name():
    text = "Директор;;Завуч;\nФИО;Телефон;ФИО;Почта\nАнна;11;Борис;b@school.example"
    known = read_known(InputFile("known.csv", text.encode()), pytest.fail)
    assert list(known) == ["Директор ФИО", "Телефон", "Завуч ФИО", "Почта"]


@pytest.mark.parametrize("name", ["known.csv", "known.xlsx"])
def test_a_second_row_that_may_be_headings_or_values_is_refused(tmp_path, name):
    (tmp_path / "page.html").write_text("<p>доцент</p>", "utf-8")
    path = saved(tmp_path / name, [["Должность", "Работа", ""], ["полностью", "с какого дня", "ставка"], ROWS[0]])
    run = scrapy("learn", tmp_path / "page.html", "--known", path)
    assert (run.status, "line 2: 'ставка' has no heading of its own" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (date(2020, 3, 9), r"dd\.mm\.yy;@", "09.03.20"),
        (date(2020, 3, 9), "yyyy-mm-dd", "2020-03-09"),
        (date(2020, 3, 9), r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", "9 марта 2020 г."),
        (date(2020, 3, 9), "[$-409]mmmm d, yyyy", "March 9, 2020"),
        (time(8, 5), "h:mm", "8:05"),
        (timedelta(hours=36, minutes=5), "[h]:mm:ss", "36:05:00"),
        (0.1255, "0.0%", "12,6%"),
        (0.1 + 0.2, "General", "0,3"),
        (1027700000000.0, "General", "1027700000000"),
        (1.1, "0.00", "1,10"),
        (770100001, "0000000000", "0770100001"),
        (90301, r"00\.00\.00", "09.03.01"),
        (date(2001, 3, 9), "dd/mm/yy", "09.03.01"),
        (7, "000", "007"),
        (-1234.5, '#,##0.00" руб."', "-1 234,50 руб."),
        (4951234567, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(495) 123-4567"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(value, number_format, text):
    assert format_cell(value, number_format) == text
