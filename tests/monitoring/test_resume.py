from tests.support.commands import crawl, read_lines, start_crawl, write_lines
from tests.support.pages import template_site
from tests.support.servers import hang, wait_until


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
