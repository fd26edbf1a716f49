"""``git apply`` takes the patch of any page."""

import shutil
import subprocess
import time

import pytest

from eduscrape.fix.unified_diff import unified_diff

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")

LINES = ["<h1>Сведения</h1>", *(f"<p>Строка {number}</p>" for number in range(20)), "<p>Телефон</p>"]


def applied(folder, path, before, patch):
    page = folder / path
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_bytes(before)
    subprocess.run(["git", "-c", "core.autocrlf=false", "apply"], input=patch, cwd=folder, check=True)
    return page.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize(("line_end", "last"), [("\n", "\n"), ("\n", ""), ("\r\n", "\r\n"), ("\r\n", ""), ("\r", "")])
def test_any_encoding_and_line_ends_survive(tmp_path, encoding, line_end, last):
    before = (line_end.join(LINES) + last).encode(encoding)
    after = before.replace(b"<h1>", b"<h1 itemprop=a>").replace("<p>Т".encode(encoding), b"<p itemprop=b>T")
    assert applied(tmp_path, "index.html", before, unified_diff("index.html", before, after)) == after


@pytest.mark.parametrize("path", ["сведения/общие.html", "о нас/наш устав.html", 'a "b".html', "a\tb.html"])
def test_any_file_name_is_found(tmp_path, path):
    before, after = b"<p>a</p>\n", b"<p itemprop=a>a</p>\n"
    assert applied(tmp_path, path, before, unified_diff(path, before, after)) == after


def table(rows):
    return b"".join(b"<tr>\n<td>%d</td>\n<td class=n>N %d</td>\n<td>%d</td>\n" % (n, n, n % 40) for n in range(rows))


def test_a_long_page_with_one_change_has_a_short_patch(tmp_path):
    before = table(5000)
    after = before.replace(b">N 2500<", b" itemprop=fio>N 2500<")
    patch = unified_diff("index.html", before, after)
    assert patch.count(b"\n") == 11
    assert applied(tmp_path, "index.html", before, patch) == after


def test_a_long_page_that_is_changed_throughout_takes_little_time(tmp_path):
    before = table(20_000).rstrip()
    after = before.replace(b"<tr>", b"<tr itemprop=row>").replace(b"class=n", b"class=n itemprop=fio")
    start = time.process_time()
    patch = unified_diff("index.html", before, after)
    assert time.process_time() - start < 5
    assert applied(tmp_path, "index.html", before, patch) == after
