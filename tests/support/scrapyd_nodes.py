"""Real Scrapyd nodes with the shipped configuration, and lists of sites that keep their jobs waiting."""

import os
import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress
from functools import partial

from tests.support import fork_server
from tests.support.commands import PROJECT, SCRIPTS, start_scrapy
from tests.support.pages import template_site
from tests.support.servers import free_port, is_listening, wait_until

QUICK = ["-s", "DOWNLOAD_DELAY=0", "-s", "RETRY_BACKOFF=0", "--poll", "0.3", "--node-timeout", "2"]


class ScrapydNode:
    """With a fork server ``jobs``, Scrapyd's runner is forked from it, and not started anew for each job."""

    def __init__(self, folder, env, jobs=None):
        (bytecode := folder.parent / "egg-bytecode").mkdir(exist_ok=True)
        self.folder, self.port, self.processes = folder, free_port(), []
        self.env = env | {"TEST_EGG_BYTECODE": str(bytecode)}
        self.url = f"http://127.0.0.1:{self.port}"
        shipped = (PROJECT / "deploy/scrapyd.conf").read_text()
        quick = shipped.replace("6800", str(self.port)).replace("poll_interval = 1", "poll_interval = 0.2")
        if jobs:
            self.env["TEST_JOB_SERVER"] = jobs.address
            quick += "runner = fork_client\n"
        (folder / "scrapyd.conf").write_text(quick)

    def start(self, **variables):
        with (self.folder / "scrapyd.log").open("ab") as log:
            line, env = [SCRIPTS / "scrapyd", "--pidfile="], self.env | variables
            self.processes.append(
                subprocess.Popen(line, cwd=self.folder, env=env, stdout=log, stderr=log, process_group=0)
            )
        wait_until(lambda: is_listening(self.port))

    def signal_with_jobs(self, number):
        for process in self.processes:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, number)

    def kill_without_jobs(self):
        self.processes[-1].kill()
        self.processes[-1].wait()

    def job_logs(self, pattern="*"):
        return "".join(path.read_text("utf-8") for path in self.folder.glob(f"logs/*/*/{pattern}.log"))


@contextmanager
def deployed_nodes(tmp_path_factory, env, count=2, *, is_marked=True, forks_jobs=True):
    # A marked copy, so that the results show whether the code and the catalogue came from the egg.
    checkout = tmp_path_factory.mktemp("deploy") / "checkout"
    shutil.copytree(
        PROJECT, checkout, ignore=shutil.ignore_patterns(".*", "tests", "build", "*.egg-info", "__pycache__")
    )
    if is_marked:
        (checkout / "eduscrape/__init__.py").write_text('__version__ = "99"\n')
        (checkout / "config/profiles/school.yaml").write_text("name: school-from-egg\nextends: college\n")
    deploy = partial(subprocess.run, cwd=checkout, env=env, check=True, capture_output=True)
    deploy([SCRIPTS / "scrapyd-deploy", "--build-egg", "project.egg"])
    jobs = None
    if forks_jobs and fork_server.AVAILABLE:
        jobs = fork_server.ForkServer(env, PROJECT, checkout / "project.egg")
        jobs.wait_until_ready()
    nodes = [ScrapydNode(tmp_path_factory.mktemp("node"), env, jobs) for _ in range(count)]
    try:
        for number, node in enumerate(nodes):
            node.start()
            with (checkout / "scrapy.cfg").open("a") as targets:
                targets.write(f"\n[deploy:node{number}]\nurl = {node.url}/\n")
            deploy([SCRIPTS / "scrapyd-deploy", f"node{number}", "--egg", "project.egg"])
        yield nodes
    finally:
        for node in nodes:
            node.signal_with_jobs(signal.SIGKILL)
            for process in node.processes:
                process.wait()
        if jobs:
            jobs.stop()


def gated_sites(serve, folder, count):
    """Sites whose staff page does not answer until the gate opens."""
    gate, routes = threading.Event(), template_site() | {"/file.pdf": "%PDF-1.4"}
    held = {"/sveden/employees": lambda handler: gate.wait(120) and handler.answer(routes["/sveden/employees"])}
    sites = [serve(routes | held) for _ in range(count)]
    (folder / "own.yaml").write_text("extends: college")
    rows = [f"{site.url},Школа {n},{['school', 'own.yaml'][n % 2]},Юг" for n, site in enumerate(sites)]
    (folder / "sites.csv").write_text(
        "\n".join(["site,name,profile,group", *rows, f"http://127.0.0.1:{free_port()}"]), "utf-8"
    )
    return sites, gate


def held_sites(sites):
    return sum("/sveden/employees" in site.paths for site in sites)


def start_schedule(s3, *words):
    return start_scrapy("schedule", *words, env=s3.env)
