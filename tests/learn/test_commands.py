import json

import pytest
import yaml
from openpyxl import Workbook, load_workbook

from eduscrape.files.input_file import InputFile
from eduscrape.learn.known import read_known
from tests.support.commands import crawl, read_csv, read_lines, scrapy
from tests.support.pages import page

PEOPLE = [
    {"name": f"Имя {letter}", "post": post}
    for letter, post in zip("АБВГ", ["доцент", None, "декан", "доцент"], strict=True)
]


def table(people, columns=("name", "post")):
    head = "".join(f"<th>{column.title()}</th>" for column in columns)
    rows = "".join(
        "<tr>" + "".join(f"<td>{person[column] or ''}</td>" for column in columns) + "</tr>" for person in people
    )
    return f"<table><tr>{head}</tr>{rows}</table>"


def cards(people):
    return "".join(f'<div class="card"><h3>{p["name"]}</h3><p>{p["post"] or ""}</p></div>' for p in people)


def test_learn_extract_break_and_learn_again(serve, tmp_path):
    site = serve(
        {
            "/staff": page(table(PEOPLE[:2]) + '<a href="?page=2">2</a>'),
            "/staff?page=2": page(table(PEOPLE[2:]) + '<a href="?page=1">1</a>'),
        }
    )
    site.routes["/staff?page=1"] = site.routes["/staff"]
    url, wrapper, rows = f"{site.url}/staff", tmp_path / "wrapper.yaml", tmp_path / "rows.jsonl"
    (tmp_path / "known.json").write_text(
        json.dumps({"name": ["имя б"], "post": ["Docent"], "email": ["a@uni.example"]})
    )
    (tmp_path / "aliases.yaml").write_text("Docent: доцент", "utf-8")

    run = scrapy(
        "learn", url, "--known", tmp_path / "known.json", "--aliases", tmp_path / "aliases.yaml", "-o", wrapper
    )
    assert (run.status, "samples: Имя А | Имя Б" in run.out, "email: not placed: none of" in run.out) == (0, True, True)
    assert yaml.safe_load(wrapper.read_bytes())["records"] == [
        {"xpath": "/html/body/table/tr[td]", "fields": {"name": "td[1]", "post": "td[2]"}}
    ]
    run = crawl(
        "-O",
        rows,
        "-O",
        tmp_path / "rows.csv",
        "-O",
        tmp_path / "rows.xlsx",
        spider="extract",
        wrapper=wrapper,
        url=url,
    )
    assert (run.status, read_lines(rows), read_csv(tmp_path / "rows.csv")[1]) == (
        0,
        PEOPLE,
        {"name": "Имя Б", "post": ""},
    )
    assert load_workbook(tmp_path / "rows.xlsx").active.max_row == 5

    for redesigned, said in (
        (table(PEOPLE, ("post", "name")), "now headed 'Post'"),
        (cards(PEOPLE), "finds no records"),
    ):
        site.routes["/staff"] = page(redesigned)
        run = crawl(spider="extract", wrapper=wrapper, url=url)
        assert (run.status, run.records, said in run.err, "--known" in run.err) == (1, [], True, True)
    assert scrapy("learn", url, "--known", rows, "-o", wrapper).status == 0
    assert crawl(spider="extract", wrapper=wrapper, url=url).records == PEOPLE


def test_extract_names_a_conflict_until_it_is_settled(tmp_path):
    (tmp_path / "список.html").write_text("<ul><li>один</li><li>два</li></ul>", "cp1251")
    (tmp_path / "known.yaml").write_text("a: [один]\nb: [два]", "utf-8")
    learned = yaml.safe_load(scrapy("learn", tmp_path / "список.html", "--known", tmp_path / "known.yaml").out)
    runs = []
    for _ in ("open", "settled"):
        (tmp_path / "w.yaml").write_text(yaml.safe_dump(learned))
        runs.append(crawl(spider="extract", wrapper=tmp_path / "w.yaml", url=tmp_path / "список.html"))
        learned["fields"].pop("b", None)
    assert ["open conflict" in run.err for run in runs] == [True, False]
    assert runs[1].records == [{"a": "один"}, {"a": "два"}]


def test_a_page_that_cannot_be_read_or_learned_from_writes_no_wrapper(serve, tmp_path):
    (tmp_path / "known.yaml").write_text("a: [b]")
    site = serve()
    for path, said in (("/gone", "not found (HTTP 404)"), ("/", "no field could be placed")):
        run = scrapy("learn", site.url + path, "--known", tmp_path / "known.yaml", "-o", tmp_path / "w.yaml")
        assert (run.status, said in run.err, (tmp_path / "w.yaml").exists()) == (1, True, False)


def test_a_faulty_wrapper_is_refused_by_its_entry(tmp_path):
    (tmp_path / "w.yaml").write_text("fields: {a: {xpaths: ['//td[']}}")
    run = crawl(spider="extract", wrapper=tmp_path / "w.yaml", url="README.md")
    assert (run.status, "w.yaml: fields.a.xpaths.0: '//td[' is not valid XPath" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("k.json", '{"имя": ["Анна", "Борис"], "код": [1.10, null]}'.encode("utf-8-sig")),
        ("k.yaml", "имя: [Анна, Борис]\nкод: 1.10".encode("cp1251")),
        ("k.csv", "Известное\n\nимя;код\nАнна;1.10\nБорис;\n".encode("cp1251")),
        ("k.jsonl", '{"имя": "Анна", "код": "1.10"}\n{"имя": "Борис", "код": null}\n'.encode()),
        (
            "run.jsonl",
            json.dumps(
                {"site_id": "a", "records": [{"fields": {"имя": "Анна", "код": "1.10"}}, {"fields": {"имя": "Борис"}}]}
            ).encode(),
        ),
    ],
)
def test_known_values_are_read_from_each_format(name, content):
    assert read_known(InputFile(name, content), print) == {"имя": ["Анна", "Борис"], "код": ["1.10"]}


def test_known_values_are_read_from_a_workbook(tmp_path):
    workbook = Workbook()
    for row in (["имя", "стаж"], ["Анна", 12]):
        workbook.active.append(row)
    workbook.save(tmp_path / "k.xlsx")
    assert read_known(InputFile.from_path(tmp_path / "k.xlsx"), print) == {"имя": ["Анна"], "стаж": ["12"]}


def test_pages_of_one_record_give_a_row_each_and_say_what_placed_each_field(serve, tmp_path):
    goods = [("Lark 100", "$19.50", "$21.40"), ("Wren X2", "$21.40", "$45.10"), ("Swift Mini", "$45.10", "$19.50")]
    body = "<h1>{}</h1><p>Here: {}<br>There: {}</p>"
    site = serve({f"/{n}": page(body.format(*one)) for n, one in enumerate(goods)})
    urls, known, wrapper = [f"{site.url}/{n}" for n in range(3)], tmp_path / "known.json", tmp_path / "w.yaml"
    known.write_text(json.dumps({"model": ["Lark 100", "Wren X2"], "cost": ["$11.20", "$33.33", "$99.95", "$17.10"]}))

    run = scrapy("learn", *urls, "--known", known, "-o", wrapper)
    for said in ("placed by: known values", "placed by: shape", "is a guess", "read as one record", "may instead be"):
        assert said in run.out
    assert yaml.safe_load(wrapper.read_bytes())["fields"]["cost"]["evidence"] == ["shape"]
    run = crawl(spider="extract", wrapper=wrapper, url=" ".join(urls))
    assert run.records == [{"model": model, "cost": cost} for model, cost, _ in goods]
    assert "open conflict in the wrapper: cost may instead be" in run.err

    run = scrapy("learn", *urls, "--known", known, "--records", "many")
    assert yaml.safe_load(run.out)["unmatched"] == ["cost"]
