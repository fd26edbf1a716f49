"""No fault for what the law does not ask of an institution, and none excused that it does. Every site is invented."""

import io

import pytest
from pyhanko.pdf_utils.crypt.permissions import StandardPermissions
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.pdf_utils.writer import copy_into_new_writer

from eduscrape.catalogue import load_catalogue
from eduscrape.report.readiness_text import word_verdict
from eduscrape.results.summary import SiteResult
from tests.support.commands import PROJECT, codes, crawl, finding, scrapy, write_lines
from tests.support.fleet import check_named_sites
from tests.support.pages import page, reasons, template
from tests.support.servers import reply
from tests.support.small_sites import STAFF_HEADER, STAFF_ROWS, html_table

KINDS = {
    "university": "Вымышленный университет",
    "college": "ГБПОУ «Вымышленный техникум»",
    "school": "МБОУ «Средняя школа № 0»",
    "private school": "ЧОУ «Школа Примерная»",
    "any school": "Школа «Росток»",
    "kindergarten": "Детский сад № 0",
    "training": "Автошкола «Руль»",
    "sole trader": "Автошкола «Руль» (ИП Примеров О. И.)",
    "unknown": "Главная",
}
MEAL_CODES = ["no-daily-menu", "no-diet-menu", "no-caterers", "no-suppliers", "no-catering-feedback"]
CANTEEN = "<p>В школе есть столовая на 120 мест. Медицинскую помощь оказывает детская поликлиника.</p>"


def home(name):
    return f"<title>{name}</title><p>Добро пожаловать!</p>"


@pytest.fixture(scope="module")
def silent(serve, tmp_path_factory):
    """Sites of each kind, checked with no profile, whose sections say next to nothing."""
    routes = {f"/sveden/{s.id}": page(f"<h1>{s.title['ru']}</h1>") for s in load_catalogue().sections.values()}
    routes["/sveden/catering"] = page(f"<h1>Организация питания</h1>{CANTEEN}")
    sites = {kind: routes | {"/": home(name)} for kind, name in KINDS.items()}
    return check_named_sites(serve, tmp_path_factory.mktemp("silent"), sites)


def said(site):
    return {tag: reason for record in site.values() for tag, reason in reasons(record).items()}


def test_the_profile_follows_the_name_by_default(silent):
    assert {kind: site["common"]["profile"] for kind, site in silent.items()} == {kind: kind for kind in KINDS} | {
        "private school": "school",
        "any school": "school",
        "sole trader": "training",
        "unknown": "university",
    }
    told = [kind for kind, site in silent.items() if site["common"].get("profile_unknown")]
    assert told == ["unknown"]


def test_a_kind_that_cannot_be_told_is_said_to_be_unknown(serve, tmp_path):
    run = crawl("-O", tmp_path / "r.html", site=serve().url, sections="common", lang="en")
    for text in (run.out, (tmp_path / "r.html").read_text("utf-8")):
        assert "does not tell the kind of institution" in " ".join(text.split())


def test_the_full_name_in_the_first_section_tells_the_profile(serve):
    body = "<h1>Основные сведения</h1><p>Полное наименование: Частное учреждение «Учебный центр „Мишень“»</p>"
    site = serve({"/": home("Тир «Мишень»"), "/sveden/common": page(body)})
    assert crawl(site=site.url, sections="common").record["profile"] == "training"


@pytest.mark.parametrize(
    ("tag", "due_of"),
    [
        ("eduNir", {"university"}),
        ("graduateJob", {"university", "college"}),
        ("eduPriemEl", {"university"}),
        ("addressPlaceGia", {"university", "college"}),
        ("addressPlaceSet", set()),
        ("paidParents", {"kindergarten"}),
        ("eduFedTreb", set()),
        ("eduStandartDoc", set()),
        ("hostelNum", set()),
        ("eduFedDoc", set(KINDS) - {"training", "sole trader", "unknown"}),
        ("ustavDocLink", set(KINDS) - {"sole trader"}),
        ("techOvz", set(KINDS)),
        ("vacant", set(KINDS)),
        ("grant", set(KINDS)),
        ("internationalDog", set(KINDS)),
    ],
)
def test_an_item_is_lacking_only_where_it_is_known_to_be_due(silent, tag, due_of):
    found = {kind: said(site).get(tag, "conditional") for kind, site in silent.items()}
    assert found == {kind: "nothing" if kind in due_of else "conditional" for kind in KINDS}


def test_whatever_is_due_has_its_clause(silent):
    items = [item for site in silent.values() for record in site.values() for item in record["checklist"]]
    assert {item["tag"] for item in items if item.get("reason") != "conditional" and "clause" not in item} == set()
    assert {item["clause"] for item in items if item["tag"] == "qualification"} == {"12(ж)"}


def test_a_sole_trader_may_have_no_charter(serve):
    body = template("document", ustavDocLink="отсутствует")
    site = serve({"/": home(KINDS["sole trader"]), "/sveden/document": page(body)})
    record = crawl(site=site.url, sections="document", links="off").record
    assert (record["disclosure"], record["score"], record["findings"]) == (100, 100, [])


def test_a_kindergarten_owes_the_federal_standards_alone(serve):
    body = '<p><a href="/fgos.pdf">Федеральный государственный образовательный стандарт</a></p><p><a href="/fgt.pdf">Федеральные государственные требования</a></p>'
    site = serve({"/sveden/eduStandarts": page(body)})
    record = crawl(site=site.url, sections="eduStandarts", profile="kindergarten", links="off").record
    assert (record["disclosure"], record["disclosure_max"]) == (100, 100)


def test_a_driving_school_need_not_have_the_section_on_standards(serve):
    sections = crawl(site=serve({"/": home(KINDS["training"])}).url, sections="eduStandarts,budget").sections
    assert [sections[name]["disclosure"] for name in ("eduStandarts", "budget")] == [None, 0]


def test_a_kindergartens_programme_needs_no_term_syllabi_or_practice(serve):
    body = template("education", "school", without=("learningTerm", "educationRpd", "eduPr", "eduPrac", "eduPred"))
    site = serve({"/sveden/education": page(body)})
    record = crawl(site=site.url, sections="education", profile="детский сад", links="off").record
    assert (record["disclosure"], record["score"]) == (100, 100)
    assert [found for found in record["findings"] if found["severity"] == "error"] == []


def test_further_training_is_due_and_a_degree_only_of_those_who_have_one(serve):
    rows = [[*STAFF_HEADER, "Учёная степень"], [*STAFF_ROWS[0], "кандидат наук"], [*STAFF_ROWS[1], ""]]
    record = crawl(site=serve({"/sveden/employees": page(html_table(rows))}).url, sections="employees").record
    found = {item["tag"]: (item["published"], item.get("reason")) for item in record["checklist"]}
    assert [found[tag] for tag in ("qualification", "degree", "academStat")] == [
        *((0, "nothing"), (1, None), (None, "conditional"))
    ]


@pytest.mark.parametrize(("counts", "disclosure"), [('<td itemprop="numberBMVacant">4</td>', 100), ("", 33.3)])
def test_vacant_places_need_a_count_from_at_least_one_source(serve, counts, disclosure):
    body = f'<table><tr itemprop="vacant"><td itemprop="eduName">Начальное общее образование</td>{counts}</table>'
    assert crawl(site=serve({"/sveden/vacant": page(body)}).url, sections="vacant").record["disclosure"] == disclosure


def test_only_a_school_that_may_be_the_states_is_asked_for_menus_and_suppliers(silent):
    severities = {
        kind: {found["severity"] for found in site["catering"]["findings"] if found["code"] in MEAL_CODES}
        for kind, site in silent.items()
    }
    assert {kind: own for kind, own in severities.items() if own} == {"school": {"warning"}, "any school": {"notice"}}
    record = silent["school"]["catering"]
    for code, letter in zip(MEAL_CODES, "абвгд", strict=True):
        assert (finding(record, code)["points"], f"19(2)({letter})" in finding(record, code)["message"]) == (0, True)


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        (
            "en",
            "Not published on school meals (clause 19(2) of order 1493): the daily menu; the list of caterers; the list of suppliers; a feedback form for parents.",
        ),
        (
            "ru",
            "О школьном питании не опубликовано (пункт 19(2) приказа № 1493): ежедневное меню; перечень организаторов питания; перечень поставщиков; форма обратной связи для родителей.",
        ),
    ],
)
def test_the_verdict_names_what_is_lacking_on_meals_in_one_line(silent, tmp_path, lang, line):
    record = silent["school"]["catering"]
    record = record | {"findings": [found for found in record["findings"] if found["code"] != "no-diet-menu"]}
    report = scrapy("report", write_lines(tmp_path / "r.jsonl", [record]), "--lang", lang)
    reasons = " ".join(report.out.split()).split(" - ")
    assert [reason for reason in reasons if "19(2)" in reason][:1] == [line]
    assert sum("19(2)" in reason.text for reason in word_verdict(SiteResult([record]), lang).reasons) == 1


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("no-daily-menu", '<a href="/food/">Ежедневное питание</a>'),
        ("no-diet-menu", "Диетическое меню не предусмотрено."),
        ("no-caterers", "Услуги по организации питания оказывает ООО «Каша»."),
        ("no-suppliers", "Продукты поставляет ИП Примеров."),
        ("no-catering-feedback", '<a href="/ask">Задать вопрос</a>'),
    ],
)
def test_each_thing_said_of_meals_answers_its_own_finding(serve, code, text):
    site = serve({"/": home(KINDS["school"]), "/sveden/catering": page(f"{CANTEEN}<p>{text}</p>")})
    found = codes(crawl(site=site.url, sections="catering").record)
    assert [other for other in MEAL_CODES if other not in found] == [code]


def test_a_pdf_needs_no_electronic_signature_but_must_let_its_text_be_copied(serve, tmp_path):
    plain = (PROJECT / "tests/fixtures/documents/text.pdf").read_bytes()
    writer = copy_into_new_writer(PdfFileReader(io.BytesIO(plain)))
    no_copying = StandardPermissions.allow_everything() & ~StandardPermissions.ALLOW_CONTENT_EXTRACTION
    writer.encrypt("owner", "", perms=no_copying)
    writer.write(restricted := io.BytesIO())
    verdicts = []
    for content, code in ((plain, "document-unsigned"), (restricted.getvalue(), "document-copying-forbidden")):
        site = serve({"/sveden/paid_edu": page(template("paid_edu")), "/file.pdf": reply(content)})
        record = crawl(site=site.url, sections="paid_edu", documents="yes", lang="en").record
        report = scrapy("report", write_lines(tmp_path / "r.jsonl", [record]), "--lang", "en")
        verdicts.append((finding(record, code)["severity"], "Not ready" in report.out))
    assert verdicts == [("notice", False), ("warning", True)]
    assert "clause 24 of order 1493" in finding(record, code)["message"]
