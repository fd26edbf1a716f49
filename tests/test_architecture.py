"""docs/architecture.md leads to real code."""

import re

from tests.support.commands import PROJECT

PAGE = (PROJECT / "docs/architecture.md").read_text("utf-8")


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


def test_the_example_of_the_api_runs(tmp_path, monkeypatch, capsys):
    [code] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "staff.html").write_text('<p itemprop="teachingStaff"><b itemprop="fio">Иванов</b></p>' * 12, "utf-8")
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out == "{(None, 'teachingStaff'): 12, ('teachingStaff', 'fio'): 12}\n"
