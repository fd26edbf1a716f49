from tests.support.commands import codes, crawl, environment, finding
from tests.support.pages import add_ref, page, template
from tests.support.servers import redirect, reply

PDF = reply(b"%PDF-1.4", Content_Type="application/pdf")


def links(*hrefs):
    return "".join(f'<a href="{href}">Пример названия</a>' for href in hrefs)


def broken(record):
    return {example["snippet"] for example in finding(record, "link-broken")["examples"]}


def test_each_link_is_tried_once_by_its_first_bytes(serve):
    sent = []

    def large_file(handler):
        handler.answer("%PDF", Content_Length=10**10)
        for _ in range(10_000):
            sent.append(handler.wfile.write(b"0" * 10**6))

    bad = ["/gone.pdf", "/error.pdf", "/disguised.pdf", "/empty.pdf"]
    first = template(
        "paid_edu", every=links("/a.pdf", "/a.pdf#page=2"), paidSt=links(*bad, "/large.pdf", "/moved", "/view")
    )
    site = serve({
        "/sveden/paid_edu": page(first + add_ref("/more/")),
        "/more/": page(f'<p itemprop="paidDog">{links("b.pdf", "/busy.pdf")}</p>'),
        "/a.pdf": PDF,
        "/more/b.pdf": PDF,
        "/moved": redirect("/more/b.pdf?copy"),
        "/more/b.pdf?copy": PDF,
        "/view": page("<h1>Договор</h1>"),
        "/large.pdf": large_file,
        "/error.pdf": page("<h1>Школа</h1>"),
        "/disguised.pdf": reply(page("<p>Ой</p>"), Content_Type="application/pdf"),
        "/empty.pdf": "",
        "/busy.pdf": reply("", 503),
    })  # fmt: skip
    record = crawl(site=site.url, sections="paid_edu", links="site").record
    assert broken(record) == {f'<a href="{site.url}{path}">' for path in bad}
    assert (finding(record, "link-unchecked")["count"], record["score"]) == (1, 100)
    assert site.paths.count("/a.pdf") == site.paths.count("/large.pdf") == 1
    assert len(sent) < 100


def test_an_error_status_leaves_a_link_unchecked_and_a_refused_range_is_dropped(serve):
    def without_ranges(route):
        return lambda handler: (reply("", 416) if "Range" in handler.headers else route)(handler)

    unchecked = {f"/{status}.pdf": reply("", status) for status in (400, 405, 406, 416, 500, 502, 504, 522)}
    ranged = {"/a.pdf": PDF, "/empty.pdf": reply(""), "/gone.pdf": reply("", 410)}
    routes = unchecked | {path: without_ranges(route) for path, route in ranged.items()}
    site = serve(
        routes | {"/sveden/paid_edu": page(template("paid_edu", every=links("/a.pdf"), paidSt=links(*routes)))}
    )
    record = crawl(site=site.url, sections="paid_edu", links="site").record
    assert broken(record) == {f'<a href="{site.url}{path}">' for path in ("/empty.pdf", "/gone.pdf")}
    assert finding(record, "link-unchecked")["count"] == len(unchecked)
    assert ["Range" in seen.headers for seen in site.seen if seen.path == "/a.pdf"] == [True, False]


def test_other_hosts_are_tried_only_under_all_and_private_ones_never(serve):
    other, private = serve(host="127.1.0.2"), serve(host="127.0.0.3")
    body = template(
        "paid_edu",
        every=links("/a.pdf"),
        paidSt=links(f"http://other.test:{other.port}/gone.pdf", f"{private.url}/a.pdf"),
    )
    site, env = serve({"/sveden/paid_edu": page(body), "/a.pdf": PDF}), environment({"other.test": "127.1.0.2"})
    assert codes(crawl(site=site.url, sections="paid_edu", links="off", env=env).record) == []
    assert "/a.pdf" not in site.paths
    for links_tried in ("sample", "site"):
        assert codes(crawl(site=site.url, sections="paid_edu", links=links_tried, env=env).record) == []
    assert other.seen == []
    record = crawl(site=site.url, sections="paid_edu", links="all", env=env).record
    assert broken(record) == {f'<a href="http://other.test:{other.port}/gone.pdf">'}
    assert private.seen == []
