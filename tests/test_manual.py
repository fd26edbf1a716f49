"""Every command of the manual runs, and its pages agree with the code. docs/architecture.md says what is stood in for."""

import json
import os
import re
import shlex
import shutil
import sqlite3
import sys
from contextlib import closing
from importlib import import_module

import pytest

from eduscrape import settings
from eduscrape.audit.wording import messages
from eduscrape.catalogue import load_catalogue
from eduscrape.crawling.options.run_options import ARGUMENTS
from eduscrape.results.diff import SiteChange
from eduscrape.results.record import SectionRecord
from eduscrape.results.summary import SiteResult
from tests.support.certificates import self_signed
from tests.support.commands import PROJECT, environment, read_csv, read_lines
from tests.support.manual import PAGES, Page
from tests.support.publishing import install_plugin
from tests.support.reader_machine import REAL_PROGRAMS, STAND_INS, ReaderMachine
from tests.support.webhook import Webhook
from tests.support.wordpress import CLASSIC_THEME
from tests.support.wordpress_school import add_site
from tests.support.wordpress_school import page as post

DEMOS = PROJECT / "eduscrape/demo"
STAFF = (DEMOS / "school/svedeniya/uchitelya.html").read_text("utf-8")
RUN = ("sh", "crontab", "python", "sql")
DATA = ("csv", "html", "json", "yaml")
#: These have a test of their own, which also looks at what their commands have done.
FOLLOWED_APART = (
    *("webmaster.md", "webmaster.ru.md", "ministry.md", "analyst.md", "fixing.md"),
    *("monitoring.md", "CHANGELOG.md", "README.ru.md"),
)

each_page = pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)


@pytest.fixture(scope="module")
def small_wordpress(wordpress_server):
    """A site of one section, whose owner has installed the plugin."""
    wordpress_server.reset(CLASSIC_THEME)
    add_site(wordpress_server, [post("about", "Основные сведения", "Полное наименование: Вымышленная школа № 0")])
    install_plugin(wordpress_server)
    return wordpress_server


@pytest.fixture
def machine_for(request, serve, tmp_path):
    """A machine that has the sites, files and buckets which a page takes for the reader's own."""
    if sys.platform != "linux":
        pytest.skip("the manual's commands are for Linux")

    def make(page):
        typed = "\n".join(page.lines_in("sh") + page.lines_in("crontab"))
        for program in (*REAL_PROGRAMS, "chromium"):
            if program in re.findall(r"\w+", typed) and not shutil.which(program) and not os.environ.get("CI"):
                pytest.skip(f"no {program} on PATH")
        env, home = environment(), tmp_path / "home"
        if "s3://" in typed:
            s3 = request.getfixturevalue("s3")
            env = s3.env
            for bucket in ("bucket", "eduscrape"):
                s3.client.create_bucket(Bucket=bucket)
        certificate = self_signed(tmp_path / "ca.pem", 1) if "ca.pem" in typed else None
        hosts = {
            "uni.example": serve({"/staff": STAFF}, folder=DEMOS / "site", certificate=certificate),
            "school.example": serve(folder=home / "my-site"),
        }
        if "wordpress.example" in typed:
            hosts["wordpress.example"] = wordpress = request.getfixturevalue("small_wordpress")
            env = env | {"EDUSCRAPE_WORDPRESS_PASSWORD": wordpress.passwords["admin"]}
        machine = ReaderMachine(tmp_path, env, hosts, installed="-m venv" not in typed)
        request.addfinalizer(machine.close)

        shutil.copytree(DEMOS / "school", home / "my-site")
        for name in ("page.html", "page2.html", "staff.html"):
            (home / name).write_text(STAFF, "utf-8")
        (home / "known.json").write_text(json.dumps({"post": ["Учитель математики", "Учитель начальных классов"]}))
        if certificate:
            shutil.copy(certificate, home)
        return machine

    return make


def follow(page, machine):
    """Do as the page says, and return what was printed and the rows of each query."""
    lines, queries = [], []
    for block in page.blocks:
        if block.saved_as:
            (machine.home / block.saved_as).write_text(machine.local(block.code), "utf-8")
        elif block.language == "sh":
            lines += block.lines
        elif block.language == "crontab":
            [(user, command)] = re.findall(r"^(?:[\d*,]+ ){5}(\w+) ([^%\n]+)$", block.code, re.MULTILINE)
            lines += [f"install -d -o {user} /tmp/cron", f"({command})"]
        elif block.language == "python":
            lines.append(f"python -c {shlex.quote(block.code)}")
        elif block.language == "sql":
            queries.append(block.code)
    out, answers = machine.type(lines), []
    for query in queries:
        [path] = machine.home.glob("*.sqlite")
        with closing(sqlite3.connect(path)) as database:
            answers.append(database.execute(query).fetchall())
    assert all(answers), answers
    return out, answers


@pytest.mark.parametrize(
    "name", [name for name, page in PAGES.items() if name not in FOLLOWED_APART and any(map(page.lines_in, RUN))]
)
def test_the_commands_of_a_page_run(name, machine_for):
    out, _ = follow(PAGES[name], machine_for(PAGES[name]))
    assert "unreachable" not in out.replace("unreachable: 0", "")


@pytest.mark.parametrize("name", ["webmaster.md", "webmaster.ru.md"])
def test_the_webmasters_guide_leads_to_a_fixed_site(name, machine_for):
    machine = machine_for(PAGES[name])
    out, _ = follow(PAGES[name], machine)
    assert ("было 0,0, стало" if ".ru." in name else "0.0 before") in out
    before, after = (SiteResult(read_lines(machine.home / file)) for file in ("before.jsonl", "after.jsonl"))
    promised = json.loads((machine.home / "fixed/fix.json").read_bytes())["after"]
    assert (before.score, after.score, promised > 50) == (0, promised, True)
    # A heading or a button that the guide names in bold is on one of the two pages.
    shown = "".join((machine.home / file).read_text("utf-8") for file in ("report.html", "fixed/review.html"))
    named = [text.strip("«»") for text in re.findall(r"\*\*([^*]+)\*\*", PAGES[name].prose) if not text.endswith(",")]
    assert (len(named), [text for text in named if text not in shown]) == (6, [])


@pytest.mark.parametrize(("name", "lang"), [("webmaster.md", "en"), ("webmaster.ru.md", "ru")])
def test_the_webmasters_guide_names_real_buttons_of_the_local_page(name, lang):
    steps = re.findall(r"^\d\. .*", PAGES[name].prose.partition("\n## 1.")[0], re.MULTILINE)
    named = set(re.findall("[“«](.*?)[”»]", "".join(steps)))
    groups = [group for group in messages(lang)["app"].values() if isinstance(group, dict)]
    assert len(named) == 6
    assert named <= {text for group in groups for text in group.values() if isinstance(text, str)}


def test_the_ministrys_guide_names_the_site_that_fell(machine_for):
    page = PAGES["ministry.md"]
    machine = machine_for(page)
    school = machine.hosts["school.example"]

    def staff_page(handler):
        is_second_week = (machine.home / "history.sqlite").exists()
        handler.answer("<h1>Педагогический состав</h1>" if is_second_week else STAFF)

    school.routes["/svedeniya/uchitelya.html"] = staff_page
    out, _ = follow(page, machine)
    assert re.search(rf"{school.id}  Вымышленная школа  disclosure .*\(-", out), out
    assert "Unchanged: 1. Regressions: 1." in out
    assert "Fell most" in (machine.home / "ranking.html").read_text("utf-8")
    assert len(list((machine.home / "ranking_sites").iterdir())) == 2
    assert {request.headers["User-Agent"] for request in school.seen} == {"eduscrape (you@ministry.example)"}


def test_the_analysts_guide_gives_the_teachers_of_both_sites(machine_for):
    page = PAGES["analyst.md"]
    machine = machine_for(page)
    out, [rows] = follow(page, machine)
    teachers = [row for row in read_csv(machine.home / "values.csv") if row["type"] == "teachingStaff"]
    assert {row[0] for row in rows} == {site.id for site in machine.hosts.values()}
    assert {row["source"] for row in teachers} == {"markup", "learned"}
    assert [row["value"] for row in teachers if row["field"] == "fio" and row["value"] not in out] == []


def test_the_patch_gives_the_same_pages_as_copying(machine_for):
    machine = machine_for(PAGES["fixing.md"])
    machine.type(["git init -q"])  # The site's folder may lie in a repository, such as the project's own.
    machine.type(["git config core.autocrlf true"])  # As on Windows.
    follow(PAGES["fixing.md"], machine)
    fixed = {path.relative_to(machine.home / "fixed/site"): path for path in machine.home.glob("fixed/site/**/*.html")}
    assert len(fixed) > 10
    assert [
        name for name, path in fixed.items() if (machine.home / "my-site" / name).read_bytes() != path.read_bytes()
    ] == []
    assert (machine.home / "fixed-page/site/page.html").exists()


def test_the_weekly_run_is_set_up_and_then_upgraded(machine_for):
    machine = machine_for(PAGES["monitoring.md"])
    checkout, etc = machine.root / "opt/eduscrape", machine.root / "etc/eduscrape"
    shutil.copytree(
        PROJECT, checkout, ignore=shutil.ignore_patterns(".*", "tests", "build", "*.egg-info", "__pycache__")
    )
    for path in (checkout / "scrapy.cfg", *checkout.glob("deploy/*")):
        path.write_text(machine.local(path.read_text()))
    etc.mkdir()
    (etc / "sites.csv").write_text(machine.local("https://uni.example;Вымышленный университет"), "utf-8")
    with Webhook() as webhook:
        # What the page asks the reader to fill in.
        filled = {name: value for name, value in machine.env.items() if name.startswith("AWS_")}
        with (checkout / "deploy/eduscrape.env").open("a") as file:
            file.writelines(f"{n}={value}\n" for n, value in (filled | {"EDUSCRAPE_NOTIFY": webhook.address}).items())
        out, _ = follow(PAGES["monitoring.md"], machine)
    assert out.count("Sites checked: 1.") == 3  # By the unit, by cron's line and by hand.
    assert (webhook.notices, machine.timers) == ([("eduscrape", "A trial notice")], {"eduscrape-weekly.timer"})
    [reports] = machine.root.glob("var/lib/eduscrape/reports/*-W*")
    assert {path.name for path in reports.iterdir()} == {
        *("ranking.html", "ranking.xlsx", "changes.html", "changes.xlsx", "changes.json", "changes.txt")
    }

    first_node = machine.services["scrapyd"]
    follow(PAGES["CHANGELOG.md"], machine)
    assert (first_node.poll() is None, machine.services["scrapyd"].poll() is None) == (False, True)
    assert len(list(machine.root.glob("var/lib/scrapyd/eggs/eduscrape/*.egg"))) == 2


@pytest.mark.parametrize(
    "command",
    ["curl https://uni.example", "eduscrape crawl sections -a cite=demo", "pip install '.[pdf]' && mkdir made"],
)
def test_a_command_that_is_wrong_or_unknown_fails(command, machine_for, tmp_path):
    (tmp_path / "page.md").write_text(f"1. Type:\n\n   ```sh\n   {command}\n   mkdir later\n   ```\n")
    page = Page(tmp_path / "page.md")
    with pytest.raises(AssertionError, match=re.escape(command)):
        follow(page, machine_for(page))


@each_page
def test_no_command_stands_where_it_is_not_run(page):
    assert "```" not in page.prose
    translated = ("powershell",) if page.path.name.startswith("README") else ()
    assert {block.language for block in page.blocks} <= {*RUN, *DATA, *translated}
    programs = "|".join((*STAND_INS, *REAL_PROGRAMS, "pip", "pytest", "scrapyd-deploy", "sqlite3"))
    commands = [code for code in page.inline_code if re.match(rf"(({programs})|(eduscrape|scrapy) \w+) \S", code)]
    for command in commands:
        # The measurements take minutes, and most need the saved sites.
        module = re.match(r"python -m ((?:benchmarks|tests)[a-z_.]*?)(\.NAME)?( |$)", command)
        assert module, f"put it in a block: {command}"
        import_module(module[1])


def test_both_readmes_have_the_same_commands_and_pages():
    english, russian = PAGES["README.md"], PAGES["README.ru.md"]
    assert russian.blocks == english.blocks
    for readme in (english, russian):
        assert {path.name for path, _ in readme.links} >= {name for name in PAGES if not name.startswith("README")}


def test_the_powershell_commands_are_the_same_commands():
    readme = PAGES["README.md"]
    assert readme.lines_in("powershell") == [
        line.replace("python3", "py").replace(" &&", ";").replace(".venv/bin/", ".venv\\Scripts\\")
        for line in readme.lines_in("sh")
    ]


def test_the_russian_guide_has_the_same_commands():
    in_russian = [re.sub(" (-a lang=|--lang )ru$", "", line) for line in PAGES["webmaster.ru.md"].lines_in("sh")]
    assert in_russian == PAGES["webmaster.md"].lines_in("sh")


@each_page
def test_links_lead_to_files_and_headings(page):
    assert [path for path, _ in page.links if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in page.links if anchor and anchor not in Page(path).anchors] == []


def test_every_picture_is_shown():
    assert set(PROJECT.glob("docs/*.png")) <= {path for page in PAGES.values() for path, _ in page.links}


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("checking.md", ARGUMENTS),
        ("checking.md", load_catalogue().sections),
        ("output.md", SectionRecord.__annotations__),
        ("rankings.md", SiteChange.__annotations__),
    ],
    ids=["arguments", "sections", "record", "changes"],
)
def test_the_reference_names_every_key(name, keys):
    assert set(keys) - set(PAGES[name].inline_code) == set()


def test_the_limits_are_stated_as_they_are_set():
    text = PAGES["settings.md"].text
    rows = re.findall(r"^\| `([A-Z_]+)` \| ([\d,.]+)( MiB)?", text, re.MULTILINE)
    stated = {name: float(number.replace(",", "")) * (2**20 if unit else 1) for name, number, unit in rows}
    assert len(stated) > 10
    assert stated == {name: getattr(settings, name) for name in stated}
