"""A value that several rows share gets its tag once."""

import shutil

import pytest

from tests.support.fix_command import run_fix, write_site

HEAD = "<tr><th>ФИО</th><th>Должность</th><th>Преподаваемые предметы</th></tr>"
ROWS = """<tr><td>Примерова Анна Ивановна</td><td rowspan="3">{post}</td><td>физика</td></tr>
<tr><td>Образцов Борис Петрович</td><td>химия</td></tr>
<tr><td>Условная Вера Олеговна</td><td>история</td></tr>"""


@pytest.mark.parametrize("post", ["учитель", "<b>учитель</b>"])
@pytest.mark.parametrize("outer", ["", ' itemprop="teachingStaff"'])
def test_a_cell_that_spans_rows_is_tagged_once(tmp_path, outer, post):
    html = f"<h1>Педагогический состав</h1><div{outer}><table>{HEAD}{ROWS.format(post=post)}</table></div>"
    site = write_site(tmp_path / "site", {"sveden/employees/index.html": html})
    result = run_fix(site, tmp_path / "first", "employees")
    shutil.copytree(tmp_path / "first/site", site, dirs_exist_ok=True)
    assert (site / "sveden/employees/index.html").read_text("utf-8").count("post") == 1
    assert [change["tag"] for change in result["changes"]].count("post") == 1
    assert run_fix(site, tmp_path / "second", "employees")["changes"] == []
