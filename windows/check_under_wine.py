"""Check the portable ZIP under Wine, against this checkout on Linux. Nothing that it runs can leave loopback."""

import argparse
import json
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from urllib.request import ProxyHandler, build_opener

import wine_machine
from build_portable import PROJECT, build
from wine_machine import SHARE, WineMachine

T = TypeVar("T")
#: These differ between any two runs.
_OF_THE_RUN = ("checked_at", "run_id")
_LONGEST_WAIT = 600  # Seconds.
_MANY_SOCKETS = """
import asyncio, socket
from scrapy.utils.reactor import install_reactor
from eduscrape import settings
install_reactor("twisted.internet.asyncioreactor.AsyncioSelectorReactor", settings.ASYNCIO_EVENT_LOOP)
loop = asyncio.get_event_loop()
pairs = [socket.socketpair() for _ in range(600)]
for receiver, sender in pairs:
    receiver.setblocking(False)
    loop.call_later(1, sender.send, b"x")
print(len(loop.run_until_complete(asyncio.gather(*(loop.sock_recv(receiver, 1) for receiver, _ in pairs)))))
"""


class CheckError(Exception):
    """Raised when Windows gave something else than was expected."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "zip", nargs="?", type=Path, help="a ZIP that was built from this checkout (default: build one)"
    )
    parser.add_argument("-k", metavar="WORD", default="", help="run only the checks that have this word in their name")
    options = parser.parse_args()
    for program in (*wine_machine.PROGRAMS, "unshare", "ip"):
        if not shutil.which(program):
            sys.exit(f"{program} is not on PATH")
    with TemporaryDirectory() as work:
        archive = options.zip or build(Path(work), Path(work))
        if [name for _, name in socket.if_nameindex()] != ["lo"]:
            again = [sys.executable, __file__, str(archive), "-k", options.k]
            sys.exit(subprocess.call(["unshare", "--net", "--map-root-user", *again]))
        subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
        machine = WineMachine(Path(work))
        try:
            machine.install(archive)
            passed = [run_check(check, machine) for check in CHECKS if options.k in check.__name__]
        finally:
            machine.shut_down()
    print(f"{sum(passed)} of {len(passed)} checks passed")
    sys.exit(0 if passed and all(passed) else 1)


def run_check(check: Callable[[WineMachine], None], machine: WineMachine) -> bool:
    name = check.__name__.replace("_", " ")
    try:
        check(machine)
    except (CheckError, subprocess.SubprocessError, OSError) as error:
        print(f"FAILED  {name}: {error}\n{getattr(error, 'output', None) or ''}", flush=True)
        return False
    print(f"ok      {name}", flush=True)
    return True


def the_demos_give_the_same_records(machine: WineMachine) -> None:
    for site in ("demo", "demo-school"):
        for documents in ("no", "yes"):
            _compare_records(machine, f"-a site={site} -a documents={documents}")


def an_awkward_page_gives_the_same_record(machine: WineMachine) -> None:
    shutil.copy(PROJECT / "windows/awkward-page.html", machine.desk)
    _compare_records(machine, "-a site=awkward-page.html -a sections=common", "run_list")  # A digest of the path.


def fix_writes_the_same_files(machine: WineMachine) -> None:
    for site in ("demo", "demo-school"):
        _run_on_both(machine, f"fix {site} --lang ru -o {site}-SYSTEM")
        linux, windows = (_files(machine.desk / f"{site}-{system}") for system in ("linux", "windows"))
        _expect("the files", sorted(windows), sorted(linux))
        _expect("the files that differ", [path for path in linux if windows[path] != linux[path]], [])


def the_offered_command_runs_in_cmd(machine: WineMachine) -> None:
    site = shutil.copytree(PROJECT / "eduscrape/demo/school", machine.desk / "it's школа$ & Co")
    printed = machine.shell(f'eduscrape crawl sections -a "site={machine.path_of(site)}" -a sections=common,grants')
    offer = re.search(r"eduscrape .*fix .*", printed)
    if not offer:
        raise CheckError(f"no command was offered:\n{printed}")
    machine.shell(offer[0])
    result = json.loads(Path(f"{site}-fixed/fix.json").read_bytes())
    _expect("the sections that gained", sum(one["after"] > one["before"] for one in result["sections"]), 2)


def a_history_on_a_share_is_read_back(machine: WineMachine) -> None:
    machine.shell(rf"eduscrape crawl sections -a site=demo -a sections=common -O {SHARE}\run.jsonl")
    machine.shell(rf"eduscrape history add {SHARE}\history.sqlite {SHARE}\run.jsonl")
    machine.shell(rf"eduscrape report {SHARE}\history.sqlite -o ranking.html")
    _expect("a ranking", (machine.desk / "ranking.html").is_file(), True)


def a_missing_drive_is_refused(machine: WineMachine) -> None:
    _expect_refusal(machine, r"eduscrape crawl sections -a site=demo -O Q:\result.jsonl", "No such drive")


def a_locked_file_leaves_the_result_of_fix_whole(machine: WineMachine) -> None:
    machine.shell("eduscrape fix demo-school --sections common -o locked")
    before = _files(machine.desk / "locked")
    hold = "import subprocess; file = open('locked/review.html'); raise SystemExit(subprocess.call('{}', shell=True))"
    again = hold.format("eduscrape fix demo-school --sections grants -o locked")
    _expect_refusal(machine, f'"{_python(machine)}" -c "{again}"', "eduscrape: locked: ")
    _expect("that the files are the same", _files(machine.desk / "locked") == before, True)


def the_event_loop_hears_600_sockets(machine: WineMachine) -> None:
    _expect("the sockets heard", machine.run(_python(machine), "-c", _MANY_SOCKETS).strip(), "600")


def a_double_click_opens_the_page_and_a_check_finishes(machine: WineMachine) -> None:
    opened, browser = machine.desk / "opened.txt", machine.desk / "browser.cmd"
    browser.write_text('@echo %1>"%~dp0opened.txt"\n', newline="\r\n")
    machine.environment["BROWSER"] = machine.path_of(browser)
    launcher = machine.start(machine.path_of(machine.program / "start-eduscrape.cmd"))

    def address_in_browser() -> str | None:
        if launcher.poll() is not None:
            raise CheckError(f"the launcher ended:\n{launcher.communicate()[0]}")
        return opened.read_text().strip() if opened.exists() else None

    def final_state() -> str | None:
        state: str = json.load(fetch(f"{check_page}/progress"))["state"]
        return None if state == "running" else state

    fetch = build_opener(ProxyHandler({})).open
    address = _wait_for("the browser", address_in_browser)
    _expect("the first screen's status", fetch(address).status, 200)
    check_page = fetch(f"{address}checks", b"address=demo-school").url.rstrip("/")
    _expect("the check's state", _wait_for("the check", final_state), "done")
    _expect("the result's status", fetch(check_page).status, 200)


CHECKS = (
    the_demos_give_the_same_records,
    an_awkward_page_gives_the_same_record,
    fix_writes_the_same_files,
    the_offered_command_runs_in_cmd,
    a_history_on_a_share_is_read_back,
    a_missing_drive_is_refused,
    a_locked_file_leaves_the_result_of_fix_whole,
    the_event_loop_hears_600_sockets,
    a_double_click_opens_the_page_and_a_check_finishes,
)


def _run_on_both(machine: WineMachine, command: str) -> None:
    """Run a command of eduscrape's on each system, with that system's name in place of SYSTEM."""
    machine.shell(f"eduscrape {command.replace('SYSTEM', 'windows')}")
    # The script, and not "-m", since the working folder holds another Python's modules.
    linux = [Path(sys.executable).with_name("eduscrape"), *command.replace("SYSTEM", "linux").split()]
    subprocess.run(linux, cwd=machine.desk, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def _compare_records(machine: WineMachine, arguments: str, *ignored: str) -> None:
    _run_on_both(machine, f"crawl sections {arguments} -a lang=ru -O SYSTEM.jsonl")
    linux = _records(machine.desk / "linux.jsonl", str(machine.desk))
    windows = _records(machine.desk / "windows.jsonl", machine.path_of(machine.desk).replace("\\", "/"))
    _expect(f"{arguments}: the sections", list(windows), list(linux))
    for section, record in linux.items():
        for field in (record.keys() | windows[section].keys()) - {*_OF_THE_RUN, *ignored}:
            _expect(f"{arguments}: {field} of {section}", windows[section].get(field), record.get(field))


def _records(file: Path, folder: str) -> dict[str, dict[str, Any]]:
    """Return the records by their sections, with a dot in place of the working folder."""
    records = {}
    for line in file.read_bytes().replace(folder.encode(), b".").splitlines():
        record = json.loads(line)
        records[record["section"]] = record
    return records


def _files(folder: Path) -> dict[str, bytes]:
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def _python(machine: WineMachine) -> str:
    return machine.path_of(machine.program / "python/python.exe")


def _expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise CheckError(f"{what}:\n  found    {found}\n  expected {expected}")


def _expect_refusal(machine: WineMachine, line: str, words: str) -> None:
    try:
        printed = machine.shell(line)
    except subprocess.CalledProcessError as error:
        if words not in error.output or "Traceback" in error.output:
            raise
    else:
        raise CheckError(f"it was not refused:\n{printed}")


def _wait_for(what: str, probe: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + _LONGEST_WAIT
    while time.monotonic() < deadline:
        if found := probe():
            return found
        time.sleep(0.5)
    raise CheckError(f"{what} took over {_LONGEST_WAIT} seconds")


if __name__ == "__main__":
    main()
