"""For each code that a page alone can cause: a case that triggers it, and a close one that must not."""

from string import Formatter

import pytest

from eduscrape.audit.findings import SEVERITIES
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.wording import messages
from tests.support.commands import PROJECT, codes, counts, finding
from tests.support.pages import add_ref, check, page, template

COMMON, STAFF, DOCUMENTS = template("common"), template("employees"), template("document")
NAMELESS = template("common", without=["fullName"])
NAME = '<p itemprop="fullName">Университет</p>'
ROW = STAFF.removeprefix("<table>").removesuffix("</table>")
CELLS = ROW.replace(' itemprop="teachingStaff"', "")
BREADCRUMBS = '<ol itemscope itemtype="https://schema.org/BreadcrumbList"><li itemprop="itemListElement"><a itemprop="item" href="/"><b itemprop="name">Главная</b></a></li></ol>'
VERTICAL = "".join(
    f'<tr itemprop="meals"><td itemprop="{tag}">Столовая</td></tr>' for tag in ("objName", "objAddress", "objOvz")
)
HEALTH = '<p itemprop="health">Медпункт</p>'

# code: (section, the page that has only this fault, a close page that has none, the tag named)
CASES = {
    "no-markup": ("inter", BREADCRUMBS + "<p>Договоров нет.</p>", BREADCRUMBS + template("inter"), None),
    "tag-missing": ("common", NAMELESS, template("common", shortName="отсутствует"), "fullName"),
    "field-missing": ("employees", STAFF + template("employees", without=["post"]), STAFF * 2, "post"),
    "value-empty": ("common", template("common", shortName=" &nbsp; "), template("common", shortName="—"), "shortName"),
    "value-invalid": (
        "common",
        template("common", email="пишите нам"),
        template("common", email="a@uni.example; b@uni.example"),
        "email",
    ),
    "outside-parent": (
        "employees",
        STAFF + '<p itemprop="degree">нет</p>',
        STAFF + '<p itemprop="telephone">123-45-67</p>',
        "degree",
    ),
    "many-records-in-one-parent": (
        "employees",
        f'<table itemprop="teachingStaff">{CELLS * 2}</table>',
        template("employees", post='доцент</td><td itemprop="post">декан'),
        "teachingStaff",
    ),
    "one-record-in-many-parents": ("catering", f"<table>{VERTICAL}</table>{HEALTH}", template("catering") * 3, "meals"),
    "wrong-section": ("common", COMMON + '<p itemprop="grant">нет</p>', COMMON + BREADCRUMBS, "grant"),
    "obsolete-tag": ("common", COMMON + '<p itemprop="fax">нет</p>', COMMON + '<p itemprop="faxNumber">нет</p>', "fax"),
    "unknown-tag": (
        "common",
        COMMON + '<p itemprop="mascot">кот</p>',
        COMMON + '<div itemscope itemtype="http://schema.org/School"><p itemprop="mascot">кот</p></div>',
        "mascot",
    ),
    "misspelt-tag": (
        "common",
        COMMON.replace("fullName", "fulName"),
        COMMON.replace('"fullName"', '" fullName "'),
        "fullName",
    ),
    "hidden-markup": (
        "common",
        f"{NAMELESS}<div hidden>{NAME}</div>",
        f"{NAMELESS}<div class='hide-me-not'>{NAME}</div>",
        "fullName",
    ),
    "commented-out": ("common", f"{NAMELESS}<!-- {NAME} -->", f"{COMMON}<!-- fullName has an itemprop -->", "fullName"),
    "script-markup": (
        "common",
        f"{NAMELESS}<script>document.write('{NAME}')</script>",
        f"{COMMON}<script>$('[itemprop=\"fullName\"]')</script>",
        "fullName",
    ),
    "encoding-mismatch": (
        "common",
        page(COMMON, "<meta charset=utf-8>").encode("cp1251"),
        page(COMMON, "<meta charset=windows-1251>").encode("cp1251"),
        None,
    ),
}


@pytest.mark.parametrize("code", CASES)
def test_one_fault_gives_one_finding(code):
    section, faulty, _, tag = CASES[code]
    for lang in ("en", "ru"):
        [only] = check(section, faulty, lang=lang)["findings"]
        assert (only["code"], only["tag"]) == (code, tag)
        assert only["message"]
        assert only["fix"]
        assert only["examples"][0]["url"].startswith("https://uni.example/")


@pytest.mark.parametrize("code", CASES)
def test_a_close_case_gives_none(code):
    section, _, sound, _ = CASES[code]
    assert codes(check(section, sound)) == []


def test_too_many_addref_starts_after_ten():
    assert codes(check("employees", *[STAFF] * 11)) == []
    assert finding(check("employees", *[STAFF] * 12), "too-many-addref")["count"] == 11


def test_a_finding_counts_rows_and_shows_the_line_the_snippet_and_the_html_to_write():
    found = finding(
        check("employees", "\n".join([STAFF, *[template("employees", without=["post"])] * 99])), "field-missing"
    )
    assert found["message"].startswith("post is missing in 99 of 100 rows")
    assert [example["line"] for example in found["examples"]] == [4, 5, 6, 7, 8]
    assert found["examples"][0]["snippet"].startswith('<tr itemprop="teachingStaff">Пример')
    assert '<td itemprop="post">' in found["fix"]


@pytest.mark.parametrize(
    ("attribute", "variant"),
    [
        ('itemprop="FullName"', "case"),
        ('itemprop="fullNаme"', "cyrillic"),
        ("itemprop=”fullName”", "quotes"),
        ("itemprop=” fullName”", "quotes"),
        ('itemprop="fullNmae"', "typo"),
        ('itemporop="fullName"', "attribute"),
        ('itemprор="fullName"', "attribute"),
    ],
)
def test_a_near_miss_is_reported_and_extracted_but_not_counted(attribute, variant):
    record = check("common", f"{NAMELESS}<p {attribute}>Университет</p>")
    [only] = record["findings"]
    assert (only["code"], only["tag"], only["params"]["variant"], only["points"]) == (
        "misspelt-tag",
        "fullName",
        variant,
        5,
    )
    assert only["examples"][0]["line"] == NAMELESS.count("\n") + 3
    assert "fullName" not in counts(record)
    assert record["records"][0]["fields"]["fullName"] == "Университет"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (STAFF.replace("teachingStaff", "TeachingStaff"), "misspelt-tag"),
        (f"<table>{CELLS * 3}</table>", "outside-parent"),
        (f"<!-- {STAFF} -->", "commented-out"),
        (f"<div hidden>{STAFF}</div>", "hidden-markup"),
        ('<p itemprop="teachingStaff">Иванов, доцент</p>', "field-missing"),
    ],
)
def test_one_cause_in_a_row_tag_is_not_repeated_for_its_fields(body, code):
    assert codes(check("employees", body)) == [code]


def test_an_absent_row_tag_takes_the_points_of_its_fields():
    [only] = check("managers", template("managers", without=["rucovodstvoZam"]))["findings"]
    assert (only["code"], only["tag"], only["points"]) == ("tag-missing", "rucovodstvoZam", 31.25)


@pytest.mark.parametrize(("tag", "version"), [("localAct", "9.0.0"), ("hostelInfo", "10.0.0"), ("hostelTS", "8.9.1")])
def test_an_obsolete_tag_names_the_version_that_dropped_or_moved_it(tag, version):
    [only] = check("grants", template("grants") + f'<p itemprop="{tag}">1</p>')["findings"]
    assert (only["code"], only["tag"], only["params"]["version"]) == ("obsolete-tag", tag, version)
    assert ("/sveden/objects" in only["message"]) == (tag == "hostelInfo")


def test_the_fields_of_a_former_row_are_not_taken_for_another_row():
    record = check(
        "catering",
        template("catering", health='<b itemprop="objName">Медпункт</b><i itemprop="objAddress">ул. Мира</i>'),
    )
    assert (codes(record), [row["type"] for row in record["records"]]) == ([], ["section", "meals"])


def test_a_borrowed_tag_inside_a_record_is_not_to_be_moved():
    [only] = check("struct", template("struct", nameFil='Филиал, с <b itemprop="regDate">1990</b>'))["findings"]
    assert (only["code"], only["params"]["variant"]) == ("wrong-section", "list")


def test_a_misspelt_addref_is_reported():
    assert (
        finding(check("employees", STAFF + add_ref("/a").replace("addRef", "addref")), "misspelt-tag")["tag"]
        == "addRef"
    )


@pytest.mark.parametrize(
    ("value", "variant"),
    [
        ("Устав", "no_link"),
        ('<a href="#">Устав</a>', "stub_link"),
        ('<a href="javascript:;">Устав</a>', "stub_link"),
        ("отсутствует", "cannot_be_absent"),
    ],
)
def test_a_document_needs_a_real_link(value, variant):
    [only] = check("document", template("document", ustavDocLink=value))["findings"]
    assert (only["code"], only["params"]["variant"], only["severity"]) == ("value-invalid", variant, "error")


@pytest.mark.parametrize(
    "value",
    ["предписаний нет", "Не выдавались", "–", "Предписания за три года отсутствуют, поэтому отчётов тоже не публикуем"],
)
def test_a_document_may_be_declared_absent(value):
    assert check("document", template("document", prescriptionDocLink=value))["score"] == 100


def placeholders(texts):
    if isinstance(texts, dict):
        return {key: placeholders(value) for key, value in texts.items()}
    return {name for _, name, _, _ in Formatter().parse(texts) if name}


def test_both_languages_say_the_same_things_about_every_code_and_outcome():
    assert placeholders(messages("ru")) == placeholders(messages("en"))
    assert messages("en")["findings"].keys() == SEVERITIES.keys()
    assert messages("en")["outcomes"].keys() == set(Outcome)
    assert "violat" not in str(messages("en"))
    assert "наруш" not in str(messages("ru"))


def test_the_manual_lists_every_code_and_outcome():
    assert [code for code in SEVERITIES if f" `{code}`" not in (PROJECT / "docs/scores.md").read_text("utf-8")] == []
    listed = "".join((PROJECT / "docs" / page).read_text("utf-8") for page in ("output.md", "crawling.md"))
    assert [outcome for outcome in Outcome if f"`{outcome}`" not in listed] == []


def test_a_stray_field_explains_one_row_but_the_count_of_rows_without_it_stays_true():
    lacking, stray = template("employees", without=["post"]), '<p itemprop="post">доцент</p>'
    assert codes(check("employees", lacking + stray)) == ["outside-parent"]
    assert finding(check("employees", lacking * 3 + stray), "field-missing")["count"] == 3


def test_one_unfit_text_in_several_fields_is_one_finding():
    title = "Вакантные места для приёма"
    record = check("vacant", template("vacant", numberBFVacant=title, numberBRVacant=title, numberPVacant="много"))
    assert [(f["tag"], f["count"], f["params"].get("tags")) for f in record["findings"]] == [
        ("numberBFVacant", 2, ["numberBFVacant", "numberBRVacant"]),
        ("numberPVacant", 1, None),
    ]


@pytest.mark.parametrize("section", ["managers", "struct"])
def test_the_main_contacts_on_a_page_of_several_sections_are_no_stray_fields(section):
    own, common = template(section, without=["email"]), template("common")
    found = codes(check(section, common + own))
    assert ("outside-parent" in found, "field-missing" in found) == (False, True)
    assert "outside-parent" in codes(check(section, common + own + '<p itemprop="email">info@uni.example</p>'))
