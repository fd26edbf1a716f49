import pytest

from eduscrape.report.section_tables import data_tables
from eduscrape.results.teachers import people_in
from tests.support.pages import check

NAME = "Условный Пётр Ильич"
FIRST = {"fio": NAME, "post": "доцент", "degree": "к.ф.-м.н.", "specExperience": "20", "teachingDiscipline": "Алгебра"}


def staff(*pages):
    def row(cells):
        return '<tr itemprop="teachingStaff">' + "".join(f'<td itemprop="{t}">{text}' for t, text in cells.items())

    return check("employees", *(f"<table>{''.join(map(row, rows))}</table>" for rows in pages))


def people(*pages):
    """Return the people of a history. A report must show as many."""
    record = staff(*pages)
    found = people_in(record["records"])
    [table] = data_tables(record)
    assert sum("fio" not in row["absent"] for row in table.rows) == len(found)
    return found


@pytest.mark.parametrize(
    "other",
    [
        {
            "teachingDiscipline": "Геометрия",
            "degree": "кандидат физико-математических наук",
            "specExperience": "21 год",
        },
        {"fio": "УСЛОВНЫЙ Петр Ильич (совместитель)", "post": "заведующий кафедрой"},
        {"fio": "Пётр Ильич Условный", "degree": ""},
        {"fio": "Условный П. И."},
    ],
)
def test_one_person_in_two_rows(other):
    for pages in ([[FIRST], [FIRST | other]], [[FIRST, FIRST | other]]):
        assert [(p.name, p.has_degree, p.degree, p.mentions) for p in people(*pages)] == [(NAME, True, "candidate", 2)]


@pytest.mark.parametrize(
    ("other", "degree"),
    [
        ({"degree": "без ученной степени", "post": "лаборант"}, (False, None)),
        ({"degree": "д.ю.н."}, (True, "doctor")),
        ({"specExperience": "2", "post": "ассистент", "degree": ""}, (None, None)),
    ],
)
def test_namesakes_who_plainly_differ(other, degree):
    assert [(p.has_degree, p.degree) for p in people([FIRST], [FIRST | other])] == [(True, "candidate"), degree]


def test_a_page_that_is_out_of_date_makes_no_second_person_but_a_second_row_on_one_page_does():
    promoted = FIRST | {"degree": "д.ф.-м.н."}
    assert [p.degree for p in people([FIRST], [promoted])] == ["doctor"]
    assert [p.degree for p in people([FIRST, promoted])] == ["candidate", "doctor"]


def test_initials_that_fit_two_people_join_neither():
    names = [NAME, "Условный Павел Иванович", "Условный П.И.", "отсутствует"]
    assert [person.name for person in people([{"fio": name} for name in names])] == names[:3]


def test_numbered_stand_ins_for_names_are_different_people():
    found = people([{"fio": "Сотрудник 1"}, {"fio": "Сотрудник 2"}], [{"fio": "Сотрудник 1"}])
    assert [(person.name, person.mentions) for person in found] == [("Сотрудник 1", 2), ("Сотрудник 2", 1)]
