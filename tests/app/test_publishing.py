"""The local page offers publishing where the site is WordPress, and does it on a real one."""

import shutil

from tests.support.local_page import LocalPage
from tests.support.wordpress_school import add_school


def submit(tab, text):
    """Return the heading of the result."""
    with tab.expect_navigation():
        tab.click(f"button:has-text('{text}')")
    return tab.inner_text("#published h2")


def test_a_teacher_publishes_her_tags_and_takes_them_back(tmp_path, wordpress, tab, look_over):
    add_school(wordpress)
    before, password = wordpress.contents(), wordpress.passwords["admin"]
    with LocalPage(tmp_path / "data") as app:
        overview = app.check(wordpress.url).url
        app.post(overview + "tags?item=common/shortName", answer="reject")
        tab.goto(overview)
        tab.click("text=Перейти к результату")
        tab.fill("#user", "admin")
        tab.fill("#password", "a wrong one")
        assert submit(tab, "Показать") == "Сделать всё не удалось"
        assert ("пароль приложения" in tab.inner_text(".problem"), tab.locator("[value=apply]").count()) == (True, 0)

        tab.fill("#password", password)
        promised = submit(tab, "Показать").rpartition(" ")[2]
        assert wordpress.contents() == before
        look_over()
        with tab.expect_download() as download:
            tab.click("text=Скачать плагин")
        wordpress.install_plugin(shutil.copy(download.value.path(), tmp_path / "plugin.zip"))
        assert submit(tab, "Опубликовать").endswith(f"сайта: {promised}, обещано {promised}")
        assert password not in tab.content()
        live = wordpress.get("/osnovnye/").text
        assert ('itemprop="fullName"' in live, 'itemprop="shortName"' in live) == (True, False)

        assert submit(tab, "Вернуть") == "Страницам возвращено прежнее содержимое"
        assert wordpress.contents() == before
    assert [file for file in app.data.rglob("*") if file.is_file() and password.encode() in file.read_bytes()] == []
