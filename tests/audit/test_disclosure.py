"""What counts as published, the figure made of it, and its two findings. Everyone here is invented."""

from dataclasses import replace

import pytest

from tests.support.commands import codes, crawl, finding
from tests.support.pages import check, page, reasons, run_pipelines, section_item, template
from tests.support.servers import reply

ANNA, BORIS = "Примерова Анна Ивановна", "Образцов Борис Петрович"
PHONE = "8 (000) 000-00-01"
PROSE = "<p>Мы любим наш город и рады каждому гостю.</p>" * 10


def entries(record):
    return {"/".join(filter(None, (entry["parent"], entry["tag"]))): entry for entry in record["checklist"]}


def said(record, *names):
    return [(entry["published"], entry["state"]) for entry in map(entries(record).get, names)]


def test_each_state_has_its_share():
    body = f'<p itemprop="regDate">01.09.1990</p><p>Телефон: {PHONE}</p><p>Сетевая форма не используется.</p>'
    assert said(check("common", body), "regDate", "telephone", "addressPlaceSet", "email", "shortName") == [
        (1, "marked"),
        (1, "unmarked"),
        (1, "absent"),
        (0, "not_found"),
        (None, "unknown"),  # It is due only if there is one.
    ]


def test_evidence_is_the_value_and_its_line_and_only_where_markup_is_lacking():
    body = f'<p itemprop="regDate">01.09.1990</p>\n<p>Телефон:</p>\n\n<p>{PHONE}</p>'
    found = entries(check("common", body))
    assert found["telephone"]["evidence"] == {"url": "https://uni.example/sveden/common/", "line": 6, "text": PHONE}
    assert [name for name, entry in found.items() if "evidence" in entry] == ["telephone"]


def test_a_field_is_worth_its_share_of_the_rows_and_a_row_tag_the_mean_of_itself_and_its_fields():
    rows = f"<tr><td>{ANNA}<td>ректор<td>{PHONE}<tr><td>{BORIS}<td>проректор<td>{PHONE}<tr><td>Мнимый Олег Ильич<td>проректор<td>"
    record = check("managers", f"<table><tr><th>ФИО<th>Должность<th>Телефон{rows}</table>")
    assert said(record, "rucovodstvoZam/telephone", "rucovodstvoZam/email") == [(0.5, "unmarked"), (0, "not_found")]
    # The head has 4 of 5 and the deputies 3.5 of 5. The heads of branches are due only if any.
    assert (record["disclosure"], record["score"]) == (75, 0)


def test_a_row_tag_declared_absent_gives_its_fields_in_full():
    record = check("inter", "<p>Договоров с иностранными организациями нет.</p>")
    assert (said(record, "internationalDog", "internationalDog/orgName"), record["disclosure"]) == (
        [(1, "absent")] * 2,
        100,
    )


def test_a_marked_text_that_only_ends_in_a_denial_is_not_absent():
    record = check("objects", '<p itemprop="ovz">У входа есть пандус и поручни. Лифта нет.</p>')
    assert said(record, "ovz") == [(1, "marked")]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (template("employees"), None),
        ("<h1>Педагогический состав</h1>", "nothing"),
        ("<p>Раздел в разработке.</p>", "nothing"),
        (PROSE + '<img src="/view.jpg">', "nothing"),
        (PROSE + '<iframe src="https://maps.example/"></iframe>', "nothing"),
        ('<img src="/staff.jpg" width="16">', "nothing"),
        ('<table><tr itemprop="teachingStaff"><th itemprop="fio">ФИО<th itemprop="post">Должность</table>', "nothing"),
        ('<img src="/staff.jpg">', "picture"),
        (PROSE + '<iframe src="https://sheets.example/staff"></iframe>', "frame"),
        ('<a href="/staff.pdf">Список педагогов</a>', "file"),
        ('<a href="/staff.html">Список педагогов</a>', "unread"),
    ],
)
def test_disclosure_is_zero_for_a_page_that_says_nothing_and_a_range_where_we_cannot_tell(body, reason):
    record = check("employees", body)
    figures = {None: (100, 100), "nothing": (0, 0)}.get(reason, (0, 100))
    assert (reasons(record)["teachingStaff"], record["disclosure"], record["disclosure_max"]) == (reason, *figures)
    assert ("not-published" in codes(record)) == (reason == "nothing" and "no-markup" in codes(record))


def test_a_picture_hides_only_the_item_under_whose_title_it_stands():
    record = check("common", f'<p>Телефон: {PHONE}</p><h2>Режим работы</h2><img src="/hours.png">')
    assert said(record, "workTime", "email") == [(None, "unknown"), (0, "not_found")]


def test_a_sub_page_that_failed_hides_its_items_and_one_that_does_not_exist_does_not(serve):
    staff = '<a href="/gone">Список педагогов</a>'
    site = serve(
        {
            "/sveden/employees": page(staff.replace("gone", "broken")),
            "/sveden/managers": page(staff.replace("Список педагогов", "Администрация")),
            "/broken": reply(status=403),
        }
    )
    sections = crawl(site=site.url, sections="employees,managers").sections
    assert said(sections["employees"], "teachingStaff") == [(None, "unknown")]
    assert said(sections["managers"], "rucovodstvo") == [(0, "not_found")]
    assert (reasons(sections["employees"])["teachingStaff"], reasons(sections["managers"])["rucovodstvo"]) == (
        "unread",
        "dead_link",
    )


def test_leaving_out_the_records_changes_nothing_else():
    item = section_item("common", f"<p>Телефон: {PHONE}</p>")
    item.options = replace(item.options, with_records=False)
    without, whole = run_pipelines(item), check("common", f"<p>Телефон: {PHONE}</p>")
    assert not without.get("records")
    assert (without["checklist"], without["disclosure"]) == (whole["checklist"], whole["disclosure"])
    assert whole["disclosure"] > 0


def test_an_unmarked_section_is_told_apart_what_to_mark_and_what_to_publish():
    record = check("common", f"<p>Телефон: {PHONE}</p>")
    assert (
        finding(record, "unmarked-data")["params"]["html"]
        == f'<p>Телефон: <span itemprop="telephone">{PHONE}</span></p>'
    )
    lacking = set(finding(record, "not-published")["params"]["tags"])
    assert "email" in lacking
    assert lacking.isdisjoint({"telephone", "shortName"})


def test_rows_that_lack_their_tag_amid_markup_are_one_finding_with_the_pages_own_example():
    body = template("managers", without=("rucovodstvo",)) + f"<h2>Ректорат</h2><p>Ректор — {ANNA}</p>"
    [found] = [found for found in check("managers", body)["findings"] if found["tag"] == "rucovodstvo"]
    assert (found["code"], found["params"]["variant"]) == ("tag-missing", "unmarked")
    assert f'<span itemprop="fio">{ANNA}</span>' in found["params"]["html"]


def test_a_half_marked_section_says_the_same_in_each_tags_own_finding():
    record = check(
        "common", template("common", without=("telephone", "email")) + f"<h2>Контакты школы</h2><p>Телефон: {PHONE}</p>"
    )
    params = {found["tag"]: found["params"] for found in record["findings"] if found["code"] == "tag-missing"}
    assert (params["telephone"]["variant"], "not_published" in params["telephone"]) == ("unmarked", False)
    assert params["email"]["not_published"]
    assert {"unmarked-data", "not-published"}.isdisjoint(codes(record))


def test_a_row_tag_round_a_denial_changes_no_disclosure():
    text = "Школа не имеет заключённых договоров с иностранными организациями по вопросам образования и науки."
    assert [check("inter", f"<p{mark}>{text}</p>")["disclosure"] for mark in ("", ' itemprop="internationalDog"')] == [
        100,
        100,
    ]
