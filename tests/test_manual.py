"""The READMEs' commands run, and the manual agrees with the code. `.ci/run` runs the two that install."""

import re
import shlex
import subprocess

import pytest

from eduscrape import settings
from tests.support.commands import PROJECT, SCRIPTS, environment

PAGES = [*PROJECT.glob("README*.md"), *PROJECT.glob("docs/*.md")]


def commands_in(name):
    blocks = re.findall(r"```sh\n(.*?)```", (PROJECT / name).read_text("utf-8"), re.DOTALL)
    return [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]


def test_the_commands_of_the_readme_run(serve, tmp_path):
    site = serve(folder=PROJECT / "eduscrape/demo/site")
    (tmp_path / "sites.csv").write_text(f"{site.url}\n{serve().url}\n")
    ours = [
        words[start:]
        for words in commands_in("README.md")
        for start, word in enumerate(words)
        if word.endswith("eduscrape")
    ]
    assert len(ours) > 5
    for _, *words in ours:
        words = [word.replace("https://uni.example", site.url) for word in words]
        done = subprocess.run(
            [SCRIPTS / "eduscrape", *words, "-s", "DOWNLOAD_DELAY=0"],
            cwd=tmp_path,
            env=environment(),
            capture_output=True,
        )
        assert done.returncode == 0, (words, done.stderr)
    assert {path.name for path in tmp_path.iterdir()} >= {"report.html", "data.xlsx", "ranking.html", "rows.csv"}
    assert (tmp_path / "fixed/review.html").exists()


def test_both_readmes_show_the_same_commands():
    assert commands_in("README.ru.md") == commands_in("README.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#:]+)[#)]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_limits_of_the_browser_are_stated_as_they_are_set():
    rows = re.findall(r"^\| `(RENDER_\w+)` \| (\d+)", (PROJECT / "docs/rendering.md").read_text("utf-8"), re.MULTILINE)
    assert dict(rows) == {name: str(value) for name, value in vars(settings).items() if name.startswith("RENDER_")}


def test_the_limits_are_stated_as_they_are_set():
    rows = re.findall(
        r"^\| `([A-Z_]+)` \| ([\d,.]+)( MiB)?", (PROJECT / "docs/limits.md").read_text("utf-8"), re.MULTILINE
    )
    stated = {name: float(number.replace(",", "")) * (2**20 if unit else 1) for name, number, unit in rows}
    assert len(stated) > 10
    assert stated == {name: getattr(settings, name) for name in stated}
