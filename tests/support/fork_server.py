"""``python -m scrapy`` without the wait: a process imports everything once, and forks a child for each command."""

import atexit
import gc
import os
import pkgutil
import runpy
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from multiprocessing.connection import Connection, Pipe
from multiprocessing.reduction import recv_handle, send_handle
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.shared_caches import SharedPatterns, share_s3_description, share_templates

AVAILABLE = sys.platform == "linux"  # Windows cannot fork, and macOS's libraries do not survive it.
# Variables that nothing reads before the command runs. A change to any other needs a fresh interpreter.
READ_LATE = (
    "_", "AWS_", "COLUMNS", "EDUSCRAPE_", "OLDPWD", "PATH", "PWD", "PYTEST_", "PYTHONPATH", "SCRAPYD_", "SHLVL", "TEST_HOSTS",
)  # fmt: skip
OUR_SETTINGS = ("SCRAPY_SETTINGS_MODULE", "eduscrape.settings")
LIBRARIES = [
    "boto3.s3.transfer", "openpyxl", "phonenumbers", "rich._emoji_codes", "scrapy.cmdline",
    "scrapy.core.downloader.handlers.http11", "scrapy.core.engine", "scrapy.pqueues", "scrapy.squeues", "xlsxwriter",
]  # fmt: skip
PACKAGES = ["eduscrape", "scrapy.commands", "scrapy.downloadermiddlewares", "scrapy.spidermiddlewares"]


class ForkServer:
    """Runs one command at a time."""

    def __init__(self, env, cwd):
        self.env = env
        self.compiled = TemporaryDirectory()
        self.connection, theirs = Pipe()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-m", __name__, str(theirs.fileno()), self.compiled.name],
                cwd=cwd,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[theirs.fileno()],
            )
        atexit.register(self.stop)
        # The commands would not repeat a warning given on import, so it must not pass unseen here.
        with self.process.stdout as output:
            said = output.read().decode()
        assert not said, said

    def stop(self):
        self.connection.close()
        self.process.kill()
        self.process.wait()
        self.compiled.cleanup()

    def can_run(self, env):
        changed = {name for name, _ in (env.items() ^ self.env.items()) - {OUR_SETTINGS}}
        return all(name.startswith(READ_LATE) for name in changed)

    def run(self, module, words, cwd, env, timeout):
        """Return the exit status, standard output and standard error."""
        self.connection.send((module, words, cwd, env, timeout))
        with ThreadPoolExecutor() as pool:
            outputs = []
            for reading, writing in (os.pipe(), os.pipe()):
                send_handle(self.connection, writing, self.process.pid)
                os.close(writing)
                outputs.append(pool.submit(read_to_end, reading))
            status = self.connection.recv()
        out, err = (output.result() for output in outputs)
        if status == -signal.SIGALRM:
            raise subprocess.TimeoutExpired(words, timeout, out, err)
        return status, out, err


def read_to_end(descriptor):
    with os.fdopen(descriptor, "rb") as pipe:
        return pipe.read()


def preload():
    """Import the code and read the packaged data. No reactor, thread or crawler may exist before a fork."""
    for name in LIBRARIES:
        import_module(name)
    for package in PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)

    from eduscrape.catalogue.loading import built_in_versions, load_catalogue
    from eduscrape.files.packaged import packaged_yaml
    from tests.support.pages import check

    for version in built_in_versions():
        load_catalogue(version)
    for path in Path("config").rglob("*.yaml"):
        packaged_yaml(*path.parts[1:])
    for section in load_catalogue().sections:  # Builds the reader's tables, and loads the dictionary.
        check(section, Path("eduscrape/demo/school/svedeniya/uchitelya.html").read_bytes())
    share_s3_description()
    gc.freeze()  # A child's collector would otherwise touch, and so copy, all of this memory.


def serve(connection, patterns):
    """Return only in a child, with the command that it is to run."""
    for stream in (1, 2):  # Closing the output says that the server is ready.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    while True:
        command = connection.recv()
        pipes = [recv_handle(connection), recv_handle(connection)]
        child = os.fork()
        for stream, pipe in enumerate(pipes, 1):
            if not child:
                os.dup2(pipe, stream)
            os.close(pipe)
        if not child:
            connection.close()
            return command
        connection.send(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        patterns.compile_noted()


def run_command(module, words, cwd, env, timeout):
    signal.alarm(timeout)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:1] = [os.fspath(cwd), *env["PYTHONPATH"].split(os.pathsep)]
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
    preload()
    descriptor, folder = sys.argv[1:]
    share_templates(folder)
    run_command(*serve(Connection(int(descriptor)), SharedPatterns(folder)))
