"""The machine of someone who follows the manual: a real shell under a temporary root, with only the programs named here.

A stand-in is a script that hands its arguments to the method of its name, which runs in the test's process.
"""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tomllib
from configparser import RawConfigParser
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import Requirement

from tests.support.commands import PROJECT, SCRIPTS, scrapy
from tests.support.local_page import LocalPage
from tests.support.servers import free_port, is_listening, wait_until
from tests.support.stand_ins import Call, StandIns

#: These work only on the files that they are given, so the real ones are used.
REAL_PROGRAMS = ("cat", "cp", "flock", "git", "mkdir")
#: What weekly.sh needs besides.
SCRIPT_PROGRAMS = ("date", "grep", "ls", "mktemp", "mv", "rm", "tail", "tee", "touch")
STAND_INS = ("apt", "install", "python", "python3", "sudo", "systemctl", "useradd")
EXTRAS = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]

_SHELLS_OWN = {"_", "OLDPWD", "PATH", "PS1", "PWD", "SHLVL", "VIRTUAL_ENV", "VIRTUAL_ENV_PROMPT", "LC_CTYPE"}


class ReaderMachine:
    """``hosts`` gives the site on loopback that stands for each example host."""

    def __init__(self, root, env, hosts, *, installed):
        self.root, self.home, self.bin = root, root / "home", root / "bin"
        self.hosts, self.scrapyd_port = hosts, free_port()
        self.env = env | {"TEST_HOSTS": json.dumps(dict.fromkeys(("node1", "node2"), "127.0.0.1"))}
        self.users, self.timers, self.services = set(), set(), {}
        for folder in (self.home, self.bin, root / "etc/systemd/system"):
            folder.mkdir(parents=True)
        shutil.copy(PROJECT / "pyproject.toml", self.home)  # The reader starts in the project's folder.

        self._stand_ins = StandIns(lambda call: getattr(self, Path(call.program).name)(call))
        for program in filter(None, map(shutil.which, REAL_PROGRAMS + SCRIPT_PROGRAMS)):
            (self.bin / Path(program).name).symlink_to(program)
        self._stand_ins.add(self.bin, *STAND_INS, *(("eduscrape", "pip") if installed else ()))

    def close(self):
        for name in list(self.services):
            self._stop(name)
        self._stand_ins.close()

    def local(self, text):
        """The text with its example hosts, Scrapyd's port and the system's folders moved to this machine."""
        text = re.sub(r"\b6800\b", str(self.scrapyd_port), text)
        text = re.sub(r"(?<![\w./-])/(?=(?:etc|home|opt|srv|tmp|usr/local|var)/)", f"{self.root}/", text)
        for host, site in self.hosts.items():
            text = text.replace(f"https://{host}", site.url).replace(host, site.id)
        return text

    def type(self, lines):
        """Run the lines in one shell, each of which must succeed, and return what they print."""
        script = "".join(f"{self.local(line)}\n[ $? = 0 ] || exit {number}\n" for number, line in enumerate(lines, 101))
        status, out, err = Call("", [], self.home, self.env | {"PATH": str(self.bin)}).run("/bin/sh", "-c", script)
        assert status == 0, f"{lines[status - 101] if status > 100 else status}\n{err}"
        return out

    def eduscrape(self, call):
        """The real command, without its pauses. It must warn of nothing, and write each file that it is asked for."""
        if call.words == ["serve"]:  # It runs until it is stopped, and must not use the real home folder.
            with LocalPage(self.home / "eduscrape-data") as app:
                assert app.get().status == 200
            return None
        quick = ["-s", "DOWNLOAD_DELAY=0", *(["--poll", "0.2"] if call.words[0] == "schedule" else [])]
        env = self.env | {name: value for name, value in call.env.items() if name not in _SHELLS_OWN}
        run = scrapy(*call.words, *quick, env=env, cwd=call.cwd, module="eduscrape")
        if run.status == 0 and call.words[0] != "schedule":
            assert run.err == "", run.err
            for option, output in zip(call.words, call.words[1:], strict=False):
                if option in ("-o", "-O") and "://" not in output and not output.startswith("-"):
                    assert Path(call.cwd, output.partition(":")[0]).stat().st_size
        return run.status, run.out, run.err

    def python(self, call):
        match call.words:
            case ["-m", "venv", folder]:
                answer = call.run(sys.executable, "-I", "-m", "venv", "--without-pip", folder)
                self._stand_ins.add(Path(call.cwd, folder, "bin"), "pip")
                return answer
            case ["-m", module, *_] if module.startswith("benchmarks."):
                import_module(module)
                return None
        return call.run(sys.executable, *call.words)

    python3 = python

    def pip(self, call):
        [command, target] = [word for word in call.words if word not in ("-q", "-e")]
        project = re.fullmatch(r"\.(?:\[([\w,]+)\])?", target)
        assert (command, bool(project), Path(call.cwd, "pyproject.toml").exists()) == ("install", True, True)
        libraries = _libraries_of(project[1].split(",") if project[1] else [])
        assert [wanted for wanted in libraries if version(wanted.name) not in wanted.specifier] == []
        folder, names = Path(call.program).parent, {library.name for library in libraries}
        self._stand_ins.add(folder, "eduscrape", *names & {"pytest"})
        for name in ("scrapyd-deploy", *names & {"scrapyd"}):
            with suppress(FileExistsError):
                (folder / name).symlink_to(SCRIPTS / name)

    def pytest(self, call):
        assert call.words == [], "only the README's own command is run, by .ci/run"

    def sudo(self, call):
        return call.run(*call.words)

    def apt(self, call):
        command, *packages = call.words
        assert (command, [name for name in packages if not shutil.which(name)]) == ("install", [])

    def useradd(self, call):
        [option, name] = call.words
        assert option == "--system"
        self.users.add(name)

    def install(self, call):
        words = list(call.words)
        if "-o" in words:
            owner = words.index("-o") + 1
            assert words[owner] in self.users
            words[owner] = str(os.getuid())
        return call.run(shutil.which("install"), *words)

    def systemctl(self, call):
        match call.words:
            case ["daemon-reload"]:
                return None
            case ["enable", "--now", name] if name.endswith(".timer"):
                assert self._unit(name)["Timer"]["OnCalendar"]
                self.timers.add(name)
                return None
            case ["restart", name]:
                self._stop(name)
                return self._start(name)
            case ["enable", "--now", name] | ["start", name]:
                return self._start(name)
        raise NotImplementedError(call.words)

    def _unit(self, name):
        unit = RawConfigParser()
        unit.read_string((self.root / "etc/systemd/system" / name).read_text())
        return unit

    def _start(self, name):
        service = self._unit(f"{name}.service")["Service"]
        assert service["User"] in self.users
        (self.root / "var/lib" / service["StateDirectory"]).mkdir(parents=True, exist_ok=True)
        assignments = f"{service['Environment']}\n{Path(service['EnvironmentFile']).read_text()}"
        env = self.env | dict(word.split("=", 1) for word in shlex.split(assignments, comments=True))
        folder, line = Path(service["WorkingDirectory"]), shlex.split(service["ExecStart"])
        if service.get("Type") == "oneshot":
            return Call("", [], folder, env).run(*line)
        # Scrapyd knows nothing of the temporary root, but it also reads its configuration in its own folder.
        shutil.copy(self.root / "etc/scrapyd/scrapyd.conf", folder)
        (bytecode := self.root / "egg-bytecode").mkdir(exist_ok=True)
        env["TEST_EGG_BYTECODE"] = str(bytecode)
        with (folder / "journal").open("ab") as log:
            process = subprocess.Popen(line, cwd=folder, env=env, stdout=log, stderr=log, start_new_session=True)
        self.services[name] = process
        wait_until(lambda: is_listening(self.scrapyd_port) or process.poll() is not None)
        return process.poll() or 0, "", (folder / "journal").read_text("utf-8")

    def _stop(self, name):
        process = self.services.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _libraries_of(extras):
    found = []
    for wanted in (Requirement(text) for extra in extras for text in EXTRAS[extra]):
        found += _libraries_of(wanted.extras) if wanted.name == "eduscrape" else [wanted]
    return found
