"""Build the portable ZIP for 64-bit Windows, on Linux. It needs micromamba and uv on PATH."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parent.parent
PYTHON_VERSION = "3.13"
_SOURCES = ("eduscrape", "config", "pyproject.toml", "setup.py", "README.md")
# Headers, debugging symbols, pip, Tk and Python's own tests. Nothing that eduscrape runs needs them.
_UNUSED = (
    "bin", "conda-meta", "etc", "include", "libs", "Library", "Scripts", "share", "Tools", "**/*.pdb", "**/__pycache__",
    "DLLs/_test*", "DLLs/_tkinter.pyd", "DLLs/tcl*.dll", "DLLs/tk*.dll",
    "Lib/ensurepip", "Lib/idlelib", "Lib/site-packages/*", "Lib/test", "Lib/tkinter", "Lib/turtledemo",
)  # fmt: skip
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=PROJECT / "dist", help="the ZIP's folder (default: dist)")
    output = parser.parse_args().output
    for program in ("micromamba", "uv"):
        if not shutil.which(program):
            sys.exit(f"{program} is not on PATH")
    try:
        with TemporaryDirectory() as work:
            print(build(Path(work), output))
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed, so no ZIP was built")


def build(work: Path, output: Path) -> Path:
    """Return the ZIP, which is put together in ``work``."""
    top = work / "portable"
    python, licences = top / "python", top / "licenses"
    packages = python / "Lib/site-packages"
    wheel = build_wheel(work)

    install_python(python)
    copy_licences_of_python(python, licences)
    trim_python(python)
    isolate_python(python)
    install_wheel(wheel, packages)
    copy_licences_of_libraries(packages, licences)
    copy_launchers(top)

    # It has no folder of its own inside, since Explorer adds one, and Windows limits a path to 260 characters.
    version = wheel.name.split("-")[1]
    archive = Path(shutil.make_archive(str(work / f"eduscrape-{version}-windows"), "zip", top))
    output.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(archive, output / archive.name))


def build_wheel(work: Path) -> Path:
    """Return the wheel. It is built from a copy, since setuptools would add the stale files of an earlier build."""
    source = work / "source"
    source.mkdir()
    for name in _SOURCES:
        copy = shutil.copytree if (PROJECT / name).is_dir() else shutil.copy
        copy(PROJECT / name, source / name)
    subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", work, source], check=True)
    return next(work.glob("*.whl"))


def install_python(python: Path) -> None:
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(python), "--platform", "win-64"]
    subprocess.run([*command, "--override-channels", "-c", "conda-forge", f"python={PYTHON_VERSION}"], check=True)


def trim_python(python: Path) -> None:
    # Windows looks for an extension's libraries beside it, so the environment needs no activation.
    for library in (python / "Library/bin").glob("*.dll"):
        shutil.copy(library, python / "DLLs")
    for pattern in _UNUSED:
        for path in list(python.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def isolate_python(python: Path) -> None:
    """Fix the search path, so that no variable, registry key or working folder adds modules, in any child process."""
    name = f"python{PYTHON_VERSION.replace('.', '')}._pth"
    (python / name).write_text("DLLs\nLib\nLib/site-packages\n", "utf-8")


def install_wheel(wheel: Path, packages: Path) -> None:
    """Install with uv, since pip would choose the dependencies of the system that it runs on."""
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
    options = ["--quiet", "--link-mode", "copy", "--target", str(packages)]
    subprocess.run(["uv", "pip", "install", *target, *options, f"{wheel}[documents]"], check=True)
    shutil.rmtree(packages / "bin")  # Scripts for the system that builds.
    for origin in packages.glob("*.dist-info/direct_url.json"):  # It holds the wheel's temporary path.
        origin.unlink()


def copy_licences_of_python(python: Path, licences: Path) -> None:
    """Copy them from micromamba's cache, since it does not put them into the environment."""
    for record in (python / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        folder = licences / f"{package['name']}-{package['version']}"
        folder.mkdir(parents=True)
        (folder / "ABOUT.txt").write_text(f"License: {package['license']}\n", "utf-8")
        texts = Path(package["extracted_package_dir"], "info/licenses")
        if texts.is_dir():
            shutil.copytree(texts, folder, dirs_exist_ok=True)


def copy_licences_of_libraries(packages: Path, licences: Path) -> None:
    """Copy each library's licence files, and its metadata, which is where some of them state their licence."""
    for library in distributions(path=[str(packages)]):
        folder = licences / f"{library.name}-{library.version}"
        folder.mkdir(exist_ok=True)
        (folder / "ABOUT.txt").write_text(library.read_text("METADATA") or "", "utf-8")
        for file in library.files or ():
            if _LICENCE_NAME.search(str(file)) and file.suffix != ".py":
                copy = folder.joinpath(*file.parts[1:-1], file.name)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(packages / file, copy)


def copy_launchers(top: Path) -> None:
    launchers = PROJECT / "windows/launchers"
    for file in launchers.rglob("*.*"):
        copy = top / file.relative_to(launchers)
        copy.parent.mkdir(exist_ok=True)
        # cmd.exe can miss a label in a file with other line ends.
        copy.write_text(file.read_text("utf-8"), "utf-8", newline="\r\n")


if __name__ == "__main__":
    main()
