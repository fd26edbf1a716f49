import re

import pytest

from tests.support.commands import codes, counts
from tests.support.fleet import crawl_fleet
from tests.support.pages import add_ref, page, staff

AT = "/sveden/employees/"
# kind: (the address of page n, the link to it)
KINDS = {
    "rel next": (lambda n: f"{AT}?after=n{n}", '<a rel="next" href="{href}">…</a>'),
    "rel next in the head": (lambda n: f"{AT}?after=n{n}", '<link rel="next" href="{href}">'),
    "bitrix": (lambda n: f"{AT}?PAGEN_1={n}", '<a href="{href}">{n}</a>'),
    "query": (lambda n: f"{AT}?page={n}", '<a href="{href}">{n}</a>'),
    "path": (lambda n: f"{AT}page/{n}/", '<a href="{href}">{n}</a>'),
    "offset": (lambda n: f"{AT}?start={n}", '<a href="{href}">{n}</a>'),
    "any parameter": (lambda n: f"{AT}?list={n}", '<a href="{href}">{n}</a>'),
    "word": (lambda n: f"{AT}?p={n}", '<a href="{href}">Следующая »</a>'),
}
# shape: (the pages that page n links to, the portion of the list that it shows)
SHAPES = {
    "plain": (lambda n: [n + 1] * (n < 3), lambda n: n),
    "loop": (lambda n: [n % 3 + 1], lambda n: n),
    "link to page 1": (lambda n: [1] * (n > 1) + [n + 1] * (n < 3), lambda n: n),
    "last page for ever": (lambda n: [n + 1], lambda n: min(n, 3)),
}
NEWS = f'<aside><h3>Новости</h3><a href="/n/1">День знаний</a><a href="{AT}?PAGEN_2=2">2</a></aside>'


def paged(kind, shape):
    (address, link), (targets, portion) = KINDS[kind], SHAPES[shape]

    def answer(handler):
        if not handler.path.startswith(AT):
            return handler.answer("", 404)
        number = int((re.findall(r"\d+", handler.path) or [1])[-1])
        pager = "".join(link.format(href=address(n), n=n) for n in targets(number))
        return handler.answer(page(staff(f"{portion(number)}а", f"{portion(number)}б") + f"<nav>{pager}</nav>{NEWS}"))

    return answer


@pytest.fixture(scope="module")
def crawled(serve, tmp_path_factory):
    sites = {f"{kind}: {shape}": serve(otherwise=paged(kind, shape)) for kind in KINDS for shape in SHAPES}
    both = page(staff("1") + '<a href="?page=2">2</a>' + add_ref("?page=2", "/twin"))
    sites["addRef too"] = serve({AT: both, f"{AT}?page=2": page(staff("2")), "/twin": page(staff("2"))})
    return sites, crawl_fleet(
        tmp_path_factory.mktemp("pagers"), {name: site.url for name, site in sites.items()}, sections="employees"
    )


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_row_is_counted_once(crawled, kind, shape):
    sites, results = crawled
    record = results[f"{kind}: {shape}"]["employees"]
    assert [row["fields"]["fio"] for row in record["records"]] == ["1а", "1б", "2а", "2б", "3а", "3б"]
    assert (record["status"], counts(record)["teachingStaff"]) == ("checked", 6)
    assert [page["via"] for page in record["pages"]] == ["standard", "pager", "pager"]
    assert "page-not-addref" in codes(record)
    assert not any("PAGEN_2" in path for path in sites[f"{kind}: {shape}"].paths)


def test_pages_that_addref_also_links_earn_no_finding_and_may_repeat_each_other(crawled):
    record = crawled[1]["addRef too"]["employees"]
    assert (counts(record)["teachingStaff"], "page-not-addref" in codes(record)) == (3, False)
