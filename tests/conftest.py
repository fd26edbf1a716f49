import gc
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tests.support import fork_server
from tests.support.commands import crawl, environment, share_fork_server
from tests.support.servers import Site, free_port, is_listening, wait_until
from tests.support.wordpress import wordpress, wordpress_server  # noqa: F401

gc.set_threshold(50_000)  # As in the commands that the tests start.
sys.dont_write_bytecode = False  # Or each worker compiles the project and rewrites the assertions on every run.
pytest.register_assert_rewrite("tests.support.reviews")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

NO_CORPUS = "EDUSCRAPE_CORPUS names no folder of saved sites"
# These start first, so that no worker is left to finish one of them alone. Those that mostly wait are
# mixed with those that compute, so that neither the cores stand idle nor the waiting tests starve.
LONGEST_FILES = [
    "test_labelled_sites.py",
    "test_scrapyd.py",
    "test_manual.py",
    "test_school.py",
    "test_corpus.py",
    "test_publish_command.py",
    "test_users_in_browser.py",
    "test_failures.py",
    "test_publishing.py",
    "test_report_in_browser.py",
    "test_politeness.py",
    "test_reading_documents.py",
    "test_review_in_browser.py",
    "test_guard.py",
    "test_unmarked_navigation.py",
    "test_packaging.py",
    "test_own_time.py",
    "test_robustness.py",
    "test_pages.py",
    "test_confirmed.py",
    "test_vue.py",
    "test_safety.py",
    "test_earlier_results.py",
    "test_trends.py",
    "test_failed_runs.py",
    "test_s3.py",
    "test_like_chromium.py",
    "test_awkward_sites.py",
    "test_shared_history.py",
]


def pytest_xdist_auto_num_workers():
    """More workers than cores, since many tests wait. Each costs about ten CPU-seconds to start, so not many more."""
    return min(2 * (os.cpu_count() or 1), 8)


@pytest.hookimpl(wrapper=True)
def pytest_sessionstart(session):
    """The workers share one fork server, which gets ready while they collect the tests."""
    server = None
    if fork_server.AVAILABLE and session.config.pluginmanager.has_plugin("dsession"):
        server = share_fork_server()
    yield
    if server:
        server.wait_until_ready()


def pytest_collection_finish():
    gc.freeze()


def pytest_collection_modifyitems(items):
    places = {name: place for place, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: places.get(item.path.name, len(places)))


def pytest_terminal_summary(terminalreporter):
    """A green run that left out the real sites must not look like one that passed them."""
    skipped = [report for report in terminalreporter.stats.get("skipped", ()) if NO_CORPUS in str(report.longrepr)]
    if skipped:
        terminalreporter.section(f"NOT TESTED ON REAL SITES: {len(skipped)} skipped", "!", red=True, bold=True)
        terminalreporter.line("Set EDUSCRAPE_CORPUS to the folder of saved sites to run these tests.", red=True)


@pytest.fixture(scope="module")
def serve():
    """Start sites that last as long as the module."""
    started = []
    yield lambda *args, **kwargs: started.append(Site(*args, **kwargs)) or started[-1]
    for site in started:
        site.stop()


@pytest.fixture(scope="session")
def corpus():
    if not os.environ.get("EDUSCRAPE_CORPUS"):
        pytest.skip(NO_CORPUS)
    folder = Path(os.environ["EDUSCRAPE_CORPUS"])
    if not folder.is_dir():
        pytest.fail(f"EDUSCRAPE_CORPUS={folder}: no such folder", pytrace=False)
    return folder


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """One run of the demo, stored in every format."""
    folder = tmp_path_factory.mktemp("demo")
    feeds = ["r.jsonl", "r.json", "r.html", "r.xlsx", "tags.csv", "s.csv:summary", "f.csv:findings", "r.csv:records"]
    run = crawl(*(word for feed in feeds for word in ("-O", folder / feed)), site="demo", links="site", lang="en")
    assert run.status == 0
    return SimpleNamespace(folder=folder, run=run)


@pytest.fixture(scope="module")
def s3():
    """An S3 server on loopback with the bucket ``results``, a client for it, and the environment that points there."""
    import boto3

    port = free_port()
    keys = {"AWS_ACCESS_KEY_ID": "dummy-key-id", "AWS_SECRET_ACCESS_KEY": "dummy-secret"}
    env = environment(**keys, AWS_ENDPOINT_URL=f"http://127.0.0.1:{port}", AWS_DEFAULT_REGION="us-east-1")
    line = [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(port)]
    with subprocess.Popen(line, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until(lambda: is_listening(port))
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
                credentials = {name.lower(): value for name, value in keys.items()}
                client = boto3.client("s3", "us-east-1", endpoint_url=env["AWS_ENDPOINT_URL"], **credentials)
            client.create_bucket(Bucket="results")
            yield SimpleNamespace(
                env=env,
                client=client,
                read=lambda key: client.get_object(Bucket="results", Key=key)["Body"].read(),
                keys=lambda prefix: [
                    o["Key"] for o in client.list_objects_v2(Bucket="results", Prefix=prefix).get("Contents", ())
                ],
            )
        finally:
            server.kill()


@pytest.fixture(scope="module")
def browser():
    from benchmarks.screenshots import offline_chromium
    from tests.support.chromium import lean_chromium

    if not lean_chromium() and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH or in CHROMIUM")
    with offline_chromium(lean_chromium()) as chromium:
        yield chromium


@pytest.fixture
def open_report(browser):
    """Open a file, and fail the test if the page asks for anything else or reports an error."""
    problems, tabs = [], []

    def opened(path, width=1200):
        tabs.append(tab := browser.new_page(viewport={"width": width, "height": 800}))
        tab.on("request", lambda request: request.is_navigation_request() or problems.append(request.url))
        for event in ("pageerror", "console", "dialog"):
            tab.on(event, lambda problem: problems.append(problem))
        tab.goto(path.as_uri())
        return tab

    yield opened
    for tab in tabs:
        tab.close()
    assert problems == []
