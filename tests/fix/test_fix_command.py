"""``eduscrape fix`` through the real command."""

import json
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from tests.support.commands import PROJECT, crawl, scrapy
from tests.support.pages import page

SCHOOL = PROJECT / "eduscrape/demo/school"
PHONE = "<h1>Основные сведения</h1><p>Полное наименование: Вымышленная школа № 0<p>Телефон: 8 (000) 000-00-01"


def fix(site, output, *words):
    return scrapy("fix", site, "-o", output, "--lang", "en", "-s", "DOWNLOAD_DELAY=0", "-s", "RETRY_ENABLED=0", *words)


def files_of(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def summary(output):
    return json.loads((output / "fix.json").read_bytes())


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """The demo school as Windows saves it, in a folder whose pages have awkward names, and the result of fixing it."""
    site, output = tmp_path_factory.mktemp("school") / "site", tmp_path_factory.mktemp("fixed")
    shutil.copytree(SCHOOL, site)
    for file in site.rglob("*.html"):
        text = file.read_text("utf-8").replace("utf-8", "windows-1251").replace("pitanie.html", "про питание.html")
        file.write_bytes(text.rstrip().replace("\n", "\r\n").encode("cp1251", "xmlcharrefreplace"))
    (site / "svedeniya/pitanie.html").rename(site / "svedeniya/про питание.html")
    original = files_of(site)
    run = fix(site, output, "--profile", "school")
    fixed = site.with_name("fixed")
    shutil.copytree(site, fixed)
    shutil.copytree(output / "site", fixed, dirs_exist_ok=True)
    return SimpleNamespace(site=site, original=original, output=output, run=run, fixed=fixed)


def test_the_site_is_not_written_to_and_the_result_is_summed_up(school):
    result = summary(school.output)
    assert (school.run.status, files_of(school.site)) == (0, school.original)
    assert (result["format"], result["before"]) == (1, 0)
    assert f"Score: 0.0 before, {result['after']:.1f} after" in school.run.out
    assert {change["path"] for change in result["changes"]} == files_of(school.output / "site").keys()
    for change in result["changes"]:
        line = (school.output / "site" / change["path"]).read_bytes().split(b"\n")[change["line"] - 1]
        assert change["tag"].encode() in line


def test_a_check_of_the_fixed_site_gives_the_promised_score(school):
    before, after = (crawl(site=site, profile="school").records for site in (school.site, school.fixed))
    assert [record["score"] for record in after] == [section["after"] for section in summary(school.output)["sections"]]
    assert [record["fixable"] for record in before] == pytest.approx([record["score"] for record in after], abs=0.11)
    assert summary(school.output)["after"] > 45


def test_a_second_run_changes_nothing(school, tmp_path):
    assert fix(school.fixed, tmp_path, "--profile", "school").status == 0
    result = summary(tmp_path)
    assert (result["changes"], result["before"], (tmp_path / "changes.patch").read_bytes()) == (
        [],
        result["after"],
        b"",
    )


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_applies_the_patch(school, tmp_path):
    shutil.copytree(school.site, tmp_path, dirs_exist_ok=True)
    subprocess.run(["git", "apply", school.output / "changes.patch"], cwd=tmp_path, check=True, capture_output=True)
    assert files_of(tmp_path) == files_of(school.fixed)


def test_a_live_sites_pages_go_under_their_addresses_and_one_cut_short_is_not_patched(serve, tmp_path):
    def cut_short(handler):
        handler.answer(page("<h1>Документы</h1><a href='/u.pdf'>Устав</a>"), Content_Length=100_000)

    staff = "<h1>Педагогический состав</h1><table><tr><th>ФИО<th>Должность<tr><td>Примерова Анна Ивановна<td>учитель</table>"
    site = serve(
        {
            "/": page('<a href="/..%2f..%2f/index.php?id=../../7">Педагогический состав</a>'),
            "/..%2f..%2f/index.php?*": page(staff),
            "/sveden/common": page(PHONE),
            "/sveden/document": cut_short,
        }
    )
    run = fix(site.url, tmp_path / "out", "--sections", "common,document,employees")
    assert (run.status, [entry.name for entry in tmp_path.iterdir()]) == (0, ["out"])
    assert files_of(tmp_path / "out/site").keys() == {"sveden/common/index.html", "_.._.._/index@id=.._.._7.html"}
    assert "could not be read, and are left as they are: document" in run.out


def test_an_output_that_could_lose_anything_is_refused(tmp_path):
    site, other = tmp_path / "site", tmp_path / "other"
    (site / "sveden").mkdir(parents=True)
    (site / "sveden/common.html").write_text(page(PHONE), "utf-8")
    other.mkdir()
    (other / "notes.txt").write_text("mine")
    (tmp_path / "link").symlink_to(site)
    before = files_of(tmp_path)
    refusals = {
        site: "lies in the site itself",
        tmp_path / "link/out": "lies in the site itself",
        tmp_path: "holds the site itself",
        other: "holds notes.txt",
        other / "notes.txt": "is a file",
    }
    for output, cause in refusals.items():
        run = fix(site, output)
        assert (run.status, cause in run.err, run.err.count("\n")) == (2, True, 1), run.err
    assert files_of(tmp_path) == before


def test_an_earlier_result_is_replaced_only_while_it_is_untouched(tmp_path):
    assert fix("demo-school", tmp_path, "--sections", "common,grants").status == 0
    assert fix("demo-school", tmp_path, "--sections", "common").status == 0
    [changed] = files_of(tmp_path / "site")
    (tmp_path / "site" / changed).write_text("my own edit")
    run = fix("demo-school", tmp_path, "--sections", "common")
    assert (run.status, (tmp_path / "site" / changed).read_text()) == (2, "my own edit")


def test_a_site_that_cannot_be_read_gives_no_result(serve, tmp_path):
    site = serve({}, otherwise=lambda handler: handler.answer("", 503))
    run = fix(site.url, tmp_path / "out", "--sections", "common")
    assert (run.status, "nothing was written" in run.err, list(tmp_path.iterdir())) == (1, True, [])


def test_the_profile_is_read_and_is_not_taken_for_scrapys_option_of_that_name(tmp_path):
    profile = tmp_path / "mine.yaml"
    profile.write_text("extends: school\n")
    run = fix("demo-school", tmp_path / "out", "--profile", profile, "--sections", "common")
    assert (run.status, run.err, profile.read_bytes()) == (0, "", b"extends: school\n")
    assert summary(tmp_path / "out")["profile"] == "mine"


def test_markup_publishes_nothing_new_so_disclosure_stays(tmp_path):
    """A link to a sub-page becomes ``addRef``, and what that page lacks must still be called lacking."""
    site = shutil.copytree(PROJECT / "eduscrape/demo/school", tmp_path / "site")
    before = crawl(site=site, profile="school").records
    assert scrapy("fix", site, "-o", tmp_path / "out", "--profile", "school").status == 0
    shutil.copytree(tmp_path / "out/site", site, dirs_exist_ok=True)
    after = crawl(site=site, profile="school").records
    assert "addRef" in [page["via"] for record in after for page in record["pages"]]
    assert [record["disclosure"] for record in after] == [record["disclosure"] for record in before]
