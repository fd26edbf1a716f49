import json
import re
from pathlib import Path

from tests.support.commands import crawl, read_lines, scrapy
from tests.support.pages import page, template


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
