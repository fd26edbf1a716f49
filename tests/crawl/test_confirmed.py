"""Disclosure gives no credit for what is not there. Every site here is invented."""

from functools import partial

import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.extract.headings import wording_of
from tests.support.commands import codes, crawl, finding, read_csv, scrapy, write_lines
from tests.support.fleet import check_named_sites
from tests.support.pages import page, reasons, template
from tests.support.servers import redirect, reply

SECTIONS = load_catalogue().sections
PDF = reply(b"%PDF-1.4", Content_Type="application/pdf")
TITLES = {
    "ustavDocLink": "Устав",
    "localActStud": "Правила внутреннего распорядка обучающихся",
    "localActOrder": "Правила внутреннего трудового распорядка",
    "localActCollec": "Коллективный договор",
    "reportEduDocLink": "Отчёт о результатах самообследования",
    "prescriptionDocLink": "Предписания органов надзора",
    "priemDocLink": "Правила приёма обучающихся",
    "modeDocLink": "Режим занятий обучающихся",
    "tekKontrolDocLink": "Положение о текущем контроле успеваемости и промежуточной аттестации",
    "perevodDocLink": "Порядок перевода, отчисления и восстановления обучающихся",
    "vozDocLink": "Порядок оформления возникновения, приостановления и прекращения отношений",
}
IF_ANY = ("localActCollec", "prescriptionDocLink")


def titled(section_id, body):
    return page(f"<h1>{SECTIONS[section_id].title['ru']}</h1>{body}")


def documents(href="/files/{}.pdf", is_marked=False):
    mark = ' itemprop="{}"' if is_marked else ""
    return "".join(
        f'<p><a{mark.format(tag)} href="{href.format(tag)}">{title}</a></p>' for tag, title in TITLES.items()
    )


def figures(record):
    return record["disclosure"], record["disclosure_max"]


def all_said(record):
    return {reason for tag, reason in reasons(record).items() if tag not in IF_ANY}


@pytest.fixture(scope="module")
def scans(serve, tmp_path_factory):
    """A site of pictures and frames, checked beside an honest one that has only its documents."""
    media = ['<img src="/scan.jpg" width="900">', '<iframe src="/scan.pdf"></iframe>']
    routes = {f"/sveden/{name}": titled(name, media[n % 2]) for n, name in enumerate(SECTIONS)}
    pictured = serve(routes | {"/sveden/inter": titled("inter", "<p>Договоров нет.</p>")})
    honest = serve(
        {"/sveden/document": titled("document", documents()), "/sveden/inter": pictured.routes["/sveden/inter"]}
        | {f"/files/{tag}.pdf": PDF for tag in TITLES}
    )
    folder = tmp_path_factory.mktemp("scans")
    (folder / "sites.txt").write_text(f"{pictured.url}\n{honest.url}\n")
    run = crawl(sites=folder / "sites.txt", profile="school", min_disclosure=10, lang="en")
    return folder, pictured, run


def test_a_site_of_scans_has_a_range_and_fails_the_pass_mark(scans):
    folder, pictured, run = scans
    assert run.status == 3
    records = [record for record in run.records if record["site_id"] == pictured.id]
    assert [figures(record) for record in records if record["section"] != "inter"] == [(0, 100)] * 13
    assert {reason for r in records for reason in reasons(r).values()} == {"picture", "frame", "conditional", None}
    report = scrapy("report", write_lines(folder / "one.jsonl", records), "--lang", "en")
    assert "Disclosure: 7.1–100 out of 100" in report.out
    assert "Type the information into the page as text." in " ".join(report.out.split())


def test_the_ranking_and_the_sheets_go_by_what_was_confirmed_and_show_the_range(scans, open_report):
    folder, pictured, run = scans
    result = write_lines(folder / "r.jsonl", run.records)
    report = scrapy("report", result, "-o", folder / "r.html", "-o", f"{folder}/s.csv:summary", "--lang", "en")
    assert "names and contacts of their staff" in " ".join(report.out.split())
    [row] = [row for row in read_csv(folder / "s.csv") if row["site_id"] == pictured.id]
    assert (row["disclosure"], row["disclosure_max"]) == ("7,1", "100")
    assert "in a picture" in row["to_settle"]
    tab = open_report(folder / "r.html")
    assert tab.locator("#ranked tbody td.total:nth-of-type(2)").all_inner_texts() == ["14.3", "7.1–100"]
    assert "names and contacts of their staff" in tab.inner_text("main")
    tab.locator("#ranked tbody a").last.click()
    assert (tab.inner_text("#disclosure"), tab.inner_text("#disclosure-max")) == ("7.1", "to 100")
    assert "Put the information on the page itself." in tab.inner_text("#doubts")


def under_every_heading(section_id, answer):
    entries = [entry for entry in SECTIONS[section_id].entries.values() if entry.parent is None]
    return titled(section_id, "".join(f"<h3>{wording_of(entry).heading}</h3><p>{answer}</p>" for entry in entries))


NEVER_ABSENT = [
    "telephone", "workTime", "rucovodstvo", "teachingStaff", "eduAccred", "eduOp", "priemDocLink", "finPlanDocLink",
    "reportEduDocLink",
]  # fmt: skip


@pytest.mark.parametrize("is_marked", [False, True])
def test_only_what_may_not_exist_can_be_declared_absent(serve, tmp_path, is_marked):
    answer = "Информация отсутствует"
    site = serve(
        {
            f"/sveden/{name}": page(template(name, every=answer)) if is_marked else under_every_heading(name, answer)
            for name in SECTIONS
        }
    )
    run = crawl("-o", "-:jsonl", "-o", f"{tmp_path}/s.csv:summary", site=site.url, profile="school")
    said = {tag: reason for record in run.records for tag, reason in reasons(record).items()}
    assert {said[tag] for tag in NEVER_ABSENT} <= {"cannot_be_absent", "nothing"}
    assert [said[tag] for tag in ("telephone", "rucovodstvo", "priemDocLink")] == ["cannot_be_absent"] * 3
    assert [figures(run.sections[name]) for name in ("employees", "inter", "grants")] == [(0, 0), *[(100, 100)] * 2]
    assert ("cannot-be-absent" in codes(run.sections["document"])) != is_marked
    assert codes(run.sections["document"]).count("value-invalid") == is_marked
    assert read_csv(tmp_path / "s.csv")[0]["absent_share"] == "100"


def test_a_table_that_says_there_are_no_branches_does_not_deny_the_name(serve):
    table = (
        "<table><tr><th>Наименование</th><th>Где находится</th></tr>"
        '<tr itemprop="filInfo"><td itemprop="nameFil">Нет</td><td itemprop="addressFil">Нет</td></tr></table>'
    )
    site = serve({"/sveden/common": titled("common", table)})
    [record] = crawl(site=site.url, sections="common", profile="school").records
    assert reasons(record)["fullName"] == "nothing"
    assert "cannot-be-absent" not in codes(record)


def test_fix_puts_no_tag_on_a_denial_of_what_cannot_be_absent(serve, tmp_path):
    names = ("common", "employees", "document")
    site = serve({f"/sveden/{name}": under_every_heading(name, "Информация отсутствует") for name in names})
    assert scrapy("fix", site.url, "-o", tmp_path / "out", "--sections", ",".join(names)).status == 0
    patch = (tmp_path / "out/changes.patch").read_text("utf-8")
    assert 'itemprop="localActCollec"' in patch
    assert [tag for tag in NEVER_ABSENT if f'itemprop="{tag}"' in patch] == []


@pytest.mark.parametrize(
    "excuse", ["Для просмотра необходимо авторизоваться", "Доступно только зарегистрированным пользователям."]
)
@pytest.mark.parametrize("is_marked", [False, True])
def test_a_value_that_is_kept_from_visitors_earns_nothing(serve, excuse, is_marked):
    site = serve(
        {
            f"/sveden/{name}": page(template(name, every=excuse)) if is_marked else under_every_heading(name, excuse)
            for name in SECTIONS
        }
    )
    records = crawl(site=site.url, profile="school").records
    # A page that says nothing else is taken for a login wall, and gets no figures.
    assert {(*figures(record), record["score"]) for record in records} - {(None, None, None)} == {(0, 0, 0)}


@pytest.fixture(scope="module", params=[False, True], ids=["unmarked", "marked"])
def linked(request, serve, tmp_path_factory):
    links = partial(documents, is_marked=request.param)
    files = {f"/files/{tag}.pdf": PDF for tag in (*TITLES, "all")} | {f"/old/{tag}": redirect("/") for tag in TITLES}
    bodies = {
        "alive": links(),
        "dead": links("/gone/{}.pdf"),
        "home": links("/"),
        "sent home": links("/old/{}"),
        "one file": links("/files/all.pdf"),
        "pages of one file": links("/files/all.pdf#{}"),
        "hidden": f'<div style="display:none">{links()}</div>',
        "hidden with a name": f'<p>Наши документы.</p><section id="papers" class="papers" hidden>{links()}</section>',
        "tab": f'<a href="#all">Все</a><p>Выберите вкладку.</p><div id="all" style="display:none">{links()}</div>',
        "button": f'<h3><button>Показать</button></h3><div class="d-none">{links()}</div>',
        "script": f'<div class="papers" hidden>{links()}</div><script>$("h1").click(() => $(".papers").show())</script>',
        "accordion": f'<div class="accordion"><h3>Все</h3><div style="display: none">{links()}</div></div>',
    }
    sites = {name: files | {"/sveden/document": titled("document", body)} for name, body in bodies.items()}
    return check_named_sites(serve, tmp_path_factory.mktemp("linked"), sites, sections="document", profile="school")


@pytest.mark.parametrize("name", ["alive", "pages of one file", "tab", "button", "script", "accordion"])
def test_a_link_that_a_visitor_can_follow_is_credited(linked, name):
    assert figures(linked[name]["document"]) == (100, 100)
    assert "hidden-markup" not in codes(linked[name]["document"])


@pytest.mark.parametrize("name", ["dead", "home", "sent home"])
def test_a_dead_link_or_one_to_the_home_page_earns_nothing(linked, name):
    record = linked[name]["document"]
    assert (figures(record), set(reasons(record).values())) == ((0, 0), {"dead_link"})
    assert [item["evidence"]["text"] for item in record["checklist"]] == list(TITLES.values())
    assert codes(record).count("link-broken") == len(TITLES)


def test_one_file_under_many_titles_is_unsure(linked):
    record = linked["one file"]["document"]
    assert (figures(record), all_said(record)) == ((0, 100), {"unsure"})


@pytest.mark.parametrize("name", ["hidden", "hidden with a name"])
def test_what_no_control_shows_is_unknown(linked, name):
    record = linked[name]["document"]
    assert (figures(record), all_said(record)) == ((0, 100), {"hidden"})


def test_one_act_may_serve_for_two_items(serve):
    both = ("priemDocLink", "perevodDocLink")
    body = "".join(f'<p><a href="/act.pdf">{TITLES[tag]}</a></p>' for tag in both)
    site = serve({"/sveden/document": titled("document", body), "/act.pdf": PDF})
    said = reasons(crawl(site=site.url, sections="document").record)
    assert [said[tag] for tag in both] == [None, None]


def test_a_hidden_copy_for_the_robot_of_what_visitors_see_is_credited(serve):
    body = '<p>Работаем с 8:00 до 17:00</p><div hidden><p itemprop="workTime">с 8:00 до 17:00</p><p itemprop="regDate">01.09.1990</p></div>'
    said = reasons(crawl(site=serve({"/sveden/common": page(body)}).url, sections="common").record)
    assert (said["workTime"], said["regDate"]) == (None, "hidden")


def test_a_sample_tries_an_items_links_until_one_answers_and_three_at_most(serve):
    def item(tag, *names):
        return f'<div itemprop="{tag}">' + "".join(f'<a href="/{name}.pdf">Часть</a> ' for name in names) + "</div>"

    body = item("ustavDocLink", "a1", "a2", "a3") + item("priemDocLink", "b1", "b2", "b3", "b4")
    body += item("modeDocLink", "c1", "c2") + '<a itemprop="vozDocLink" href="https://other.example/d.pdf">Порядок</a>'
    site = serve({"/sveden/document": page(body), "/a2.pdf": PDF, "/b4.pdf": PDF})
    record = crawl(site=site.url, sections="document").record
    assert sorted(path[1:3] for path in site.paths if ".pdf" in path) == ["a1", "a2", "b1", "b2", "b3", "c1", "c2"]
    said = reasons(record)
    assert [said[tag] for tag in ("ustavDocLink", "priemDocLink", "modeDocLink", "vozDocLink")] == [
        *(None, "unread", "dead_link", None)
    ]
    assert (record["links"], "link-unchecked" in codes(record)) == ("sample", False)
    assert reasons(crawl(site=site.url, sections="document", links="site").record)["priemDocLink"] is None


def test_a_list_given_as_a_file_is_unknown_unless_its_link_is_dead(serve, tmp_path):
    body = titled("employees", '<a href="/staff.pdf">Список педагогических работников</a>')
    sites = {"alive": {"/sveden/employees": body, "/staff.pdf": PDF}, "dead": {"/sveden/employees": body}}
    results = check_named_sites(serve, tmp_path, sites, sections="employees")
    assert {name: (reasons(site["employees"]), figures(site["employees"])) for name, site in results.items()} == {
        "alive": ({"teachingStaff": "file"}, (0, 100)),
        "dead": ({"teachingStaff": "dead_link"}, (0, 0)),
    }


def test_portraits_do_not_excuse_the_fields_that_the_staff_lack(serve):
    names = ["Примерова Анна Ивановна", "Образцова Вера Петровна", "Условная Нина Олеговна"]
    cards = "".join(f'<div><img src="/{n}.jpg"><p>{name}</p><p>Воспитатель</p></div>' for n, name in enumerate(names))
    site = serve({"/sveden/employees": titled("employees", f"<h2>Наши педагоги</h2>{cards}")})
    assert figures(crawl(site=site.url, sections="employees").record) == (37.5, 37.5)


CLOAK = (
    '<span id="mail"{}>Адрес электронной почты защищён от спам-ботов. Для просмотра включите JavaScript.</span>'
    '<script>document.getElementById("mail").innerHTML = ["info", "school.example"].join("&#64;")</script>'
)


@pytest.mark.parametrize("mark", ["", ' itemprop="email"'])
def test_an_address_that_a_script_writes_is_unknown_until_it_is_drawn(serve, browser, mark):
    body = f"<p>Дата создания: 1 сентября 1990 года</p><p>Электронная почта: {CLOAK.format(mark)}</p>"
    site = serve({"/sveden/common": titled("common", body)})
    record = crawl(site=site.url, sections="common").record
    assert reasons(record)["email"] == "script"
    assert not any(row["fields"].get("email") for row in record["records"])
    assert all("email" not in found["params"].get("tags", ()) for found in record["findings"])
    drawn = crawl(site=site.url, sections="common", render="auto").record
    assert "info@school.example" in [row["fields"].get("email") for row in drawn["records"]]


def test_the_heads_on_the_staff_page_are_elsewhere(serve):
    site = serve({"/sveden/employees": page(template("employees") + template("managers"))})
    record = crawl(site=site.url, sections="managers,employees").sections["managers"]
    head = record["checklist"][0]
    assert (head["reason"], head["evidence"]["url"]) == ("elsewhere", f"{site.url}/sveden/employees")


@pytest.mark.parametrize("href", ["/old/papers.html", "/sveden/document/", "/moved"])
def test_a_menus_dead_link_is_named(serve, href):
    menu = (
        f'<a href="/common.html">Основные сведения</a> <a href="{href}">Документы</a> <a href="/e.html">Образование</a>'
    )
    site = serve({"/": page(menu), "/moved": redirect("/")})
    sections = crawl(site=site.url, sections="document,budget", lang="en").sections
    assert site.url + href in finding(sections["document"], "section-missing")["message"]
    assert "variant" not in finding(sections["budget"], "section-missing")["params"]


PROSE = "<p>Мы рады видеть вас на сайте нашего детского сада. Здесь есть всё о его жизни и о наших праздниках.</p>"


@pytest.mark.parametrize(
    ("frame", "status"),
    [
        ('<nav></nav><noscript>Включите JavaScript</noscript><script src="js/menu.js"></script>', "unreachable"),
        ('<div id="menu"></div><script src="js/site.js"></script>', "unreachable"),
        ('<nav><a href="/news">Новости</a></nav><script src="js/site.js"></script>', "missing"),
        ("<nav></nav>", "missing"),
    ],
)
def test_sections_are_not_called_missing_where_a_script_draws_the_menu(serve, frame, status):
    records = crawl(site=serve({"/": page(frame + PROSE * 5)}).url, sections="common,budget").records
    assert [record["status"] for record in records] == [status] * 2
    assert ("ministry-not-linked" in codes(records[0])) == (status == "missing")
    assert all(record["pages"][0]["outcome"] == "script_drawn" for record in records) == (status == "unreachable")


@pytest.mark.parametrize("name", ["menu", "sidebar"])
def test_a_class_name_does_not_hide_a_pages_content(serve, name):
    bodies = {
        "common": "<p>Телефон: 8 (000) 000-00-01</p><p>Режим работы: с 8:00 до 18:00</p>",
        "document": documents(),
    }
    routes = {
        f"/sveden/{section}": f'<title>Детский сад</title><h1>{SECTIONS[section].title["ru"]}</h1><div class="{name}">{body}</div><script src="/js/app.js"></script>'
        for section, body in bodies.items()
    }
    sections = crawl(site=serve(routes).url, sections="common,document", links="off").sections
    assert (reasons(sections["common"])["telephone"], sections["document"]["disclosure"]) == (None, 100)


def test_what_a_folders_server_code_may_print_is_unknown(tmp_path):
    (tmp_path / "sveden/common").mkdir(parents=True)
    body = "<p>Телефон: 8 (000) 000-00-01</p><?php include 'hours.php'; ?>"
    (tmp_path / "sveden/common/index.php").write_text(titled("common", body), "utf-8")
    said = reasons(crawl(site=tmp_path, sections="common").record)
    assert (said["telephone"], said["workTime"]) == (None, "script")


def test_words_in_place_of_a_phone_are_not_a_confirmed_phone(serve):
    site = serve({"/sveden/common": page(template("common", telephone="звоните нам"))})
    assert reasons(crawl(site=site.url, sections="common").record)["telephone"] == "unsure"
