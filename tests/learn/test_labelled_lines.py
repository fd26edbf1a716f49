"""Records that are runs of labelled lines, with no element round each."""

import cProfile
import json
import pstats

import pytest
from parsel import Selector

from eduscrape.learn import extract_rows, learn_wrapper
from eduscrape.learn.learner import learn
from tests.support.commands import crawl, scrapy
from tests.unmarked.large_pages import name

#: The element that holds the lines, a name's line, and any other line.
LAYOUTS = {
    "bold labels": ("div", "<b>ФИО:</b> {}<br>", "<b>{}:</b> {}<br>"),
    "colons outside": ("div", "<b>ФИО</b>: {}<br>", "<b>{}</b>: {}<br>"),
    "plain text": ("div", "ФИО: {}<br>", "{}: {}<br>"),
    "paragraphs": ("div", "<p>ФИО: {}</p>", "<p>{}: {}</p>"),
    "paragraphs with bold labels": ("div", "<p><b>ФИО:</b> {}</p>", "<p><b>{}:</b> {}</p>"),
    "items with links": ("ul", '<li>ФИО: <a href="/">{}</a></li>', "<li>{}: <i>{}</i></li>"),
    "spans": ("div", "<b>ФИО:</b> <span>{}</span><br>", "<b>{}:</b> <span>{}</span><br>"),
    "terms": ("dl", "<dt>ФИО</dt><dd>{}</dd>", "<dt>{}</dt><dd>{}</dd>"),
    "rows": ("table", "<tr><th>ФИО</th><td>{}</td></tr>", "<tr><th>{}</th><td>{}</td></tr>"),
    "headings and text": ("div", "<h3>{}</h3>", "<b>{}:</b> {}<br>"),
    "headings and paragraphs": ("div", "<h3>{}</h3>", "<p>{}: {}</p>"),
}
KNOWN = {"name": [name(1), name(4)], "post": ["Пост 1", "Пост 3"]}


def people(count):
    """Every third person has no post."""
    return [{"name": name(n), "post": None if n % 3 == 2 else f"Пост {n}"} for n in range(count)]


def page(layout, count):
    holder, name_line, line = LAYOUTS[layout]
    lines = []
    for person in people(count):
        lines += [name_line.format(person["name"]), line.format("Кабинет", "12")]
        if person["post"]:
            lines.append(line.format("Должность", person["post"]))
    return f"<{holder}>{''.join(lines)}</{holder}>"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_record_is_a_row(tmp_path, layout):
    (tmp_path / "page.html").write_text(page(layout, 9), "utf-8")
    (tmp_path / "known.json").write_text(json.dumps(KNOWN))
    learned = scrapy("learn", tmp_path / "page.html", "--known", tmp_path / "known.json", "-o", tmp_path / "w.yaml")
    assert (learned.status, "note" in learned.out, "conflict" in learned.out) == (0, False, False)
    assert crawl(spider="extract", wrapper=tmp_path / "w.yaml", url=tmp_path / "page.html").records == people(9)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_paths_are_plain_xpath(layout):
    html = page(layout, 9)
    wrapper = learn_wrapper([html], KNOWN)
    assert len(Selector(html).xpath(*wrapper.fields["post"].xpaths)) == 6
    records = [(record, rule) for rule in wrapper.records for record in Selector(html).xpath(rule.xpath)]
    posts = ["".join(record.xpath(rule.fields["post"]).getall()) for record, rule in records]
    assert [f"Пост {n}" in post for n, post in enumerate(posts)] == [True, True, False] * 3


@pytest.mark.parametrize("layout", ["plain text", "paragraphs with bold labels", "spans"])
def test_a_lone_field_takes_only_its_own_lines(layout):
    html = page(layout, 6)
    rows = extract_rows(learn_wrapper([html], {"post": KNOWN["post"]}), html)
    assert [row["post"] for row in rows] == ["Пост 0", "Пост 1", "Пост 3", "Пост 4"]


@pytest.mark.parametrize("title", ["<h3>{}</h3>", "<p>Отдел: {}</p>"])
def test_a_title_over_several_records_is_in_each(title):
    lines = [f"<p>ФИО: {name(n)}</p><p>Должность: Пост {n}</p>" for n in range(5)]
    html = "".join([title.format("Дирекция"), *lines[:2], title.format("Учителя"), *lines[2:]])
    rows = extract_rows(learn_wrapper([html], KNOWN | {"unit": ["Учителя"]}), html)
    assert [(row["unit"], row["post"]) for row in rows] == [
        (unit, f"Пост {n}") for n, unit in enumerate(["Дирекция"] * 2 + ["Учителя"] * 3)
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_lines_are_found_one_div_deeper(layout):
    html = page(layout, 9)
    assert extract_rows(learn_wrapper([html], KNOWN), f"<div>{html}</div>") == people(9)


def test_a_line_that_repeats_in_a_record_is_named():
    html = page("paragraphs", 6).replace("Пост 0", "Пост 0</p><p>Должность: Пост 00")
    assert "lines left out" in learn([html], KNOWN, {}).notes["post"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_work_grows_in_step_with_the_page(layout):
    """It counts Python's calls. ``benchmarks.learning_speed`` also sees the work inside libxml2."""

    def calls(count):
        html, profile = page(layout, count), cProfile.Profile()
        profile.runcall(lambda: extract_rows(learn_wrapper([html], KNOWN), html))
        return pstats.Stats(profile).total_calls

    assert calls(300) < 3.2 * calls(100)
