"""``todo/``: the templates, read back by the real pipelines."""

import re
from dataclasses import replace

import html5lib
import pytest
from parsel import Selector

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue import load_catalogue, load_profile
from eduscrape.fix.fixer import fix_site
from eduscrape.fix.site_pages import FetchedSite
from eduscrape.fix.todo import todo_files
from tests.support.commands import scrapy
from tests.support.fixing import fix
from tests.support.pages import VALUES, check, page, template


def todo_of_site(outcome, version="10.0.0", profile="university", lang="ru"):
    """For a site at which every section's address gives this outcome."""
    catalogue, profile = load_catalogue(version), load_profile(profile)
    pages = SectionPages([Fetched("https://uni.example/", outcome)])
    sections = {s: pages if profile.applies(s) else SectionPages() for s in catalogue.sections.values()}
    return todo_files(fix_site(FetchedSite("uni.example", catalogue, profile, frozenset(), lang, sections, {})))


def todo_of_page(section, body):
    fixed, after = fix(section, page(body))
    return todo_files(fixed).get(f"todo/{section}.html", b"").decode(), after


def filled(html, section, version="10.0.0"):
    kinds = {entry.tag: entry.kind for entry in load_catalogue(version).sections[section].entries.values()}

    def value(found):
        kind = kinds[found[2]]
        return found[1] + ("Документ" if kind == "document" else VALUES.get(kind, "Пример текста"))

    return re.sub(r'(itemprop="(\w+)"[^>]*>)\[[^<]*\]', value, html).replace("….pdf", "file.pdf")


def tags(html):
    return Selector(html).xpath("//@itemprop").getall()


def assert_valid_and_visible(html):
    parser = html5lib.HTMLParser()
    parser.parse(html)
    assert parser.errors == []
    assert not Selector(html).xpath("//*[@hidden or @style] | //script | //tr[not(*)]")


@pytest.mark.parametrize(
    ("version", "profile", "lang"),
    [
        ("10.0.0", "university", "ru"),
        ("9.0.0", "school", "en"),
        ("8.9.1", "kindergarten", "en"),
        ("4.4.0", "college", "ru"),
    ],
)
def test_a_missing_section_earns_nothing_until_it_is_filled_and_then_everything(version, profile, lang):
    files = todo_of_site(Outcome.NOT_FOUND, version, profile, lang)
    due = [s.id for s in load_catalogue(version).sections.values() if load_profile(profile).applies(s)]
    assert list(files) == [f"todo/{section}.html" for section in due]
    for section, body in zip(due, files.values(), strict=True):
        assert_valid_and_visible(body.decode())
        blank = check(section, body, catalogue=version, profile=profile)
        done = check(section, filled(body.decode(), section, version).encode(), catalogue=version, profile=profile)
        assert (section, blank["score"], blank["disclosure"] or 0, done["score"]) == (section, 0, 0, 100)


def test_only_what_is_lacking_is_asked_for_and_what_is_due_if_any_is_set_apart():
    own = (
        template("common", without=["fullName", "regDate", "shortName", "telephone"])
        + "<p>Дата создания: 01.09.1990</p>"
    )
    todo, after = todo_of_page("common", own)
    due, if_any = todo.split("Only if you have any")
    assert (tags(due), tags(if_any)) == (["fullName", "telephone"], ["shortName"])
    pasted = Selector(todo).css("body").get()[len("<body>") : -len("</body>")]
    before, blank, done = (
        check("common", after.replace("</body>", f"{more}</body>").encode())
        for more in ("", pasted, filled(pasted, "common"))
    )
    assert (blank["score"], blank["disclosure"], done["score"]) == (before["score"], before["disclosure"], 100)


def test_fields_that_some_or_all_rows_lack_come_as_cells_to_add():
    rows = [template("employees", without=["post"]), template("employees", without=["post", "fio"])]
    todo, _ = todo_of_page("employees", "".join(rows))
    assert_valid_and_visible(todo)
    assert tags(todo) == ["teachingStaff", "fio", "post"]
    fio, post = Selector(todo).css("td").getall()
    blank = rows[0].replace("</tr>", f"{post}</tr>") + rows[1].replace("</tr>", f"{fio}{post}</tr>")
    scores = [check("employees", body)["score"] for body in ("".join(rows), blank, filled(blank, "employees"))]
    assert scores[0] == scores[1] < scores[2] == 100


def test_nothing_is_asked_of_what_is_published_or_was_not_read():
    assert todo_of_page("common", template("common"))[0] == ""
    assert (
        todo_of_page("budget", "<h1>Финансово-хозяйственная деятельность</h1><img src='scan.jpg' width=900>")[0] == ""
    )
    assert todo_of_site(Outcome.TIMEOUT) == {}
    site = fix("employees", page("<h1>Педагогический состав</h1>"))[0].site
    [(section, pages)] = site.sections.items()
    cut_short = SectionPages([*pages.fetched, Fetched("https://uni.example/2", Outcome.TIMEOUT, via="pager")])
    assert list(todo_files(fix_site(site))) == ["todo/employees.html"]
    assert todo_files(fix_site(replace(site, sections={section: cut_short}))) == {}


def test_the_command_writes_valid_templates(tmp_path):
    assert scrapy("fix", "demo-school", "-o", tmp_path).status == 0
    assert "/sveden/inter" in (tmp_path / "todo/inter.html").read_text("utf-8")
    for file in (tmp_path / "todo").iterdir():
        assert_valid_and_visible(file.read_text("utf-8"))
