"""A ministry's week, once: Scrapyd, S3, the history, the ranking and the letters.

Run as ``python -m benchmarks.end_to_end [SITES]``. Needs Linux. The sites are invented: half are marked up, half are
copies of the demo school, and one in twenty is dead or looping.
"""

import os
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from types import SimpleNamespace

import boto3
import orjson
import psutil

from benchmarks import fleet
from benchmarks.measuring import run_measured
from eduscrape.report.names import file_name
from tests.support.commands import environment
from tests.support.corrections import entry, write_corrections
from tests.support.scrapyd_nodes import deployed_nodes
from tests.support.servers import free_port, is_listening, wait_until

COMMAND = [sys.executable, "-m", "eduscrape"]
SECTIONS, MOST_MEGABYTES = 14, 300
NO_PAUSES = ["-s", "DOWNLOAD_DELAY=0", "-s", "RETRY_BACKOFF=0"]
KINDS = ("kindergarten", "college", "university")


def lightened(pages):
    """Return the pages without their long menus, and with the file that the marked ones link to."""
    light = {"/file.pdf": b"%PDF-1.4"}
    for path, page in pages.items():
        light[path] = page.replace(fleet.MENU.encode(), b"<p>Menu</p>").replace(b'"/file.pdf"', b'"../file.pdf"')
    return light


class Servers(fleet.Servers):
    """The fleet's sites, with none that keeps silent, which would only add waiting."""

    marked, unmarked = lightened(fleet.PAGES), lightened(fleet.UNMARKED)

    @staticmethod
    def ailment(number):
        return fleet.ailment(number) and ("dead", "looping")[number // 40 % 2]


@contextmanager
def s3_server():
    """Yield a client of moto's server, after pointing this process's environment at it."""
    port = free_port()
    keys = {"AWS_ACCESS_KEY_ID": "dummy", "AWS_SECRET_ACCESS_KEY": "dummy", "AWS_DEFAULT_REGION": "us-east-1"}
    os.environ.update(environment(**keys, AWS_ENDPOINT_URL=f"http://127.0.0.1:{port}"))
    line = [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(port)]
    with subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until(lambda: is_listening(port))
            client = boto3.client("s3")
            client.create_bucket(Bucket="results")
            yield client
        finally:
            server.kill()


def watch_memory(node, peaks):
    """Keep in ``peaks`` the most megabytes that Scrapyd and any one of its jobs have had."""
    scrapyd = psutil.Process(node.processes[0].pid)
    while True:
        with suppress(psutil.Error, OSError, IndexError):
            for process in (scrapyd, *scrapyd.children(recursive=True)):
                status = Path(f"/proc/{process.pid}/status").read_text()
                name = "Scrapyd" if process is scrapyd else "a job"
                peaks[name] = max(peaks[name], int(status.split("VmHWM:")[1].split()[0]) / 1024)
        time.sleep(0.5)


def write_inputs(folder, servers, count):
    """Write the list and the corrections, and return the sites' ids. One school in a hundred has a correction."""
    urls = [servers.url(number) for number in range(count)]
    rows = [
        f"{url};Вымышленная организация № {n};{KINDS[n % 3] if fleet.is_marked(n) else 'school'};Округ {n % 8}"
        for n, url in enumerate(urls)
    ]
    (folder / "sites.csv").write_text("\n".join(["site;name;profile;group", *rows]), "utf-8")
    write_corrections(folder / "c.yaml", *(entry(url, "document", "vozDocLink", "not_due") for url in urls[1::200]))
    return [url.removeprefix("http://") for url in urls]


def check_results(client, ids):
    stored, excused = Counter(), []
    for listed in client.list_objects_v2(Bucket="results", Prefix="run/results/")["Contents"]:
        for line in client.get_object(Bucket="results", Key=listed["Key"])["Body"].iter_lines(1 << 20):
            record = orjson.loads(line)
            stored[record["site_id"], record["section"]] += 1
            excused += [record["site_id"] for item in record["checklist"] if item.get("reason") == "not_due"]
    assert set(stored.values()) == {1}, "a record was doubled"
    assert Counter(site for site, _ in stored) == dict.fromkeys(ids, SECTIONS), "a record was lost"
    assert sorted(excused) == sorted(ids[1::200]), "a correction was lost"


def check_reports(folder, ids):
    healthy = {number: site for number, site in enumerate(ids) if not Servers.ailment(number)}
    with closing(sqlite3.connect(folder / "h.sqlite")) as history:
        scores = history.execute("SELECT site_id, provisional FROM scores").fetchall()
        with_items = {site for [site] in history.execute("SELECT site_id FROM items")}
    assert sorted(site for site, _ in scores) == sorted(ids)
    assert {site for site, provisional in scores if not provisional} == set(healthy.values()) == with_items
    assert {path.name for path in (folder / "ranking_sites").iterdir()} == {file_name(site, ".html") for site in ids}
    assert (folder / "ranking.html").read_bytes().count(b"<tr data-site=") == len(ids)
    lacking = {file_name(site, ".docx") for number, site in healthy.items() if not fleet.is_marked(number)}
    assert {path.name for path in (folder / "letters").iterdir()} == lacking
    return len(lacking)


def main(count):
    servers, peaks = Servers(count), Counter()
    with TemporaryDirectory() as temporary, s3_server() as client:
        folder, history = Path(temporary), Path(temporary, "h.sqlite")
        ids = write_inputs(folder, servers, count)
        folders = SimpleNamespace(mktemp=lambda name: Path(mkdtemp(prefix=name, dir=folder)))
        with deployed_nodes(folders, dict(os.environ), count=1, is_marked=False, forks_jobs=False) as [node]:
            threading.Thread(target=watch_memory, args=(node, peaks), daemon=True).start()
            where = "--node", node.url, "--output", "s3://results/run", "--corrections", folder / "c.yaml"
            steps = {
                "schedule": ["schedule", folder / "sites.csv", *where, *NO_PAUSES],
                "history add": ["history", "add", history, "s3://results/run"],
                "report": ["report", history, "-o", folder / "ranking.html"],
                "letters": ["letters", history, "-o", folder / "letters"],
            }
            for name, words in steps.items():
                started = time.monotonic()
                _, peaks[name] = run_measured([*COMMAND, *words])
                print(f"{name}: {time.monotonic() - started:.0f} s", flush=True)
        print("Peak memory:", ", ".join(f"{name} {peak:.0f} MB" for name, peak in peaks.items()), flush=True)
        check_results(client, ids)
        letters = check_reports(folder, ids)
        print(f"{count:,} sites, {letters:,} letters, a history of {history.stat().st_size / 1e6:.0f} MB.")
    print("Nothing was lost or doubled.")
    assert max(peaks.values()) <= MOST_MEGABYTES


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5000)
