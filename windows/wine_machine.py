"""A throwaway Windows under Wine, with the portable ZIP unpacked in it. Its names have spaces and Cyrillic letters."""

import os
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

PROGRAMS = ("wine", "wineserver", "x86_64-w64-mingw32-ld")
SHARE = r"\\server\share"
_LONGEST_COMMAND = 900  # Seconds.
_BCRYPT = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class WineMachine:
    def __init__(self, work: Path) -> None:
        self._prefix = work / "wine"
        self._drive = self._prefix / "drive_c"
        self.program = self._drive / "Мои программы (2)" / "eduscrape"
        #: The working folder of every command.
        self.desk = self._drive / "Рабочий стол"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(work),
            "USER": "Мария Ивановна",
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winebrowser.exe=;winemenubuilder.exe=",  # So that it fetches nothing.
        }

    def install(self, archive: Path) -> None:
        self.desk.mkdir(parents=True)
        subprocess.run(["wineserver", "--persistent"], env=self.environment, stderr=subprocess.DEVNULL, check=True)
        for words in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            self.start(*words, output=subprocess.DEVNULL).wait()  # The services that they start would hold a pipe open.
        server = self._prefix / "dosdevices/unc/server"
        (server / "share").mkdir(parents=True)
        shutil.unpack_archive(archive, self.program)
        self._fill_the_gaps_of_wine()
        self._add_another_python()

    def path_of(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self._drive)))

    def run(self, *words: str) -> str:
        """Return what a program prints. Raise ``CalledProcessError`` if it fails."""
        process = self.start(*words)
        printed = process.communicate(timeout=_LONGEST_COMMAND)[0]
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, words, printed)
        return printed

    def start(self, *words: str, output: int = subprocess.PIPE) -> subprocess.Popen[str]:
        return subprocess.Popen(
            ["wine", *words],
            cwd=self.desk,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def shell(self, line: str) -> str:
        """Return what a line prints in cmd.exe, with the PATH that command-line.cmd sets."""
        script = self.desk / "line.cmd"
        script.write_text("@%LINE%\n", newline="\r\n")  # By a variable, since Wine reads a script in a DOS code page.
        self.environment |= {"LINE": line, "WINEPATH": self.path_of(self.program / "bin")}
        return self.run("cmd", "/c", script.name)

    def shut_down(self) -> None:
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment, check=False)

    def _fill_the_gaps_of_wine(self) -> None:
        """Wine 8 cannot answer Python's queries of WMI, and lacks the library that gives Rust its random numbers."""
        python = self.program / "python"
        (python / "DLLs/_wmi.pyd").unlink()
        definition = python / "bcryptprimitives.def"
        definition.write_text(_BCRYPT)
        link = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0", definition, "-o", definition.with_suffix(".dll")]
        subprocess.run(link, check=True)

    def _add_another_python(self) -> None:
        """Lay out modules that end any program which imports them, wherever another Python would have it look."""
        other = self._drive / "Python"
        for folder in (other, other / "Python313/site-packages", self.desk):
            folder.mkdir(parents=True, exist_ok=True)
            for module in ("scrapy", "pypdfium2", "sitecustomize", "usercustomize"):
                (folder / f"{module}.py").write_text("raise SystemExit('a module of another Python was imported')")
        for variable in ("PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"):
            self.environment[variable] = self.path_of(other)
        self.environment["PYTHONIOENCODING"] = "ascii"
