"""Folders whose pages have server code: it is not read as text, and ``fix`` neither edits nor encloses it."""

import shutil
import subprocess

import pytest

from tests.support.commands import counts, crawl
from tests.support.fix_command import code_to_paste, run_fix, write_site

NAME = "<p>Полное наименование: Вымышленная школа № 0</p>"
MARKED_NAME = '<p>Полное наименование: <span itemprop="fullName">Вымышленная школа № 0</span></p>'
DATE = "Дата создания: 01.09.1965"
PHP = [
    f'<?php echo "<p>{DATE}</p>"; ?>',
    f"<?php if ($a > 1) {{ echo '<p>{DATE}</p>'; }} ?>",
    f'<?php $end = "?>"; $line = "<p>{DATE}</p>"; ?>',
    f"<?php /* ?> <p>{DATE}</p> */ // isn't\n?>",
    f"<?php echo <<<HTML\n?> it's <p>{DATE}</p>\nHTML;\n?>",
    f'<?= "<p>{DATE}</p>" ?>',
    f'<? print("<p class=\\"a\\">{DATE}</p>"); ?>',
    "<p>Телефон: 8 (000) <?php if ($old): ?>000-00-01<?php endif ?></p>",
    "<p>Адрес: 000000, г. Примерск, ул. Условная, д. <?= $house ?></p>",
    "<table><tr><td>Телефон</td><td<?= $attributes ?>>8 (000) 000-00-01</td></tr></table>",
    '<p itemprop="Telephone <?= $more ?>">8 (000) 000-00-01</p>',
    f'<?php\n$line = "<p>{DATE}</p>";\n',
]
TEMPLATES = [
    "<p>Телефон: 8 (000) {% if old %}000-00-01{% else %}000-00-02{% endif %}</p>",
    f'{{% set line = "<p>{DATE}</p>" %}}',
    f'{{{{ "}}}} <p>{DATE}</p>" | safe }}}}',
    "<p>Адрес: 000000, г. Примерск, ул. Условная, д. {{ house }}</p>",
    f"{{% blocktrans %}}<p>{DATE}</p>{{% endblocktrans %}}",
    f"{{# <p>{DATE}</p> #}}",
    f'<% Response.Write("<p>{DATE}</p>") %>',
    '<p>Адрес: 000000, г. Примерск, ул. Условная, д. <!--#echo var="HOUSE" --></p>',
    "<p>Адрес: 000000, г. Примерск, ул. Условная, д. {$house}</p>",
    '<p>Телефон: <asp:Label runat="server">8 (000) 000-00-01</asp:Label></p>',
]


def common(code):
    return f"<html><body><h1>Основные сведения</h1>\n{NAME}\n{code}\n</body></html>"


def fixed_page(tmp_path, name, code, encoding="utf-8"):
    site = write_site(tmp_path / "site", {f"sveden/common/{name}": common(code)}, encoding)
    result = run_fix(site, tmp_path / "out")
    return result, tmp_path / "out/site/sveden/common" / name


@pytest.mark.parametrize(
    ("name", "code"),
    [*(("index.php", code) for code in PHP), *(("index.html", code) for code in (*PHP[:3], *TEMPLATES))],
)
def test_only_what_stands_apart_from_the_code_is_tagged(tmp_path, name, code):
    _, page = fixed_page(tmp_path, name, code)
    assert page.read_text("utf-8") == common(code).replace(NAME, MARKED_NAME)
    assert code_to_paste(tmp_path / "out") == []


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8-sig", "utf-16"])
def test_code_is_found_in_any_encoding_and_its_value_is_left_to_a_person(tmp_path, encoding):
    code = f'<?php $title = "Школа"; echo "<br><p>{DATE}</p>"; ?>'
    result, page = fixed_page(tmp_path, "index.php", code, encoding)
    assert page.read_bytes() == common(code).replace(NAME, MARKED_NAME).encode(encoding)
    assert [(left["tag"], left["reason"]) for left in result["skipped"]] == [("regDate", "server_code")]


@pytest.mark.skipif(not shutil.which("php"), reason="php is not installed")
def test_php_prints_the_same_page_but_for_the_tags(tmp_path):
    _, page = fixed_page(tmp_path, "index.php", f"{PHP[0]}\n{PHP[2]}\n{PHP[4]}")
    assert subprocess.run(["php", "-l", page], capture_output=True).returncode == 0
    before, after = (
        subprocess.run(["php", file], capture_output=True, check=True).stdout.decode()
        for file in (tmp_path / "site/sveden/common/index.php", page)
    )
    assert after == before.replace(NAME, MARKED_NAME)


def test_rows_without_code_are_tagged_and_one_with_code_is_not(tmp_path):
    dynamic = "<tr><td>Условная Вера Олеговна</td><td><?php if ($a): ?>учитель<?php endif ?></td></tr>"
    static = "<tr><td>Примерова Анна Ивановна</td><td>учитель</td></tr>"
    table = f"<h1>Педагогический состав</h1><table><tr><th>ФИО</th><th>Должность</th></tr>{static}{dynamic}</table>"
    run_fix(write_site(tmp_path / "site", {"sveden/employees/index.php": table}), tmp_path / "out", "employees")
    page = (tmp_path / "out/site/sveden/employees/index.php").read_text("utf-8")
    assert (dynamic in page, page.count('itemprop="teachingStaff"')) == (True, 1)


@pytest.mark.parametrize("name", ["index.php", "index.phtml", "Default.aspx"])
def test_a_check_reads_a_programs_page_without_its_code(tmp_path, name):
    hidden = """<? $password = "secret"; if ($a > 1) { $row = '<p itemprop="email">a@b.example</p>'; } ?>"""
    printed = '<?php echo "<p itemprop=\\"regDate\\">01.09.1965</p>"; ?>'
    page = f"{hidden}\n<h1>Основные сведения</h1><p itemprop='fullName'>Школа № 0 {hidden}</p>{printed}"
    run = crawl(site=write_site(tmp_path, {f"sveden/common/{name}": page}), sections="common")
    assert (run.record["status"], counts(run.record)) == ("checked", {"fullName": 1, "regDate": 1})
    assert "secret" not in run.out


def test_a_page_that_is_all_code_is_unread_and_not_missing(tmp_path):
    site = write_site(tmp_path, {"index.html": "<h1>Школа</h1>", "sveden/common/index.php": "<?php show_page(7);"})
    record = crawl(site=site, sections="common").record
    assert (record["status"], record["score"]) == ("unreachable", None)


def test_index_html_comes_before_index_php(tmp_path):
    pages = {"sveden/common/index.html": common(MARKED_NAME), "sveden/common/index.php": common("")}
    assert counts(crawl(site=write_site(tmp_path, pages), sections="common").record) == {"fullName": 1}
