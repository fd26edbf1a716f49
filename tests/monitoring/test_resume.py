import pytest

from tests.support.commands import crawl, read_lines, start_crawl, write_lines
from tests.support.pages import page, template_site
from tests.support.servers import hang, reply, wait_until


def test_after_a_kill_only_the_unfinished_sites_are_done_again(serve, tmp_path):
    sites = [serve(template_site()) for _ in range(3)]
    sites[1].routes["/sveden/catering"] = hang
    listed, first = tmp_path / "sites.txt", tmp_path / "first.jsonl"
    listed.write_text("\n".join(site.url for site in sites))
    with start_crawl("-O", first, sites=listed, settings={"CONCURRENT_SITES": 1}) as process:
        wait_until(lambda: first.exists() and first.read_bytes().count(b"\n") > 15)  # A part of the second site.
        process.kill()
    first.write_bytes(first.read_bytes()[:-101])
    sites[1].routes |= template_site()
    sites[0].seen.clear()

    run = crawl("-O", tmp_path / "second.jsonl", sites=listed, resume=first)
    records = read_lines(tmp_path / "second.jsonl")
    assert (run.status, sites[0].seen, "cut short" in run.err) == (0, [], True)
    assert len({(record["site_id"], record["section"]) for record in records}) == len(records) == 3 * 14
    assert {record["score"] for record in records} == {100}


def test_an_interrupted_site_is_not_finished(demo, tmp_path):
    records = read_lines(demo.folder / "r.jsonl")
    assert crawl(site="demo", resume=write_lines(tmp_path / "r.jsonl", records)).records == records
    records[3]["pages"][1]["outcome"] = "interrupted"
    again = crawl(site="demo", resume=write_lines(tmp_path / "r.jsonl", records)).records
    assert (len(again), again[0]["run_id"] == records[0]["run_id"]) == (14, False)


def test_resuming_into_the_same_file_is_refused(demo, tmp_path):
    path = write_lines(tmp_path / "r.jsonl", read_lines(demo.folder / "r.jsonl"))
    run = crawl("-O", tmp_path / "." / "r.jsonl", site="demo", resume=path)
    assert (run.status, len(read_lines(path))) == (2, 14)


@pytest.mark.parametrize(
    ("path", "status", "arguments"),
    [
        ("/robots.txt", 503, {}),
        ("/sveden/grants", 500, {}),
        ("/sveden/grants", 403, {}),
        ("/more", 502, {}),
        ("/order.pdf", 503, {"documents": "yes"}),
    ],
)
def test_a_site_that_could_not_be_read_to_the_end_is_tried_again(serve, tmp_path, path, status, arguments):
    grants = page('<a itemprop="addRef" href="/more">Ещё</a><a itemprop="localAct" href="/order.pdf">Приказ</a>')
    routes = {"/robots.txt": "", "/sveden/grants": grants, "/more": page('<p itemprop="grant">Стипендия</p>')}
    healthy, failing = serve(routes), serve(routes | {path: reply("", status)})
    (tmp_path / "sites.txt").write_text(f"{healthy.url}\n{failing.url}")
    arguments = {"sites": tmp_path / "sites.txt", "sections": "grants", **arguments}
    assert crawl("-O", tmp_path / "first.jsonl", **arguments).status == 0
    failing.routes[path] = routes.get(path)
    healthy.seen.clear()
    failing.seen.clear()
    run = crawl(resume=tmp_path / "first.jsonl", **arguments)
    assert (run.status, healthy.seen, path in failing.paths) == (0, [], True)
    assert [(r["site_id"], r["status"]) for r in run.records] == [(healthy.id, "checked"), (failing.id, "checked")]


def test_an_unreachable_site_that_is_no_longer_listed_is_carried_over(serve, tmp_path):
    down = serve({"/robots.txt": reply("", 503)})
    crawl("-O", tmp_path / "r.jsonl", site=down.url, sections="grants")
    run = crawl(site="demo", sections="grants", resume=tmp_path / "r.jsonl")
    assert [record["status"] for record in run.records] == ["unreachable", "checked"]
