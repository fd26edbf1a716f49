"""docs/architecture.md leads to real code, and a module's name says one thing."""

import importlib
import re
from collections import defaultdict

from tests.support.commands import PROJECT

PAGE = (PROJECT / "docs/architecture.md").read_text("utf-8")

#: The only modules that may share a name, since they share its meaning.
SAME_MEANING = [
    {"commands.history", "results.history"},
    # A command, spider or pipeline is named for the code that it runs.
    {"commands.diff", "results.diff"},
    {"commands.fix", "fix"},
    {"commands.learn", "learn"},
    {"commands.report", "report"},
    {"pipelines.audit", "audit"},
    {"spiders.extract", "extract"},
    {"spiders.sections", "crawling.sections"},
    {"audit.checks.documents", "crawling.documents", "documents"},
    {"middlewares.scope", "crawling.sites.scope"},
    # A check is named for what it checks.
    {"audit.checks.migration", "audit.migration"},
    {"audit.checks.values", "extract.values"},
    {"audit.checks.visibility", "layout.html.visibility"},
    # The base class of a package's components.
    {"exporters.base", "pipelines.base", "spiders.base"},
    # The one table grid, and its adapter for lxml.
    {"layout.grid", "learn.grid"},
    # Where a section is sought, and the rules that put it there.
    {"crawling.addresses", "fix.addresses"},
    # The format.
    {"exporters.html", "layout.html", "report.html", "report.changes.html"},
    {"report.terminal", "report.changes.terminal"},
    {"report.workbook", "report.changes.workbook"},
    # The tables of linked files, and their rows.
    # From a page's bytes to the layer's model of it.
    {"layout.html.reader", "markup.reader"},
]


def test_modules_share_a_name_only_if_they_share_a_meaning():
    package, by_name = PROJECT / "eduscrape", defaultdict(set)
    for path in package.rglob("*.py"):
        module = ".".join(path.relative_to(package).with_suffix("").parts).removesuffix(".__init__")
        by_name[module.rpartition(".")[2]].add(module)
    assert {frozenset(modules) for modules in by_name.values() if len(modules) > 1} == set(map(frozenset, SAME_MEANING))


def test_every_path_that_the_page_names_exists():
    paths = re.findall(r"`([\w.-]+/[\w./-]*|\w+\.(?:py|toml|yaml))`", PAGE)
    assert len(paths) > 50
    assert [path for path in paths if not (PROJECT / path).exists()] == []


def test_every_name_is_defined_where_the_page_says():
    pairs = re.findall(r"`(\w+)`\s+in\s+`([\w/]+\.py)`", PAGE)
    assert len(pairs) > 20
    for name, path in pairs:
        assert re.search(rf"^((async )?def |class )?{name}\b", (PROJECT / path).read_text("utf-8"), re.MULTILINE), (
            name,
            path,
        )


def test_the_page_names_every_package():
    packages = [path.parent.name for path in PROJECT.glob("eduscrape/*/__init__.py")]
    assert [name for name in packages if f"`eduscrape/{name}/`" not in PAGE] == []


def test_the_public_names_can_be_imported():
    rows = dict(re.findall(r"^\| `(eduscrape\.\w+)` \| (.*) \|$", PAGE, re.MULTILINE))
    assert len(rows) == 4
    for module, text in rows.items():
        names = re.findall(r"`(\w+)[`(]", text.partition(" with its ")[0])
        assert [name for name in names if not hasattr(importlib.import_module(module), name)] == []


def test_the_example_of_the_api_runs(tmp_path, monkeypatch, capsys):
    [code] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "staff.html").write_text('<p itemprop="teachingStaff"><b itemprop="fio">Иванов</b></p>' * 12, "utf-8")
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out == "{(None, 'teachingStaff'): 12, ('teachingStaff', 'fio'): 12}\n"
