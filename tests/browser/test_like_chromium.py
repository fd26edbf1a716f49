"""What plain Chromium would draw is read, although all its requests are made for it."""

import json
from base64 import b64encode
from hashlib import sha384

import pytest

from tests.support.commands import codes
from tests.support.drawn_sites import NAMES, draw_all, drawing, names_in, needs_chromium, script, shell, staff_table
from tests.support.servers import redirect, reply

pytestmark = needs_chromium
STAFF = "/sveden/employees"
DRAW = f"document.getElementById('app').innerHTML = {json.dumps(staff_table(), ensure_ascii=False)};"
PEOPLE = [f"{name.split()[0]} {first} Ивановна" for name in NAMES for first in ("Анна", "Вера", "Зоя", "Инна", "Кира")]


def with_cookie(answer, otherwise):
    return lambda handler: (answer if "pass=yes" in handler.headers.get("Cookie", "") else otherwise)(handler)


def loading(tag):
    return f'<!DOCTYPE html><html><body><div id="app"></div>{tag}</body></html>'


def gated(move, is_home_gated):
    gate = reply(
        f'<html><head><script>document.cookie = "pass=yes; path=/"; {move};</script></head><body></body></html>'
    )
    routes = {STAFF: with_cookie(reply(staff_table()), gate)}
    if is_home_gated:
        routes["/"] = with_cookie(reply("<h1>Школа</h1>"), gate)
    return routes


def with_integrity(encoding):
    code = DRAW.encode(encoding)
    digest = b64encode(sha384(code).digest()).decode()
    return {STAFF: loading(f'<script src="/app.js" integrity="sha384-{digest}"></script>'), "/app.js": script(code)}


def scrolling_list(style, shown):
    """``shown`` is the script's expression for the people that are in the table."""
    frame = f'<h1>Педагогический состав</h1><div id="box" style="{style}"><div id="room"><table id="list"></table></div></div>'
    html = shell(f"""{drawing(frame)} const people = {json.dumps(PEOPLE)}; let count = 0;
        const fill = () => {{
          const first = Math.floor((box.scrollTop + scrollY) / 60);
          const rows = ({shown}).map(name => `<tr style="height: 60px"><td>${{name}}<td>учитель`);
          list.innerHTML = "<tr><th>ФИО<th>Должность" + rows.join("");
        }};
        box.onscroll = onscroll = fill; fill();""")
    return {STAFF: html}


BOX, IN_VIEW = "height: 300px; overflow: auto", 'room.style.height = "2760px", people.slice(first, first + 12)'
GATED = {
    "reload at home": gated("location.reload()", True),
    "reload": gated("location.reload()", False),
    "move at home": gated("location.href = location.href", True),
    "move": gated("location.href = location.href", False),
}
WITH_INTEGRITY = {encoding: with_integrity(encoding) for encoding in ("utf-8-sig", "cp1251", "utf-16")}
ROWS_IN_VIEW = {"in view of a box": scrolling_list(BOX, IN_VIEW), "in view of the page": scrolling_list("", IN_VIEW)}
IN_A_BOX = {"growing": scrolling_list(BOX, "people.slice(0, count += 15)"), "whole": scrolling_list(BOX, "people")}
OTHERS = {
    "cookie": {
        STAFF: shell(
            'document.cookie = "pass=yes; path=/"; fetch("/rows").then(r => r.text()).then(t => app.innerHTML = t);'
        ),
        "/rows": with_cookie(reply(staff_table()), reply("", 403)),
    },
    "captcha": {STAFF: loading('<script>document.cookie = "pass=yes"</script><script src="/captcha.js"></script>')},
    "module": {
        STAFF: loading('<script type="module" src="/app.js"></script>'),
        "/app.js": redirect("/v2/app.js"),
        "/v2/app.js": script('import draw from "./dep.js"; draw();'),
        "/v2/dep.js": redirect("/v3/dep.js"),
        "/v3/dep.js": script('export { default } from "./last.js";'),
        "/v3/last.js": script(f"export default () => {{ {DRAW} }};"),
    },
}


@pytest.fixture(scope="module")
def sites(serve, tmp_path_factory):
    return draw_all(serve, tmp_path_factory.mktemp("drawn"), GATED | WITH_INTEGRITY | ROWS_IN_VIEW | IN_A_BOX | OTHERS)


def test_a_cookie_that_a_script_sets_goes_with_its_request(sites):
    assert names_in(sites["cookie"].record) == NAMES


@pytest.mark.parametrize("name", GATED)
def test_a_site_that_sets_a_cookie_and_reloads_is_read(sites, name):
    record = sites[name].record
    assert (names_in(record), "script-drawn" in codes(record)) == (NAMES, False)


def test_a_captcha_that_sets_a_cookie_is_not_opened(sites):
    site = sites["captcha"]
    assert (site.record["pages"][0]["outcome"], "/captcha.js" in site.paths) == ("captcha", False)


def test_a_redirected_module_imports_from_where_it_ended(sites):
    assert names_in(sites["module"].record) == NAMES


@pytest.mark.parametrize("name", WITH_INTEGRITY)
def test_a_script_passes_the_check_of_its_integrity(sites, name):
    assert names_in(sites[name].record) == NAMES


@pytest.mark.parametrize("name", ROWS_IN_VIEW)
def test_a_list_that_keeps_only_the_rows_in_view_is_drawn_in_part(sites, name):
    record = sites[name].record
    assert (names_in(record), "drawn-in-part" in codes(record)) == (PEOPLE[:12], True)


@pytest.mark.parametrize("name", IN_A_BOX)
def test_a_list_in_a_scrolling_box_is_read_to_its_end(sites, name):
    record = sites[name].record
    assert (names_in(record), "drawn-in-part" in codes(record)) == (PEOPLE, False)
