"""``python -m scrapy`` without the wait: a process imports everything once, and forks a child for each command."""

import atexit
import gc
import json
import os
import pkgutil
import runpy
import select
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from tests.support.shared_caches import SharedPatterns, share_installed_libraries, share_s3_description, share_templates
from tests.support.startup.fork_client import ForkedCommand

AVAILABLE = sys.platform == "linux"  # Windows cannot fork, and macOS's libraries do not survive it.
# Variables that nothing reads before the command runs. A change to any other needs a fresh interpreter.
READ_LATE = (
    "_", "AWS_", "COLUMNS", "EDUSCRAPE_", "OLDPWD", "PATH", "PWD", "PYTEST_", "PYTHONPATH", "SCRAPYD_", "SHLVL",
    "SSL_CERT_FILE", "TEST_FORK_SERVER", "TEST_HOSTS", "TEST_PARENT_SERVER", "TMPDIR",
)  # fmt: skip
LONGEST_COMMAND = 200_000
OUR_SETTINGS = ("SCRAPY_SETTINGS_MODULE", "eduscrape.settings")
LIBRARIES = [
    "boto3.s3.transfer", "openpyxl", "phonenumbers.data.region_RU", "rich._emoji_codes", "rich.progress", "scrapy.cmdline",
    "scrapy.core.downloader.handlers.datauri", "scrapy.core.downloader.handlers.http11", "scrapy.core.engine",
    "scrapy.dupefilters", "scrapy.pqueues", "scrapy.squeues", "scrapy.statscollectors", "resource", "xlsxwriter",
    *(f"scrapy.extensions.{name}" for name in ["corestats", "logcount", "logstats", "memdebug", "memusage", "spiderstate", "throttle"]),
]  # fmt: skip
PACKAGES = ["eduscrape", "scrapy.commands", "scrapy.downloadermiddlewares", "scrapy.spidermiddlewares"]


class ForkServer:
    """With an ``egg``, the project is imported from that, and the server is ready to run Scrapyd's jobs."""

    def __init__(self, env, cwd, egg=""):
        self._folder = tempfile.TemporaryDirectory()
        self.address = f"{self._folder.name}/socket"
        # It ends when its standard input does, so it does not outlive a test process that is killed.
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__, self._folder.name, egg],
            cwd=cwd,
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        atexit.register(self.stop)

    def wait_until_ready(self):
        # The commands would not repeat a warning given on import, so it must not pass unseen here.
        with self._process.stdout as output:
            said = output.read().decode()
        assert not said, said

    def stop(self):
        self._process.stdin.close()
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()


def can_run(env, usual_env):
    changed = {name for name, _ in (env.items() ^ usual_env.items()) - {OUR_SETTINGS}}
    return AVAILABLE and all(name.startswith(READ_LATE) for name in changed)


class ForkedProcess(ForkedCommand):
    """What the tests use of ``subprocess.Popen``, with both outputs piped."""

    def __init__(self, address, module, words, cwd, env):
        readings, writings = zip(os.pipe(), os.pipe(), strict=True)
        streams = [os.open(os.devnull, os.O_RDONLY), *writings]
        super().__init__(address, module, words, cwd, env | {"TEST_PARENT_SERVER": address}, streams)
        for stream in streams:
            os.close(stream)
        self.stdout, self.stderr = (os.fdopen(reading, "rb") for reading in readings)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stdout.close()
        self.stderr.close()
        self.wait()

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def communicate(self, timeout):
        with ThreadPoolExecutor() as pool:
            try:
                out, err = pool.map(lambda stream: stream.read(), (self.stdout, self.stderr), timeout=timeout)
            except TimeoutError:
                self.kill()
                raise
        self.wait(timeout)
        return out, err


def preload():
    """Import the code and read the packaged data. No reactor, thread or crawler may exist before a fork."""
    for name in LIBRARIES:
        import_module(name)
    for package in PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)

    from scrapy.cmdline import _iter_command_classes

    from eduscrape.catalogue.loading import built_in_versions, load_catalogue
    from eduscrape.files.packaged import packaged_yaml
    from tests.support.pages import check

    for package in ("scrapy.commands", "eduscrape.commands"):  # Python remembers which classes are no commands.
        list(_iter_command_classes(package))
    for version in built_in_versions():
        load_catalogue(version)
    for path in Path("config").rglob("*.yaml"):
        packaged_yaml(*path.parts[1:])
    for section in load_catalogue().sections:  # Builds the reader's tables, and loads the dictionary.
        check(section, Path("eduscrape/demo/school/svedeniya/uchitelya.html").read_bytes())
    share_installed_libraries()
    share_s3_description()


def preload_common_words():
    """Look up the stems and forms of the words that most pages have. Scrapyd's few jobs would not repay it."""
    from tests.support.pages import check

    for sample in Path("tests/unmarked/samples").glob("*.html"):
        check(json.loads(sample.with_suffix(".json").read_bytes())["section"], sample.read_bytes())


def preload_for_jobs():
    """Import Scrapyd's runner's libraries too, and close the egg, in which the children would share one position."""
    from eduscrape.files import packaged

    with warnings.catch_warnings(action="ignore"):  # It says that it is deprecated.
        import_module("pkg_resources")
    import_module("scrapyd.eggstorage")
    packaged._config.cache_clear()


def serve(listener, patterns):
    """Return only in a child, with the command that it is to run."""
    for stream in (1, 2):  # Closing the output says that the server is ready.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    running = {}  # Each child's id and its client, by a descriptor that can be read once the child has ended.
    while True:
        [ready, *_], _, _ = select.select([sys.stdin, *running, listener], [], [])
        if ready is sys.stdin:
            sys.exit()
        if ready in running:
            child, client = running.pop(ready)
            os.close(ready)
            with client:
                tell(client, os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
            patterns.compile_noted()
            continue

        client, _ = listener.accept()
        message, streams, _, _ = socket.recv_fds(client, LONGEST_COMMAND, 3)
        child = os.fork()
        for number, stream in enumerate(streams):
            if not child:
                os.dup2(stream, number)
            os.close(stream)
        if not child:
            for connection in (listener, client, *(other for _, other in running.values())):
                connection.close()
            return json.loads(message)
        running[os.pidfd_open(child)] = child, client
        tell(client, child)


def tell(client, number):
    with suppress(ConnectionError):  # A test may have killed it.
        client.sendall(b"%d" % number)


def run_command(module, words, cwd, env, group, imports_from_cwd):
    os.setpgid(0, group)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None  # So that it is looked up again.
    sys.path[:0] = env["PYTHONPATH"].split(os.pathsep)
    if imports_from_cwd:
        sys.path.insert(0, cwd)
    sys.argv[1:] = words
    sys.modules.pop(f"{module}.__main__", None)  # runpy warns if it was imported before.
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as stop:
        if isinstance(stop.code, int):
            exit_without_teardown(stop.code)
        raise


def exit_without_teardown(status):
    """Do what Python does at exit, but for freeing each object, which would copy all of the parent's memory."""
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


if __name__ == "__main__":
    folder, egg = sys.argv[1:]
    if egg:
        sys.path.insert(0, egg)
    preload()
    share_templates(folder)
    if egg:
        preload_for_jobs()
    else:
        preload_common_words()
    gc.freeze()  # A child's collector would otherwise touch, and so copy, all of this memory.
    sys.path.remove(str(Path.cwd()))
    listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    listener.bind(f"{folder}/socket")
    listener.listen()
    run_command(**serve(listener, SharedPatterns(folder)))
