"""Pages that invite a false finding or an unearned score, through the real command. All of them are invented."""

import re
from html.parser import HTMLParser

import pytest

from eduscrape.catalogue import load_catalogue
from tests.support.commands import codes, counts, crawl, finding
from tests.support.fleet import crawl_fleet
from tests.support.pages import REQUIRED_LINKS, VALUES, page, template, template_site

SUPPORT = '<div itemprop="support">Материальная помощь</div>'
STAFF = template("employees")
NO_BRANCHES = "У образовательной организации нет филиалов"


def row(name, element="td", **cells):
    marked = "".join(f'<{element} itemprop="{tag}">{text}</{element}>' for tag, text in cells.items())
    return f'<tr itemprop="{name}">{marked}</tr>'


def table(*rows, attributes=""):
    return f"<table {attributes}>{''.join(rows)}</table>"


def cards(*rows):
    return re.sub(r"(</?)t[rd]", r"\1div", "".join(rows))


HEADER = row("internationalDog", stateName="Государство", orgName="Наименование организации", dogReg="Реквизиты договора (дата, номер, срок действия)")  # fmt: skip
CHILE = row("internationalDog", stateName="Чили", orgName="Институт пустынь", dogReg="№ 1 от 01.02.2024")
PERU = row("internationalDog", stateName="Перу", orgName="Горная школа", dogReg="№ 2 от 01.03.2024")
KEPT_OPEN = {
    "h3": '<h3 itemprop="grant"><p>Именная стипендия</p></h3>',
    "b": '<b itemprop="grant"><p>Именная стипендия</p></b>',
    "i": '<div><i itemprop="grant">Именная <p>стипендия</p></i> и прочее</div>',
    "u": "<p><U ITEMPROP=grant><p>Именная <span hidden>тайная</span> стипендия</p></u></p>",
    "a": '<a itemprop="grant"><table><tr><td>Именная</td><td>стипендия</td></tr></table></a>',
    "self-closed": '<section><div itemprop="grant"/>Именная стипендия</section>и прочее',
    "self-closed before a tag": '<span itemprop="grant" />Именная стипендия',
}
# name: (section, body)
PAGES = {
    "lorem": ("grants", template("grants", grant="Lorem ipsum dolor sit amet. " * 20)),
    "promise": ("managers", template("managers", every="Раздел в разработке")),
    "heading": ("common", template("common", workTime="Режим и график работы:")),
    "header": ("inter", table(HEADER, CHILE)),
    "header alone": ("inter", table(HEADER)),
    "no branches": (
        "managers",
        template("managers", without=["rucovodstvoFil"])
        + table(row("rucovodstvoFil", "b", **dict.fromkeys(["fio", "post", "telephone", "email", "nameFil"], NO_BRANCHES))),
    ),
    "programmes table": ("employees", STAFF + table(row("teachingOp", eduCode="09.03.01", eduName="Информатика") * 2)),
    "accreditation table": (
        "education",
        template("education", without=["eduAccred"])
        + table(row("eduOAccred", eduCode="09.03.01", eduName="Информатика", eduLevel="высшее", orgName="Союз")),
    ),
    "paragraph": ("grants", '<p itemprop="grant"><p>Именная стипендия</p></p>' + SUPPORT),
    "carriage returns": ("grants", f'\r\r{SUPPORT}\r\n\r<p itemprop="grant"></p>'),
    "rowspan": (
        "inter",
        table(
            f"<tbody>{CHILE.replace('<td', '<td rowspan=0', 1)}",
            row("internationalDog", orgName="Школа ветров", dogReg="№ 3") * 2,
            f"</tbody><tbody>{row('internationalDog', orgName='Союз', dogReg='№ 4')}</tbody>",
        ),
    ),
    "two tables": ("inter", table(CHILE, PERU) * 2),
    "table and cards": ("inter", table(CHILE, PERU) + cards(CHILE, PERU)),
    "one row twice": ("inter", table(CHILE, attributes='class="d-none d-md-table"') + table(CHILE, attributes="class=d-md-none")),
    "two lists": ("inter", table(CHILE, PERU) + table(CHILE, PERU.replace("№ 2", "№ 5"))),
    "leftovers": ("grants", template("grants") + "".join(f'<p itemprop="{tag}">1</p>' for tag in ("copy", "localAct", "hostelTS", "interFd"))),
    "old name": ("budget", template("budget").replace("finPlanDocLink", "planFinRec")),
    "old row name": ("education", template("education") + table(row("eduAdOp", eduCode="09.03.01", eduName="Информатика"))),
    **{name: ("grants", body + SUPPORT) for name, body in KEPT_OPEN.items()},
}  # fmt: skip
HOSTEL = '<p itemprop="hostelInfo">2</p><p itemprop="hostelNum">300</p>'
GRADUATES = table(row("graduateJob", eduCode="09.03.01", eduName="Информатика", v1=20, t1=18))


class Outline(HTMLParser):
    """The parent of each element, with every element closed in order."""

    def __init__(self, html):
        super().__init__()
        self.open, self.nesting = ["body"], set()
        self.feed(html)
        assert self.open == ["body"]

    def handle_starttag(self, tag, attrs):
        self.nesting.add(f"{self.open[-1]}>{tag}")
        self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        assert not data.strip() or self.open[-1] in ("h2", "h3", "div", "a", "th", "td")


@pytest.fixture(scope="module")
def templates(serve):
    bare = serve(
        {f"/sveden/{name}": page(f"<h1>Сведения</h1><p>{'О нас. ' * 50}</p>") for name in load_catalogue().sections}
    )
    return {
        record["section"]: finding(record, "no-markup")["params"]["html"] for record in crawl(site=bare.url).records
    }


@pytest.fixture(scope="module")
def sites(serve, templates, tmp_path_factory):
    routes = {name: {f"/sveden/{section}": page(body)} for name, (section, body) in PAGES.items()}
    routes["pasted"] = {f"/sveden/{section}": page(html) for section, html in templates.items()}
    routes["dots"] = template_site(
        **{
            entry.tag: '<a href="/files/….pdf">Документ</a>'
            if entry.kind == "document"
            else (VALUES | {"year": "2025"}).get(entry.kind, "…")  # The year is a fixed sample, like the rest.
            for entries in load_catalogue().entries_by_name.values()
            for entry in entries
            if entry.kind != "url"
        },
        every="…",
    )
    routes["not moved"] = template_site(without=["graduateJob", "hostelInfo", "hostelNum", "interNum"])
    routes["not moved"]["/sveden/grants"] = page(template("grants") + HOSTEL + GRADUATES)
    routes["copied"] = template_site() | {"/sveden/grants": routes["not moved"]["/sveden/grants"]}
    urls = {name: serve(pages | {"/": f"<h1>Главная</h1>{REQUIRED_LINKS}"}).url for name, pages in routes.items()}
    return crawl_fleet(tmp_path_factory.mktemp("fleet"), urls, links="off")


@pytest.fixture(scope="module")
def results(sites):
    return {name: sites[name][section] for name, (section, _) in PAGES.items()}


def test_every_lost_point_has_a_finding(sites):
    for record in (record for site in sites.values() for record in site.values()):
        assert record["score"] + sum(found["points"] for found in record["findings"]) == pytest.approx(100, abs=0.15)


def test_a_template_is_valid_html_that_explains_itself(templates):
    allowed = (
        "body>h2 body>h3 body>div body>p p>a body>table table>thead table>tbody thead>tr tbody>tr tr>th tr>td td>a"
    )
    assert len(templates) == 14
    for html in templates.values():
        assert {"body>h2", "body>h3"} <= Outline(html).nesting <= set(allowed.split())
        assert html.count("<th ") == html.count("<td")
        assert html.count("[Укажите") == html.count("itemprop") - html.count("<tr itemprop")
    assert (
        '<td itemprop="qualification">[Укажите программы повышения квалификации за последние три'
        in templates["employees"]
    )


@pytest.mark.parametrize("name", ["pasted", "dots"])
def test_an_unfilled_template_earns_nothing(sites, name):
    for record in sites[name].values():
        assert (record["section"], record["score"], set(codes(record))) == (record["section"], 0, {"value-empty"})
    assert finding(sites[name]["employees"], "value-empty")["tag"] == "teachingStaff"


@pytest.mark.parametrize(
    ("name", "score", "variant"), [("lorem", 50, "filler"), ("promise", 0, "filler_rows"), ("heading", 95, "heading")]
)
def test_filler_is_empty(results, name, score, variant):
    assert results[name]["score"] == score
    assert {(found["code"], found["params"]["variant"]) for found in results[name]["findings"]} == {
        ("value-empty", variant)
    }


def test_a_row_of_column_headings_is_a_header(results):
    assert (results["header"]["score"], codes(results["header"])) == (100, [])
    assert [record.get("placeholder") for record in results["header"]["records"]] == [True, None]
    assert results["header alone"]["score"] == 25
    assert finding(results["header alone"], "tag-missing")["params"]["variant"] == "placeholder"


def test_a_sentence_may_declare_a_row_absent(results):
    record = results["no branches"]
    assert (record["score"], codes(record), record["values"]["absent"]) == (100, [], 5)


def test_an_obsolete_table_is_one_notice(results):
    [only] = results["programmes table"]["findings"]
    assert (only["code"], only["severity"], only["tag"], only["count"]) == ("obsolete-tag", "notice", "teachingOp", 2)
    record = results["accreditation table"]
    assert [(found["code"], found["tag"]) for found in record["findings"]] == [
        ("tag-missing", "eduAccred"),
        ("obsolete-tag", "eduOAccred"),
    ]
    assert "eduAccred" not in {found["type"] for found in record["records"]}


@pytest.mark.parametrize("name", KEPT_OPEN)
def test_the_value_is_what_a_browser_shows(results, name):
    record = results[name]
    assert record["records"][0]["fields"] == {"grant": "Именная стипендия", "support": "Материальная помощь"}
    assert (record["score"], codes(record), counts(record)) == (100, [], {"grant": 1, "support": 1})


def test_a_paragraph_that_its_inner_block_closes_is_explained(results):
    found = finding(results["paragraph"], "value-empty")
    assert "closes your <p>" in found["message"]
    assert found["fix"].startswith("Use <div>")


def test_a_carriage_return_alone_ends_a_line(results):
    assert finding(results["carriage returns"], "value-empty")["examples"][0]["line"] == 7


def test_a_rowspan_of_0_runs_to_the_end_of_its_group(results):
    assert [record["fields"]["stateName"] for record in results["rowspan"]["records"]] == ["Чили"] * 3 + [None]


def test_a_table_sent_twice_is_noticed(results):
    for name, copies in {"two tables": 2, "table and cards": 2, "one row twice": 1}.items():
        [only] = results[name]["findings"]
        assert (only["code"], only["severity"], only["count"]) == ("repeated-rows", "notice", copies)
    assert codes(results["two lists"]) == []


def test_the_leftovers_of_a_section_are_one_notice(results):
    [only] = results["leftovers"]["findings"]
    assert (only["severity"], only["params"]["tags"]) == ("notice", ["copy", "localAct", "hostelTS", "interFd"])


def test_an_old_name_is_to_be_renamed(results):
    for name, fix in {
        "old name": "Rename planFinRec to finPlanDocLink.",
        "old row name": "Rename eduAdOp to eduOp.",
    }.items():
        [only] = results[name]["findings"]
        assert only["fix"].startswith(fix)


def test_a_block_in_its_former_section_is_to_be_moved(sites):
    site = sites["not moved"]
    assert [(found["params"]["tags"], found["fix"]) for found in site["grants"]["findings"]] == [
        (["hostelInfo", "hostelNum"], "Move this block from /sveden/grants to /sveden/objects."),
        (["graduateJob"], "Move this block from /sveden/grants to /sveden/education."),
    ]
    missing = finding(site["education"], "tag-missing")
    assert missing["fix"].startswith("Move it from /sveden/grants")
    assert missing["examples"][-1]["url"].endswith("/sveden/grants")
    assert {found["tag"]: "/sveden/grants" in found["fix"] for found in site["objects"]["findings"]} == {
        "hostelInfo": True,
        "hostelNum": True,
        "interNum": False,
    }


def test_a_block_that_is_in_its_new_section_too_is_a_leftover(sites):
    [only] = [found for record in sites["copied"].values() for found in record["findings"]]
    assert (only["params"]["tags"], "Move" in only["fix"]) == (["hostelInfo", "hostelNum", "graduateJob"], False)


def test_a_former_section_that_was_not_checked_is_named_as_a_place_to_look(serve):
    site = serve({"/sveden/education": page(template("education", without=["graduateJob"]))})
    fix = finding(crawl(site=site.url, sections="education").record, "tag-missing")["fix"]
    assert fix.startswith("An older edition asked for it in /sveden/grants")
