"""Running the real ``scrapy`` command."""

import atexit
import csv
import json
import os
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import fork_server

PROJECT = Path(__file__).parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))
QUICK = {"DOWNLOAD_DELAY": 0, "RETRY_BACKOFF": 0}
TIMEOUT = 240
_NODE_CACHE = TemporaryDirectory()  # Playwright starts Node.js for every crawl with the browser.
atexit.register(_NODE_CACHE.cleanup)


def environment(hosts=None, path=None, **more):
    """``path`` is a folder from which the command may import modules."""
    dropped = ("AWS_", "LC_", "PYTHONDONTWRITEBYTECODE")  # Without bytecode, every command compiles the project anew.
    kept = {name: value for name, value in os.environ.items() if not name.upper().startswith(dropped)}
    return {name: value for name, value in kept.items() if not name.upper().endswith("_PROXY")} | {
        "PYTHONPATH": os.pathsep.join(map(str, filter(None, (Path(__file__).with_name("startup"), path)))),
        "PYTHONUTF8": "1",
        "LANG": "C.UTF-8",
        "PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}",
        "TEST_HOSTS": json.dumps(hosts or {}),
        "AWS_EC2_METADATA_DISABLED": "true",
        "NODE_COMPILE_CACHE": _NODE_CACHE.name,
        **more,
    }


_USUAL_ENVIRONMENT = environment()


@dataclass
class Run:
    status: int
    out: str
    err: str

    def __post_init__(self):
        assert "Traceback" not in self.err, self.err
        assert "LEFT LOOPBACK" not in self.err, self.err

    @property
    def records(self):
        return [json.loads(line) for line in self.out.split("\n") if line]

    @property
    def sections(self):
        return {record["section"]: record for record in self.records}

    @property
    def record(self):
        [only] = self.records
        return only


def command_line(*words, module="scrapy"):
    return [sys.executable, "-m", module, *map(str, words)]


def share_fork_server():
    """Start a server for this process and for those that it starts, and return it before it is ready."""
    server = fork_server.ForkServer(environment(), PROJECT)
    os.environ["TEST_FORK_SERVER"] = server.address
    return server


def _fork_server_address():
    if "TEST_FORK_SERVER" not in os.environ:
        share_fork_server().wait_until_ready()
    return os.environ["TEST_FORK_SERVER"]


def start_scrapy(*words, env=None, cwd=PROJECT, module="scrapy"):
    """Return the running command, with both outputs piped.

    With ``module="eduscrape"`` it is our own command, which needs no checkout in ``cwd``.
    """
    env = env or environment()
    if fork_server.can_run(env, _USUAL_ENVIRONMENT):
        return fork_server.ForkedProcess(_fork_server_address(), module, list(map(str, words)), cwd, env)
    line = command_line(*words, module=module)
    return subprocess.Popen(line, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def scrapy(*words, **options):
    with start_scrapy(*words, **options) as process:
        try:
            out, err = process.communicate(timeout=TIMEOUT)
        finally:
            process.kill()
    return Run(process.returncode, out.decode(), err.decode())


def crawl_words(*words, spider="sections", settings=None, **arguments):
    named = [word for name, value in arguments.items() for word in ("-a", f"{name}={value}")]
    tuned = [word for name, value in (QUICK | (settings or {})).items() for word in ("-s", f"{name}={value}")]
    return ["crawl", spider, *named, *tuned, *(words or ("-o", "-:jsonl"))]


def crawl(*words, env=None, **options):
    """Crawl with ``-a`` for each keyword. With no words, the records go to standard output."""
    return scrapy(*crawl_words(*words, **options), env=env)


def start_crawl(*words, env=None, **options):
    return start_scrapy(*crawl_words(*words, **options), env=env)


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def write_lines(path, records):
    path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), "utf-8")
    return path


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=";"))


def counts(record):
    return {"/".join(filter(None, (tag["parent"], tag["tag"]))): tag["count"] for tag in record["tags"]}


def codes(record):
    return [finding["code"] for finding in record["findings"]]


def finding(record, code):
    [only] = [finding for finding in record["findings"] if finding["code"] == code]
    return only


def outcomes(record):
    return [page["outcome"] for page in record["pages"]]
