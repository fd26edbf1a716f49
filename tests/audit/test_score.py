from statistics import fmean

import pytest

from eduscrape.catalogue import load_catalogue
from tests.support.commands import codes
from tests.support.pages import SCHOOL_MEALS, check, staff, template


@pytest.mark.parametrize("version", ["4.4.0", "8.9.1", "9.0.0", "10.0.0"])
@pytest.mark.parametrize("profile", ["university", "college", "school", "kindergarten"])
def test_a_site_built_to_the_templates_scores_100_with_no_finding(profile, version):
    for section in load_catalogue(version).sections:
        record = check(
            section,
            template(section, profile, version) + SCHOOL_MEALS * (section == "catering"),
            catalogue=version,
            profile=profile,
        )
        assert (section, record["score"], record["findings"]) == (section, 100, [])


def test_99_of_100_rows_with_only_a_name_score_under_30():
    assert (
        check("employees", template("employees") + staff(*["Имя"] * 99))["score"]
        == round(100 * (2 + 9 / 100) / 11, 1)
        < 30
    )


def test_a_site_with_every_tag_empty_scores_under_20():
    assert fmean(check(section, template(section, every=""))["score"] for section in load_catalogue().sections) < 20


def test_one_lacking_cell_in_thousands_is_not_rounded_up_to_100():
    assert check("employees", template("employees") * 1000 + template("employees", post=""))["score"] == 99.9


def test_a_pointer_row_is_left_out_of_the_score_and_flagged_in_the_records():
    record = check("employees", staff("Информация доступна по ссылкам с атрибутом addRef"), template("employees"))
    assert (record["score"], codes(record)) == (100, [])
    assert [row.get("placeholder") for row in record["records"]] == [True, None]


def test_the_unconfirmed_tags_give_notices_and_cost_nothing():
    record = check("objects", template("objects", without=["hostelNumRooms", "localActObPred"]))
    assert (record["score"], [finding["severity"] for finding in record["findings"]]) == (100, ["notice", "notice"])


def test_absent_and_hidden_values_are_counted_beside_the_score():
    record = check("grants", '<p itemprop="grant">нет</p><p itemprop="support" hidden>Матпомощь</p>')
    assert (record["score"], record["values"]) == (100, {"total": 2, "absent": 1, "hidden": 1})


def test_the_research_line_is_unconfirmed_too():
    record = check("education", template("education", without=["napravNir"]))
    assert (record["score"], [(f["tag"], f["severity"]) for f in record["findings"]]) == (
        100,
        [("napravNir", "notice")],
    )
