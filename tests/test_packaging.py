import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.commands import PROJECT, environment


def run(*words, cwd=None, env=None):
    done = subprocess.run(list(map(str, words)), cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    copy = tmp_path_factory.mktemp("package") / "checkout"
    shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "tests", "build", "*.egg-info", "__pycache__"))
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo_from_an_empty_folder(repository, tmp_path, source):
    pip, offline = (
        [sys.executable, "-m", "pip"],
        ["--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check"],
    )
    if source == "wheel":
        run(*pip, "wheel", *offline, "-w", tmp_path, repository)
        [package] = tmp_path.glob("*.whl")
    elif shutil.which("git"):
        for words in (
            ["init"],
            ["config", "core.compression", "0"],
            ["config", "pack.window", "0"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Test"],
        ):
            run("git", *words, cwd=repository)
        package = f"git+{repository.as_uri()}"
    else:
        pytest.skip("no git")
    target, empty = tmp_path / "installed", tmp_path / "empty"
    run(*pip, "install", *offline, "--no-compile", "--target", target, package)
    empty.mkdir()

    # -S keeps the editable install of this checkout from standing in for anything that the package lacks.
    env = environment(PYTHONPATH=os.pathsep.join([str(target), sysconfig.get_path("purelib")]))
    [script] = target.glob("bin/eduscrape*")
    out = run(
        sys.executable, "-S", script, "crawl", "sections", "-a", "site=demo", "-O", "report.html", cwd=empty, env=env
    )
    assert ("Score: 90.7" in out, (empty / "report.html").stat().st_size > 0) == (True, True)
    kinds = (".py", ".html", ".css", ".js", ".sql", ".php")
    ours, installed = (
        {path.relative_to(root) for path in (root / "eduscrape").rglob("*") if path.suffix in kinds}
        for root in (PROJECT, target)
    )
    assert ours <= installed


def test_the_core_imports_nothing_from_scrapy():
    code = (
        "import pkgutil, importlib, sys\n"
        "for name in ('catalogue', 'markup', 'layout', 'extract', 'audit', 'learn', 'report', 'results', 'files'):\n"
        "    package = importlib.import_module(f'eduscrape.{name}')\n"
        "    for module in pkgutil.walk_packages(package.__path__, f'{package.__name__}.'):\n"
        "        importlib.import_module(module.name)\n"
        "print([name for name in ('scrapy', 'twisted', 'requests', 'boto3') if name in sys.modules])"
    )
    assert run(sys.executable, "-c", code, cwd=PROJECT).strip() == "[]"
