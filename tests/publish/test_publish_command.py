"""The real command against a real WordPress that is set up, or goes wrong, as schools' sites do."""

import shutil
import subprocess

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.commands import PROJECT, command_line, environment
from tests.support.publishing import OPTIONS, install_plugin, publish, publish_to, scores, tags_in
from tests.support.servers import wait_until
from tests.support.wordpress import CLASSIC_THEME
from tests.support.wordpress_school import add_site, blocks_of, heading, page, paragraph

NAME, PHONE = "Вымышленная школа № 0", "8 (000) 000-00-01"
COMMON = blocks_of(paragraph(f"Полное наименование: {NAME}"), paragraph(f"Телефон: {PHONE}"))
GRANTS = paragraph("Стипендии не выплачиваются.")
PAID = paragraph("Школа платные образовательные услуги не оказывает.")
TWO = ("--sections", "common,grants")


def add_two_pages(wordpress, grants=GRANTS):
    pages = [
        page("about", "Основные сведения", COMMON),
        page("support", "Стипендии и меры поддержки обучающихся", grants),
    ]
    return add_site(wordpress, pages)


def error_of(run):
    [line] = run.err.splitlines()
    return run.status, line


def all_rows(wordpress):
    return wordpress.php('return $wpdb->get_results("SELECT * FROM $wpdb->posts");')


def test_a_dry_run_changes_nothing_obeys_corrections_and_gives_the_review_and_the_plugin(wordpress, tmp_path):
    add_two_pages(wordpress)
    rows, out = all_rows(wordpress), tmp_path / "out"
    wrong = f"{{site: '{wordpress.url[7:]}', section: common, tag: telephone, verdict: wrong, values: ['{PHONE}']}}"
    (tmp_path / "c.yaml").write_text(f"format: 1\ncorrections: [{wrong}]", "utf-8")
    password = wordpress.passwords["admin"]
    spaced = " ".join(password[start : start + 4] for start in range(0, 24, 4))
    logged = ("-L", "DEBUG", "--logfile", tmp_path / "log")
    run = publish(wordpress.url, "-o", out, *TWO, "--corrections", tmp_path / "c.yaml", *logged, password=spaced)
    assert (run.status, all_rows(wordpress)) == (0, rows)
    assert "Pages to change: 2." in run.out
    assert str(out / "eduscrape-tags.zip") in run.out

    review = LexborHTMLParser((out / "review.html").read_bytes())
    assert "--apply --standard-addresses" in review.css_first(".numbered").text()
    assert review.css("#task-address")
    assert not review.css(".page textarea")
    shown = review.css_first("#section-common .preview").text()
    assert ("fullName" in shown, "telephone" in shown) == (True, False)
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert not any(secret.encode() in file.read_bytes() for file in files for secret in (password, spaced))


def test_plain_permalinks_in_a_subfolder_with_a_post_and_a_shared_page_published_twice(wordpress, tmp_path):
    wordpress.reset(CLASSIC_THEME, permalinks="", folder="/school")
    shared = blocks_of(
        heading("Стипендии и меры поддержки обучающихся"), GRANTS, heading("Платные образовательные услуги"), PAID
    )
    pages = [
        page("about", "Основные сведения", COMMON, post_type="post"),
        page("both", "Стипендии и меры поддержки обучающихся", shared),
    ]
    ids = add_site(wordpress, pages)
    wordpress.add_code("remove_action('wp_head', 'rest_output_link_wp_head');")  # As security plugins do.
    install_plugin(wordpress)
    words = ("-o", tmp_path, "--sections", "common,grants,paid_edu", "--apply", "--standard-addresses")
    run = publish_to(wordpress, *words)
    assert (run.status, run.err) == (0, "")
    assert not LexborHTMLParser((tmp_path / "review.html").read_bytes()).css("#task-address")
    rows = all_rows(wordpress)
    again = publish_to(wordpress, *words)
    assert (again.status, "No page needs to be changed" in again.out, all_rows(wordpress)) == (0, True, rows)
    assert scores(tmp_path)["live"] == scores(tmp_path)["promised"] > 0
    for path in ("/sveden/common/", f"/?p={ids['about']}"):
        answer = wordpress.get(path, allow_redirects=False)
        assert (answer.status_code, tags_in(answer.text)) == (200, [("fullName", NAME), ("telephone", PHONE)])
    assert {"grant", "paidEdu"} <= dict(tags_in(wordpress.get("/sveden/grants").text)).keys()


def test_a_standard_address_gives_way_to_a_real_page_and_redirects_where_links_are_relative(wordpress):
    def marked(section, text):
        return f'<p class="eduscrape-at-{section}-address">{text}</p>'

    parent = wordpress.add_posts([page("sveden", "Сведения", "")])["sveden"]
    wordpress.add_posts([
        page("old", "Старая", marked("common", "Старый текст")),
        page("common", "Новая", "Новый текст", post_parent=parent),
        page("files", "Документы", marked("document", '<a href="ustav.pdf">Устав</a>')),
        page("copied-into", "Другая", marked("grants", "Один блок")),
        page("support", "Стипендии", marked("grants", "Начало") + marked("grants", "Конец")),
        page("hidden", "Черновик", marked("budget", "Тайна"), post_status="draft"),
    ])  # fmt: skip
    install_plugin(wordpress)
    assert "Новый текст" in wordpress.get("/sveden/common").text
    assert wordpress.get("/sveden/document", allow_redirects=False).headers["Location"] == f"{wordpress.url}/files/"
    assert "Конец" in wordpress.get("/sveden/grants").text
    assert wordpress.get("/sveden/budget").status_code == 404


def test_a_page_that_wordpress_would_strip_is_left_whole_and_one_that_it_respells_can_be_restored(wordpress, tmp_path):
    ids = add_two_pages(wordpress, blocks_of(GRANTS, '<!-- wp:html --><iframe src="/map"></iframe><!-- /wp:html -->'))
    wordpress.edit(ids["about"], f"{COMMON}<hr/>")
    install_plugin(wordpress)
    before = wordpress.contents()
    status, line = error_of(publish_to(wordpress, "-o", tmp_path, *TWO, "--apply", user="writer"))
    assert (status, "/support/ is left as it is, since WordPress would remove" in line) == (1, True)
    after = wordpress.contents()
    assert after["about"] != before["about"]
    assert after == before | {"about": after["about"]}

    assert publish_to(wordpress, "--undo", tmp_path, user="writer").status == 0
    assert wordpress.contents() == before | {"about": f"{COMMON}<hr />"}
    assert publish_to(wordpress, "--undo", tmp_path).status == 0
    assert wordpress.contents() == before


def test_a_page_that_is_edited_during_the_run_keeps_the_edit(wordpress, tmp_path):
    ids = add_two_pages(wordpress)
    install_plugin(wordpress)
    edit = f"$GLOBALS['wpdb']->update('wp_posts', ['post_content' => 'Правка'], ['ID' => {ids['about']}])"
    wordpress.add_code(f"add_action('rest_after_insert_page', fn() => {edit});")
    status, line = error_of(publish_to(wordpress, "-o", tmp_path, "--sections", "common", "--apply"))
    assert (status, "somebody has edited it" in line, wordpress.contents()["about"]) == (1, True, "Правка")


def test_a_cache_that_serves_old_pages_is_named(wordpress, tmp_path):
    add_two_pages(wordpress)
    install_plugin(wordpress)
    (wordpress.home / "cached.html").write_bytes(wordpress.get("/about/").content)
    wordpress.add_code(
        f"if ($_SERVER['REQUEST_URI'] === '/about/') {{ readfile('{wordpress.home}/cached.html'); exit; }}"
    )
    status, line = error_of(publish_to(wordpress, "-o", tmp_path, *TWO, "--apply"))
    assert (status, "sections: common." in line, "clear the cache" in line) == (3, True, True)


def test_a_run_that_is_killed_as_it_saves_can_be_undone_or_finished(wordpress, tmp_path):
    ids = add_two_pages(wordpress)
    before, out, flag = wordpress.contents(), tmp_path / "out", tmp_path / "saved"
    # The first page is stored, and its answer waits until the command is dead.
    hang = f"if ($post->post_status === 'publish') {{ touch('{flag}'); while (file_exists('{flag}')) {{ usleep(20000); clearstatcache(); }} }}"
    hanging = wordpress.add_code(f"add_action('rest_after_insert_page', function ($post) {{ {hang} }});")
    line = command_line("publish", wordpress.url, "--user", "admin", "-o", out, *TWO, "--apply", *OPTIONS)
    env = environment(EDUSCRAPE_WORDPRESS_PASSWORD=wordpress.passwords["admin"])
    with subprocess.Popen(line, cwd=PROJECT, env=env, stdout=subprocess.DEVNULL) as command:
        wait_until(lambda: flag.exists() or command.poll() is not None)
        command.kill()
    hanging.unlink()
    flag.unlink()
    halfway = wordpress.contents()
    assert (halfway["about"] != before["about"], halfway["support"]) == (True, before["support"])

    assert publish_to(wordpress, "--undo", shutil.copytree(out, tmp_path / "copy")).status == 0
    assert wordpress.contents() == before

    wordpress.edit(ids["about"], halfway["about"])
    status, line = error_of(publish_to(wordpress, "-o", out, *TWO, "--apply"))
    assert (status, "until the plugin is installed" in line, str(out / "eduscrape-tags.zip") in line) == (3, True, True)
    wordpress.install_plugin(out / "eduscrape-tags.zip")
    assert [dict(tags_in(wordpress.get(path).text)).keys() for path in ("/about/", "/support/")] == [
        {"fullName", "telephone"},
        {"grant"},
    ]
    assert publish_to(wordpress, "--undo", out).status == 0
    assert wordpress.contents() == before


CLOSED = "add_filter('rest_authentication_errors', fn() => new WP_Error('rest_disabled', 'Off', ['status' => 403]));"


@pytest.mark.parametrize(
    ("user", "code", "words"),
    [
        ("nobody", "", "does not accept the name nobody with this password"),
        ("reader", "", "reader may not edit"),
        ("author", "", "author may not edit"),
        ("admin", CLOSED, "is closed"),
        (
            "admin",
            "add_filter('wp_is_application_passwords_available', '__return_false');",
            "application passwords are turned off",
        ),
    ],
)
def test_each_refusal_is_one_line_and_writes_nothing(wordpress, tmp_path, user, code, words):
    add_two_pages(wordpress)
    wordpress.add_code(code)
    run = publish(
        wordpress.url,
        "-o",
        tmp_path / "out",
        *TWO,
        "--apply",
        user=user,
        password=wordpress.passwords.get(user, "dummy"),
    )
    status, line = error_of(run)
    assert (status, words in line, (tmp_path / "out").exists()) == (1, True, False), line


def test_a_wrong_password_is_told_in_russian(wordpress, tmp_path):
    status, line = error_of(publish(wordpress.url, "-o", tmp_path, "--lang", "ru", password="неверный пароль"))
    assert (status, "WordPress не принимает имя admin с этим паролем" in line) == (1, True)
