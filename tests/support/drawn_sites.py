"""Invented sites that scripts draw, and a crawl of them with the browser."""

import json
import os
import shutil

import pytest

from tests.support.chromium import lean_chromium
from tests.support.commands import PROJECT, crawl
from tests.support.fleet import crawl_fleet
from tests.support.servers import reply

VUE = PROJECT / "tests/fixtures/vue-school/built"
SURNAMES = ["Иванова", "Петрова", "Сидорова", "Орлова", "Волкова", "Зайцева", "Морозова", "Павлова", "Егорова"]
NAMES = [f"{surname} Анна Сергеевна" for surname in SURNAMES]

needs_chromium = pytest.mark.skipif(
    not lean_chromium() and not os.environ.get("CI"), reason="no Chromium on PATH or in CHROMIUM"
)


def draw(site, sections="employees", **options):
    settings = {"CHROMIUM": lean_chromium()} | options.pop("settings", {})
    return crawl(site=site, sections=sections, render="auto", settings=settings, **{"profile": "school"} | options)


def draw_all(serve, folder, routes):
    """Each named set of routes as a site, all drawn by one browser. Return each site, with its staff's ``record``."""
    sites = {name: serve(own) for name, own in routes.items()}
    options = {
        "sections": "employees",
        "render": "auto",
        "profile": "school",
        "settings": {"CHROMIUM": lean_chromium()},
    }
    for name, records in crawl_fleet(folder, {name: site.url for name, site in sites.items()}, **options).items():
        sites[name].record = records["employees"]
    return sites


def vue_folder(folder, history="web", counter=""):
    """The application with its data. ``history`` is ``web``, ``hash`` or ``memory``, which has buttons for links."""
    shutil.copytree(VUE, folder)
    index = (VUE / "index.html").read_text("utf-8").replace('history="web"', f'history="{history}"')
    (folder / "index.html").write_text(index.replace('counter=""', f'counter="{counter}"'), "utf-8")
    (folder / "api").mkdir()
    for number in (1, 2, 3):
        people = [{"name": name, "post": "учитель", "subject": "физика"} for name in NAMES[3 * number - 3 : 3 * number]]
        answer = {"people": people, "next": number + 1 if number < 3 else None}
        (folder / f"api/staff-{number}.json").write_text(json.dumps(answer))
    return folder


def with_fallback(folder):
    """The route of a server that answers every unknown address with the application."""

    def route(handler):
        if (folder / handler.path.lstrip("/")).is_file():
            super(type(handler), handler).do_GET()
        else:
            handler.answer((folder / "index.html").read_bytes())

    return route


def staff_table(names=NAMES):
    rows = "".join(f"<tr><td>{name}</td><td>учитель</td></tr>" for name in names)
    return f"<h1>Педагогический состав</h1><table><tr><th>ФИО</th><th>Должность</th></tr>{rows}</table>"


def shell(code):
    return f'<!DOCTYPE html><html><body><div id="app"></div><script>const app = document.getElementById("app"); {code}</script></body></html>'


def drawing(html):
    """A line of script that puts this in the shell."""
    return f"app.innerHTML = {json.dumps(html)};"


def script(code):
    return reply(code, Content_Type="text/javascript")


def names_in(record):
    return [row["fields"]["fio"] for row in record["records"] if row["type"] == "teachingStaff"]
