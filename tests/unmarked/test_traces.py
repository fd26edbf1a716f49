"""What the reader passes over is unsure, and not lacking, while the text has a trace of it. Everyone is invented."""

import pytest

from tests.support.pages import check

ANNA = "Примерова Анна Ивановна"
ROOMS = "<table><tr><th>Кабинет</th><th>Оборудование</th></tr><tr><td>Кабинет химии</td><td>столы</td></tr><tr><td>Кабинет физики</td><td>парты{}</td></tr></table>"
TEACHERS = f"<p>{ANNA}, учитель{{}}</p><p>Образцов Борис Петрович, воспитатель</p>"
SIDE_BY_SIDE = (
    "<table><tr><td><b>Учредитель</b></td><td><b>Школа</b></td></tr>"
    "<tr><td><p>Комитет по культуре</p><p>kultura@town.example</p></td><td><p>ДМШ № 1</p>{}</td></tr></table>"
)

# The section, the item, a page that lacks it, and the trace that is put into that page.
CASES = {
    "a statement in a list's cell": ("objects", (None, "comNet"), ROOMS, ". Все компьютеры подключены к сети."),
    "a denial in a list's cell": ("objects", (None, "purposeLibr"), ROOMS, ". Библиотеки у школы нет."),
    "a column about the disabled": (
        "objects",
        (None, "comNetOvz"),
        "<table><tr><th>Показатель<th>Число<th>Пригодность{}<tr><td>Компьютеры с выходом в Интернет<td>83<td>да</table>",
        " для инвалидов (Интернет)",
    ),
    "a subject in a post": ("employees", ("teachingStaff", "teachingDiscipline"), TEACHERS, " физики"),
    "a college with no label": ("employees", ("teachingStaff", "teachingLevel"), TEACHERS, ", Энский пединститут"),
    "courses in prose": ("employees", ("teachingStaff", "qualification"), TEACHERS, ". Повысила квалификацию в мае."),
    "an e-mail behind a button": (
        "managers",
        ("rucovodstvo", "email"),
        f"<div><p>{ANNA}</p><p>Директор</p>{{}}</div>",
        '<p><a href="mailto:head@school.example">Написать</a></p>',
    ),
    "a phone apart from the card": (
        "managers",
        ("rucovodstvo", "telephone"),
        f"<div><h3>{ANNA}</h3><p>Директор</p><p>В должности с 2001 года</p></div><h2>Приёмная</h2>{{}}",
        "<p>+7 (495) 000-00-02</p>",
    ),
    "a contact that no founder took": ("common", (None, "email"), SIDE_BY_SIDE, "<p>school@town.example</p>"),
}  # fmt: skip


def entry_of(section, pair, page):
    [entry] = [entry for entry in check(section, page)["checklist"] if (entry["parent"], entry["tag"]) == pair]
    return entry


@pytest.mark.parametrize("case", CASES)
def test_a_trace_makes_a_lacking_item_unsure_and_is_its_evidence(case):
    section, pair, page, trace = CASES[case]
    assert entry_of(section, pair, page.format(""))["state"] == "not_found"
    entry = entry_of(section, pair, page.format(trace))
    assert (entry["state"], entry["reason"]) == ("unknown", "unsure")
    assert entry["evidence"]["text"].split()[-1] in trace


@pytest.mark.parametrize(
    ("section", "tag", "text"),
    [
        ("paid_edu", "paidDog", "Договор заключается у секретаря."),
        ("objects", "comNet", "Сведения о доступе к сети Интернет будут размещены позже."),
    ],
)
def test_talk_of_a_document_and_a_promise_are_no_traces(section, tag, text):
    page = f'<p><a href="/f/1.pdf">Прейскурант</a></p>{ROOMS.format("")}<p>{text}</p>'
    assert entry_of(section, (None, tag), page)["state"] == "not_found"
