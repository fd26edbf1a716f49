"""Two rows teach a list, and a wrapper carries a correction over time and to the sites that are built alike."""

from types import SimpleNamespace

import pytest

from tests.support.commands import codes
from tests.support.corrections import entry, item, learned_wrapper, write_corrections
from tests.support.fleet import crawl_fleet
from tests.support.pages import page

# Invented people. The reader knows neither such names nor such posts.
FIRST = [
    ("Мэй Лин", "хозяйка звена"),
    ("Тан Во", "хранитель сада"),
    ("Ли Ару", "хозяйка звена"),
    ("Ким Со", "звездочёт"),
]
SECOND = [("Чен Ю Ни", "часовщик"), ("Пак Ро", "садовод"), ("Нгуен Ти", "часовщик")]
TAUGHT = [{"fio": name, "post": post} for name, post in FIRST[:2]]
STAFF = "employees", "teachingStaff", "published"
MODE = "document", "modeDocLink", "published"


def cards(people):
    card = '<div class="kx"><div class="kx-b">{1}</div><div class="kx-a">{0}</div></div>'
    return page(f'<div class="wall">{"".join(card.format(*person) for person in people)}</div>')


def papers(title, first=""):
    return page(
        f'<div class="box">{first}<p><a href="/1.pdf">Памятка</a></p>'
        f'<p class="bell"><a href="/2.pdf">{title}</a></p><p><a href="/3.pdf">Листовка</a></p></div>'
    )


def bare_list(*titles):
    return page(
        "<ul>" + "".join(f'<li><a href="/{n}.pdf">{title}</a></li>' for n, title in enumerate(titles)) + "</ul>"
    )


NEWS = [("весенний субботник", "12 мая"), ("день открытых дверей", "3 июня"), ("конкурс рисунков", "5 июня")]
OTHER_TEMPLATE = page("<div>" + "".join(f"<div><div>{b}</div><div>{a}</div></div>" for a, b in NEWS) + "</div>")
ROOMS = page(
    "<h2>Для тела</h2><ul><li>Горка у реки</li><li>Тропа здоровья</li><li>Поляна</li><li>Склад</li></ul>"
    "<h2>Для ума</h2><ul><li>Уголок сказок</li><li>Башня звездочёта</li></ul>"
)
SITES = {
    "two lists": {"objects": ROOMS},
    "one row": {"objects": ROOMS},
    "untaught": {"employees": cards(FIRST)},
    "taught": {"employees": cards(FIRST)},
    "by pieces": {"employees": cards(FIRST)},
    "one left": {"employees": cards([*FIRST[1:], SECOND[0]])},
    "all left": {"employees": cards(SECOND)},
    "all left, with a wrapper": {"employees": cards(SECOND), "document": papers("Указание 12")},
    "moved": {"document": bare_list("Памятка", "Листовка", "Приказ № 7")},
    "renumbered": {"document": bare_list("Памятка", "Приказ № 9")},
    "removed": {"document": bare_list("Памятка", "Листовка")},
}
ALIKE = {
    "alike": {"employees": cards(SECOND), "document": papers("Распоряжение 3", "<p>Новое</p>")},
    "another template": {"employees": OTHER_TEMPLATE, "document": bare_list("Памятка", "Листовка")},
    "same template, no people": {"employees": cards(NEWS)},
}


def check(serve, folder, sites, corrections_for):
    servers = {name: serve({f"/sveden/{key}": html for key, html in own.items()}) for name, own in sites.items()}
    addresses = {name: server.url for name, server in servers.items()}
    file = write_corrections(folder / "c.yaml", *corrections_for(addresses))
    return crawl_fleet(
        folder, addresses, corrections=file, profile="school", links="off", sections="document,employees,objects"
    )


@pytest.fixture(scope="module")
def wrappers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wrappers")
    known = {field: [row[field] for row in TAUGHT] for field in ("fio", "post")}
    return SimpleNamespace(
        staff=learned_wrapper(folder, cards(FIRST), known),
        mode=learned_wrapper(folder, papers("Приказ № 7"), {"modeDocLink": ["Приказ № 7"]}),
        counting={"fields": {"modeDocLink": {"xpaths": ["/html/body/ul/li[2]/a"]}}},
    )


@pytest.fixture(scope="module")
def own(serve, tmp_path_factory, wrappers):
    def corrections(sites):
        for name in ("taught", "one left", "all left"):
            yield entry(sites[name], *STAFF, rows=TAUGHT)
        yield entry(
            sites["by pieces"], *STAFF, rows=[{"fio": "Мэй", "post": "хозяйка"}, {"fio": "Ару", "post": "хозяйка"}]
        )
        yield entry(sites["all left, with a wrapper"], *STAFF, rows=TAUGHT, wrapper=wrappers.staff)
        yield entry(sites["all left, with a wrapper"], *MODE, values=["Приказ № 7"], wrapper=wrappers.mode)
        rooms = [{"objName": "Горка у реки"}, {"objName": "Тропа здоровья"}]
        yield entry(sites["two lists"], "objects", "purposeSport", "published", rows=rooms)
        yield entry(sites["two lists"], "objects", "purposeSport", "wrong", values=["Склад"])
        yield entry(sites["one row"], "objects", "purposeSport", "published", rows=rooms[:1])
        for name in ("moved", "renumbered", "removed"):
            yield entry(sites[name], *MODE, values=["Приказ № 7"], wrapper=wrappers.counting)

    return check(serve, tmp_path_factory.mktemp("own"), SITES, corrections)


@pytest.fixture(scope="module")
def shared(serve, tmp_path_factory, wrappers):
    entries = [entry("*", *STAFF, wrapper=wrappers.staff)]
    entries += [entry("*", *MODE, wrapper=wrapper) for wrapper in (wrappers.mode, wrappers.counting)]
    return check(serve, tmp_path_factory.mktemp("shared"), ALIKE, lambda sites: entries)


def people(site):
    return [(row["fields"]["fio"], row["fields"]["post"]) for row in site["employees"]["records"]]


def mode_title(site):
    rows = site["document"]["records"]
    return rows[0]["fields"]["modeDocLink"] if rows else None


@pytest.mark.parametrize("name", ["taught", "by pieces"])
def test_two_rows_teach_a_list_that_the_reader_misses(own, name):
    assert people(own["untaught"]) == []
    assert not item(own["untaught"]["employees"], "teachingStaff")["published"]
    assert people(own[name]) == FIRST
    assert item(own[name]["employees"], "post", "teachingStaff")["published"] == 1


@pytest.mark.parametrize(
    ("name", "rows"), [("two lists", ["Горка у реки", "Тропа здоровья", "Поляна"]), ("one row", ["Горка у реки"])]
)
def test_a_taught_list_takes_in_no_other_that_is_built_alike(own, name, rows):
    assert [row["fields"]["objName"] for row in own[name]["objects"]["records"]] == rows


def test_after_the_list_changes_the_correction_holds_or_is_stale(own):
    assert people(own["one left"]) == [*FIRST[1:], SECOND[0]]
    assert people(own["all left, with a wrapper"]) == SECOND
    assert people(own["all left"]) == []
    stale = {name for name, site in own.items() if "correction-stale" in codes(site["employees"])}
    assert stale == {"all left"}


def test_a_wrapper_outlives_a_changed_value_but_takes_no_other_in_its_place(own):
    names = ["all left, with a wrapper", "moved", "renumbered", "removed"]
    assert [mode_title(own[name]) for name in names] == ["Указание 12", "Приказ № 7", "Приказ № 9", None]
    assert "correction-stale" in codes(own["removed"]["document"])


def test_one_correction_serves_the_sites_that_are_built_alike(shared):
    assert (people(shared["alike"]), mode_title(shared["alike"])) == (SECOND, "Распоряжение 3")
    assert item(shared["alike"]["employees"], "teachingStaff")["correction"]["verdict"] == "published"


@pytest.mark.parametrize("name", ["another template", "same template, no people"])
def test_other_sites_are_unaffected(shared, name):
    for record in shared[name].values():
        assert record["records"] == []
        assert not any(one["published"] or "correction" in one for one in record["checklist"])
        assert "correction-stale" not in codes(record)
