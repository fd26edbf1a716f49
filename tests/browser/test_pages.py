"""Which pages go to the browser, and what is made of them."""

import json

import pytest

from tests.support.commands import codes, counts, crawl, finding, outcomes, scrapy, write_lines
from tests.support.drawn_sites import (
    NAMES,
    draw,
    draw_all,
    drawing,
    names_in,
    needs_chromium,
    script,
    shell,
    staff_table,
)
from tests.support.pages import add_ref, page, staff, template
from tests.support.servers import hang, redirect, reply

pytestmark = needs_chromium
PROSE = "<p>" + "Наша школа открыта для всех жителей района и гордится своими выпускниками. " * 6 + "</p>"
MENU = '<a href="/">Главная</a><a href="/news">Новости</a>'


def framed(content, scripts=""):
    return page(f"<header><nav>{MENU}</nav></header><main>{content}</main><footer>© Школа</footer>{scripts}")


def more_rows(rows):
    """A button that adds these rows one at a time, and then hides."""
    return f"""<button id="more">Показать ещё</button><script>const rows = {json.dumps(rows)};
    more.onclick = () => {{ document.querySelector("tbody").insertAdjacentHTML("beforeend", rows.shift()); more.hidden = !rows.length; }}</script>"""


def marked_rows(names):
    return [staff(name).removeprefix("<table>").removesuffix("</table>") for name in names]


def changes(tmp_path, one, other):
    """The site's change in each direction."""
    files = write_lines(tmp_path / "a.jsonl", one.records), write_lines(tmp_path / "b.jsonl", other.records)
    runs = [scrapy("diff", *pair, "--json", "--fail-on-regression") for pair in (files, files[::-1])]
    assert [run.status for run in runs] == [0, 0]
    return [json.loads(run.out)["sites"][0] for run in runs]


def test_pages_that_come_whole_start_no_browser(serve):
    scripts = '<div id="chat"></div><script src="/site.js"></script>'
    routes = {"/": framed(f'<a href="/sveden/">Сведения</a>{PROSE.replace("Наша", "Эта")}', scripts)}
    routes |= {
        "/sveden/common": framed(template("common"), scripts),
        "/sveden/employees": framed(staff_table() + PROSE, scripts),
    }
    site = serve(routes)
    drawn = draw(site.url, "common,employees", settings={"CHROMIUM": "false"}).records
    plain = crawl(site=site.url, sections="common,employees", profile="school").records
    assert [record.pop("drawn_pages") for record in drawn] == [[], []]
    for record in (*drawn, *plain):
        del record["run_id"], record["checked_at"]
    assert drawn == plain


def test_a_static_frame_whose_content_comes_late_in_an_old_encoding(serve, tmp_path):
    code = f'setTimeout(() => document.querySelector(".list").innerHTML = {json.dumps(staff_table(), ensure_ascii=False)}, 1200)'
    html = framed(
        '<h1>Педагоги</h1><p>Здесь работают наши учителя.</p><div class="list"></div>', '<script src="/old"></script>'
    )
    site = serve(
        {
            "/sveden/employees": reply(html.encode("cp1251")),
            "/old": redirect("/list.js"),
            "/list.js": script(code.encode("cp1251")),
        }
    )
    drawn, plain = draw(site.url), crawl(site=site.url, sections="employees", profile="school")
    assert (names_in(drawn.record), names_in(plain.record)) == (NAMES, [])
    assert [drawn.record[key] for key in ("score", "tags", "pages")] == [
        plain.record[key] for key in ("score", "tags", "pages")
    ]
    assert [change["change"] for change in changes(tmp_path, drawn, plain)] == ["unchanged"] * 2


def test_a_drawn_menu_on_a_static_home_page(serve, tmp_path):
    links = {"/a": "Основные сведения", "/b": "Документы", "/c": "Педагогический состав"}
    menu = "".join(f'<a href="{href}">{text}</a>' for href, text in links.items())
    routes = {"/": page(f'<nav class="top"></nav>{PROSE}<script src="/m.js"></script>'), "/c": page(staff(*NAMES))}
    routes["/m.js"] = script(
        'fetch("/menu").then(r => r.json()).then(html => document.querySelector("nav").innerHTML = html)'
    )
    site = serve(routes | {"/menu": json.dumps(menu)})
    drawn, plain = draw(site.url), crawl(site=site.url, sections="employees", profile="school")
    assert (counts(drawn.record)["teachingStaff"], plain.record["status"]) == (len(NAMES), "unreachable")
    assert finding(drawn.record, "script-drawn")["params"] == {"variant": "menu"}
    assert [change["not_compared"] for change in changes(tmp_path, drawn, plain)] == [["employees"]] * 2


@pytest.mark.parametrize(("limit", "read"), [(50, 5), (1, 3)])
def test_more_rows_are_shown_within_the_limit_and_earn_no_score(serve, limit, read):
    site = serve({"/sveden/employees": page(staff(*NAMES[:2]) + more_rows(marked_rows(NAMES[2:5])))})
    record = draw(site.url, settings={"RENDER_MAX_PRESSES": limit}).record
    assert (names_in(record), counts(record)["teachingStaff"]) == (NAMES[:read], 2)
    assert finding(record, "script-pager")["params"]["variant"] == "pressed"
    assert ("drawn-in-part" in codes(record)) == (read < 5)


def posting_for_its_rows():
    """The first page posts for its rows with a token from a cookie, and shows them in a web component."""
    code = f"""fetch("/rows", {{method: "POST", headers: {{Token: document.cookie}}}}).then(r => r.text()).then(html => {{
        app.attachShadow({{mode: "open"}}).innerHTML = html + {json.dumps(add_ref("/second"))}; }})"""
    return {
        "/sveden/employees": reply(shell(code), Set_Cookie="token=1; Path=/"),
        "/rows": lambda handler: handler.answer(staff(*NAMES[:2]) if handler.headers["Token"] == "token=1" else ""),
        "/second": page(staff(*NAMES[2:])),
    }


def never_at_rest():
    code = """let n = 0; setInterval(() => {
        document.querySelector("footer").textContent = ["Утро", "День", "Вечер"][n++ % 3] + Date.now();
        fetch("/ping?" + Date.now()); }, 100);"""
    return {"/sveden/employees": shell(drawing(staff_table() + "<footer></footer>") + code)}


def filled_by_scrolling():
    code = f"""const rows = {json.dumps(NAMES[:3])};
    (onscroll = () => rows.length && staff.tBodies[0].insertAdjacentHTML("beforeend", `<tr style="height: 2000px"><td>${{rows.shift()}}<td>учитель`))()"""
    html = framed(staff_table([]).replace("<table>", '<table id="staff">'), '<script src="/list.js"></script>')
    return {"/sveden/employees": html, "/list.js": script(code)}


def with_a_plain_control(handle):
    row = json.dumps(f"<tr><td>{NAMES[-1]}</td><td>учитель</td></tr>")
    add = f'const add = () => {{ document.querySelector("tbody").insertAdjacentHTML("beforeend", {row}); more.remove() }};'
    code = drawing(staff_table(NAMES[:-1]) + '<div id="more">Показать ещё 20</div>') + add + handle
    return {"/": framed(PROSE), "/sveden/employees": shell(code)}


@pytest.fixture(scope="module")
def sites(serve, tmp_path_factory):
    counter = f'fetch("{serve({}).url}/count").catch(() => 0);'
    routes = {
        "posting": posting_for_its_rows(),
        "restless": never_at_rest(),
        "scrolled": filled_by_scrolling(),
        "property": with_a_plain_control("more.onclick = add"),
        "listener": with_a_plain_control('more.addEventListener("click", add)'),
        "missing": {"/": framed(PROSE), "/sveden/employees": shell(counter + drawing("<h1>Страница не найдена</h1>"))},
    }
    return draw_all(serve, tmp_path_factory.mktemp("drawn"), routes)


def test_drawn_links_are_followed_for_the_data_alone(sites):
    record = sites["posting"].record
    assert (names_in(record), record["tags"], record["score"], outcomes(record)) == (NAMES, [], 0, ["ok"])
    assert [request.method for request in sites["posting"].seen if request.path == "/rows"] == ["POST"]


def test_a_clock_a_ticker_and_polling_do_not_keep_a_page_from_rest(sites):
    assert names_in(sites["restless"].record) == NAMES


def test_a_request_that_never_answers_does_not_lose_the_page(serve):
    site = serve({"/sveden/employees": shell(drawing(staff_table()) + 'fetch("/chat")'), "/chat": hang})
    record = draw(site.url, settings={"RENDER_TIMEOUT": 7}).record
    assert (names_in(record), finding(record, "drawn-in-part")["params"]["variant"]) == (NAMES, "failed")


def test_a_bare_table_is_filled_and_scrolled_to_its_end(sites):
    assert names_in(sites["scrolled"].record) == NAMES[:3]


def test_a_ready_page_beside_the_shell_is_the_one_that_is_scored(serve):
    site = serve({"/sveden/employees": shell(drawing(staff_table())), "/sveden/employees/": page(staff(*NAMES))})
    record = draw(site.url, settings={"CHROMIUM": "false"}).record
    assert (counts(record)["teachingStaff"], record["drawn_pages"]) == (len(NAMES), [])


@pytest.mark.parametrize("handler", ["property", "listener"])
def test_a_plain_element_with_a_handler_is_pressed(sites, handler):
    assert names_in(sites[handler].record) == NAMES


def test_a_section_that_is_missing_discloses_nothing_though_a_counter_was_refused(sites):
    record = sites["missing"].record
    assert (record["status"], record["disclosure"]) == ("missing", 0)
