import json
import re
from pathlib import Path

import pytest

from tests.support.commands import (
    crawl,
    crawl_words,
    read_lines,
    scrapy,
    start_crawl,
    write_lines,
)
from tests.support.full_disk import needs_posix, scrapy_with_little_room
from tests.support.pages import page, template
from tests.support.s3_server import S3Server
from tests.support.servers import hang, wait_until


@pytest.fixture
def server():
    started = S3Server()
    yield started
    started.stop()


def test_every_format_is_stored_under_its_run_id_and_slug(s3):
    feeds = ["r.jsonl", "r.json", "r.csv", "r.xlsx", "r.html", "s.csv:summary", "f.csv:findings", "d.csv:records"]
    run = crawl(
        *(word for feed in feeds for word in ("-O", f"s3://results/%(site_slug)s/%(run_id)s/{feed}")),
        site="demo",
        env=s3.env,
    )
    keys = s3.keys("demo/")
    records = json.loads(s3.read(next(key for key in keys if key.endswith(".json"))))
    assert (run.status, len(records)) == (0, 14)
    assert keys == sorted(f"demo/{records[0]['run_id']}/{feed.partition(':')[0]}" for feed in feeds)
    assert all(map(s3.read, keys))
    assert "Score: 90.7" in scrapy("report", "s3://results/demo", env=s3.env).out


def test_a_wrong_bucket_is_found_before_the_crawl(s3, serve):
    site = serve()
    run = crawl("-O", "s3://resluts/r.jsonl", site=site.url, env=s3.env)
    assert (run.status, run.err, site.seen) == (2, "eduscrape: s3://resluts: does not exist\n", [])


def test_a_failed_upload_leaves_the_data_in_a_file_that_is_named(s3, serve, tmp_path):
    def lose_the_bucket(handler):
        s3.client.delete_bucket(Bucket="fleeting")
        handler.answer(page(template("grants")))

    s3.client.create_bucket(Bucket="fleeting")
    site = serve({"/sveden/grants": lose_the_bucket})
    run = crawl(
        "-O", "s3://fleeting/r.jsonl", site=site.url, sections="grants", settings={"FEED_TEMPDIR": tmp_path}, env=s3.env
    )
    kept = Path(re.findall(r"The data is kept in (.+)", run.err)[-1].strip())
    assert (run.status, "Stored" in run.out, read_lines(kept)[0]["score"]) == (1, False, 100)


def test_keys_never_appear_in_the_log(s3):
    keys = {"AWS_ACCESS_KEY_ID": "ID-IN-SETTING", "AWS_SECRET_ACCESS_KEY": "SECRET-IN-SETTING"}
    for uri, settings in (("s3://ID-IN-URI:SECRET/IN-URI@results/k.jsonl", {}), ("s3://results/k.jsonl", keys)):
        run = crawl("-L", "DEBUG", "-O", uri, site="demo", sections="inter", settings=settings, env=s3.env)
        assert (run.status, "Stored jsonl feed" in run.err) == (0, True)
        assert not re.search("IN-URI|IN-SETTING|dummy-", run.out + run.err)


def test_a_run_that_produced_nothing_leaves_an_earlier_result(s3, serve, tmp_path):
    s3.client.put_object(Bucket="results", Key="rows.jsonl", Body=b"earlier")
    (tmp_path / "rows.jsonl").write_text("earlier")
    (tmp_path / "w.yaml").write_text("fields: {name: {xpaths: [//td]}}")
    feeds = ["-O", "s3://results/rows.jsonl", "-O", tmp_path / "rows.jsonl"]
    run = crawl(*feeds, spider="extract", wrapper=tmp_path / "w.yaml", url=serve().url, env=s3.env)
    assert (run.status, s3.read("rows.jsonl"), (tmp_path / "rows.jsonl").read_text()) == (1, b"earlier", "earlier")


def test_an_object_cut_short_is_refused(server, serve):
    first, second = serve(), serve()
    server.objects["/b/sites.txt"] = f"{first.url}\n{second.url}\n".encode()
    server.cuts = [len(first.url) + 1]
    run = crawl(sites="s3://b/sites.txt", sections="inter", env=server.env())
    assert (run.status, run.err, first.seen) == (
        2,
        "eduscrape: s3://b/sites.txt: the download was cut short\n",
        [],
    )
    assert len(crawl(sites="s3://b/sites.txt", sections="inter", env=server.env()).records) == 2


def test_each_address_is_signed_with_its_own_keys(server):
    feeds = ["s3://one:s/1@b/%(site_slug)s.jsonl", "s3://two:s2@b/s.csv:summary", "s3://b/plain.jsonl"]
    run = crawl(*(word for feed in feeds for word in ("-O", feed)), site="demo", sections="inter", env=server.env())
    assert (run.status, len(server.objects)) == (0, 3)
    assert server.writers() == {("/b/demo.jsonl", "one"), ("/b/s.csv", "two"), ("/b/plain.jsonl", "default")}
    # Other providers refuse these, and s3transfer before 0.11.2 sends them whatever it is told.
    assert not [name for call in server.calls for name in call.headers if "checksum" in name.lower()]


def test_the_keys_of_an_output_serve_all_its_files_and_are_never_shown(server, demo, tmp_path):
    records = read_lines(demo.folder / "r.jsonl")
    both = write_lines(tmp_path / "r.jsonl", [*records, *({**r, "site_id": "other.example"} for r in records)])
    ranking = scrapy("report", both, "-o", "s3://one:SECRET@b/ranking.html", env=server.env())
    changes = scrapy("diff", both, both, "-o", "s3://one:SECRET@b/changes.json", env=server.env())
    assert (ranking.status, changes.status, len(server.objects)) == (0, 0, 4)
    assert {key for _, key in server.writers()} == {"one"}
    assert "SECRET" not in ranking.out + ranking.err + changes.out + changes.err


def test_a_wrong_region_is_explained_and_the_environment_sets_the_right_one(server):
    server.region = "ru-central1"
    run = crawl("-O", "s3://b/r.jsonl", site="demo", sections="inter", env=server.env(AWS_DEFAULT_REGION="us-west-2"))
    assert (run.status, run.err) == (
        2,
        "eduscrape: s3://b/r.jsonl: HTTP 400 Bad Request (AuthorizationHeaderMalformed: the region 'us-west-2' is "
        "wrong); check the region (AWS_REGION), the endpoint and the keys\n",
    )
    env = server.env(AWS_DEFAULT_REGION="us-west-2", AWS_REGION="ru-central1")
    run = crawl("-O", "s3://b/r.jsonl", site="demo", sections="inter", env=env)
    assert (run.status, list(server.objects)) == (0, ["/b/r.jsonl"])


def test_the_check_before_the_run_asks_for_the_right_to_write_and_no_other(server, serve):
    site, server.objects["/b/r.jsonl"] = serve(), b"earlier"
    run = crawl("-O", "s3://b/r.jsonl", site=site.url, env=server.env("read-only"))
    assert (run.status, "access denied" in run.err, site.seen) == (2, True, [])
    assert server.objects == {"/b/r.jsonl": b"earlier"}
    run = crawl("-O", "s3://b/r.jsonl", site="demo", sections="inter", env=server.env("write-only"))
    assert (run.status, json.loads(server.objects["/b/r.jsonl"])["score"]) == (0, 100)


def test_appending_does_not_replace_an_object_and_the_check_leaves_no_trace(s3):
    assert crawl("-o", "s3://results/once #1.jsonl", site="demo", sections="inter", env=s3.env).status == 0
    earlier = s3.read("once #1.jsonl")
    run = crawl("-o", "s3://results/once #1.jsonl", site="demo", sections="grants", env=s3.env)
    assert (run.status, "use -O" in run.err, s3.read("once #1.jsonl")) == (2, True, earlier)
    assert "Uploads" not in s3.client.list_multipart_uploads(Bucket="results")


@needs_posix
def test_a_feed_that_was_not_written_whole_is_not_uploaded(server, tmp_path):
    server.objects["/b/r.html"] = b"earlier"
    words = crawl_words("-O", "s3://b/r.html", site="demo", settings={"FEED_TEMPDIR": tmp_path})
    run = scrapy_with_little_room(*words, env=server.env())
    assert (run.status, "Nothing was uploaded" in run.err, server.objects) == (1, True, {"/b/r.html": b"earlier"})


@needs_posix
def test_a_stopped_run_keeps_the_earlier_object(s3, serve):
    s3.client.put_object(Bucket="results", Key="stopped.jsonl", Body=b"earlier")
    site = serve({"/": hang})
    with start_crawl("-O", "s3://results/stopped.jsonl", site=site.url, env=s3.env) as process:
        wait_until(lambda: "/" in site.paths)
        process.terminate()
        process.communicate(timeout=60)
    [earlier, draft] = s3.keys("stopped.jsonl")
    assert (s3.read(earlier), s3.read(draft).count(b"\n")) == (b"earlier", 14)


def test_appending_with_a_key_that_may_only_write_needs_an_address_that_is_surely_new(server, serve):
    site, env = serve(), server.env("write-only")
    server.objects["/b/week.jsonl"] = b"earlier"
    for address, arguments in (("s3://b/week.jsonl", {}), ("s3://b/%(run_id)s.jsonl", {"run_id": "week"})):
        run = crawl("-o", address, site=site.url, env=env, **arguments)
        assert (run.status, run.err.count("\n"), "may not check that the object is new" in run.err) == (2, 1, True)
    assert (site.seen, server.objects) == ([], {"/b/week.jsonl": b"earlier"})
    run = crawl("-o", "s3://b/%(run_id)s.jsonl", site="demo", sections="inter", env=env)
    assert (run.status, len(server.objects), server.objects["/b/week.jsonl"]) == (0, 2, b"earlier")


def test_appending_does_not_replace_an_object_that_appeared_during_the_run(server, serve, tmp_path):
    def store_meanwhile(handler):
        server.objects["/b/r.jsonl"] = b"another run"
        handler.answer(page(template("grants")))

    site, settings = serve({"/sveden/grants": store_meanwhile}), {"FEED_TEMPDIR": tmp_path}
    run = crawl("-o", "s3://b/r.jsonl", site=site.url, sections="grants", settings=settings, env=server.env())
    [kept] = tmp_path.iterdir()
    assert (run.status, server.objects, read_lines(kept)[0]["score"]) == (1, {"/b/r.jsonl": b"another run"}, 100)
