"""The invented school on a real WordPress: published, looked at, edited in both editors, and restored."""

import json

from tests.support.commands import scrapy
from tests.support.publishing import (
    OPTIONS,
    as_page,
    install_plugin,
    plan_content,
    printed,
    publish_to,
    scores,
    tags_in,
)
from tests.support.wordpress import BLOCK_THEME, CLASSIC_THEME
from tests.support.wordpress_editors import Editors
from tests.support.wordpress_school import add_school

# Between them they have every kind of block that gets a class.
PICTURED = ("osnovnye", "administraciya", "mto")


def pictures(browser, wordpress):
    found = []
    with browser.new_page(viewport={"width": 900, "height": 600}, java_script_enabled=False) as tab:
        for name in PICTURED:
            tab.goto(f"{wordpress.url}/{name}/")
            found.append(tab.screenshot(full_page=True))
    return found


def promise_of_fix(wordpress, folder):
    """Return the score, and each changed page's tags."""
    assert scrapy("fix", wordpress.url, "-o", folder, *OPTIONS).status == 0
    pages = {page.parent.name: tags_in(page.read_text("utf-8")) for page in folder.glob("site/*/index.html")}
    assert len(pages) == 12
    return json.loads((folder / "fix.json").read_bytes())["after"], pages


def live_tags(wordpress, *names):
    return {name: tags_in(wordpress.get(f"/{name}/").text) for name in names}


def test_in_a_block_theme_the_tags_are_those_of_fix_and_outlive_gutenberg(wordpress, browser, tmp_path):
    wordpress.reset(BLOCK_THEME)
    ids = add_school(wordpress)
    stored, looks = wordpress.contents(), pictures(browser, wordpress)
    promised, tags = promise_of_fix(wordpress, tmp_path / "fixed")
    install_plugin(wordpress)

    run = publish_to(wordpress, "-o", tmp_path / "out", "--apply", "--standard-addresses")
    assert (run.status, run.err) == (0, "")
    assert scores(tmp_path / "out") == {"before": 0, "promised": promised, "live": promised}
    assert promised > 40
    assert live_tags(wordpress, *tags) == tags
    assert pictures(browser, wordpress) == looks
    standard = wordpress.get("/sveden/struct", allow_redirects=False)
    assert (standard.status_code, tags_in(standard.text)) == (200, tags["struktura"])

    published = wordpress.contents()
    with Editors(browser, wordpress) as editors:
        editors.open_gutenberg(ids["struktura"])
        assert editors.invalid_blocks(published.values()) == [editors.invalid_blocks(stored.values())[0], []]
        retyped = [editors.after_typing(published[name]) for name in tags]
        assert list(map(tags_in, printed(wordpress, *retyped))) == list(tags.values())

        editors.type_in_cell(1, 1, "Новикова Анна Ивановна")
        editors.edit_table(3, 0, "Insert row after")
        editors.type_in_cell(4, 0, "Совет родителей")
        editors.type_in_cell(4, 2, "секретарь")
        editors.edit_table(1, 1, "Insert column before")
        editors.type_in_cell(0, 1, "Кабинет")
        editors.type_in_cell(1, 1, "12")
        editors.save_gutenberg()
    edited = live_tags(wordpress, "struktura")["struktura"]
    assert "<td>12</td>" in wordpress.get("/struktura/").text
    fields = [(tag, text) for tag, text in tags["struktura"] if tag.startswith("structOrgUprav/")]
    fields[1] = ("structOrgUprav/fio", "Новикова Анна Ивановна")
    fields += [("structOrgUprav/name", "Совет родителей"), ("structOrgUprav/post", "секретарь")]
    assert [(tag, text) for tag, text in edited if tag.startswith("structOrgUprav/")] == fields
    assert [tag for tag, _ in edited].count("structOrgUprav") == 4

    later_edit = wordpress.contents()["struktura"]
    run = publish_to(wordpress, "--undo", tmp_path / "out")
    [line] = run.err.splitlines()
    assert (run.status, f"{wordpress.url}/struktura/ is not restored, since it was edited" in line) == (1, True)
    assert wordpress.contents() == stored | {"struktura": later_edit}


def test_in_a_classic_theme_a_user_without_unfiltered_html_gets_the_same(wordpress, browser, tmp_path):
    wordpress.reset(CLASSIC_THEME)
    ids = add_school(wordpress)
    stored, looks = wordpress.contents(), pictures(browser, wordpress)
    promised, tags = promise_of_fix(wordpress, tmp_path / "fixed")

    install_plugin(wordpress)

    run = publish_to(wordpress, "-o", tmp_path / "out", "--apply", user="writer")
    assert (run.status, run.err) == (0, "")
    assert scores(tmp_path / "out") == {"before": 0, "promised": promised, "live": promised}
    assert promised > 40
    assert live_tags(wordpress, *tags) == tags
    assert pictures(browser, wordpress) == looks
    switched_off = wordpress.add_code("add_filter('option_active_plugins', '__return_empty_array');")
    assert (live_tags(wordpress, "osnovnye"), pictures(browser, wordpress)) == ({"osnovnye": []}, looks)
    switched_off.unlink()

    published = wordpress.contents()
    assert publish_to(wordpress, "--undo", tmp_path / "out").status == 0
    assert wordpress.contents() == stored

    wordpress.edit(ids["struktura"], published["struktura"])
    with Editors(browser, wordpress, "writer") as editors:
        editors.save_in_visual_tab(ids["struktura"], "Добавлено в редакторе")
    assert "Добавлено в редакторе" in wordpress.contents()["struktura"]
    assert live_tags(wordpress, "struktura") == {"struktura": tags["struktura"]}


def test_classic_content_keeps_its_tags_through_the_visual_tab(wordpress, browser):
    ids = add_school(wordpress, as_blocks=False)
    stored = wordpress.contents()
    install_plugin(wordpress)
    content = f"{stored['osnovnye']}\n\n{stored['struktura']}"
    for section in ("common", "struct"):
        _, content = plan_content(section, content, as_page(*printed(wordpress, content)))
    wordpress.edit(ids["osnovnye"], content)
    tags = live_tags(wordpress, "osnovnye")
    assert {"fullName", "licenseDocLink", "uchredLaw/telUchred", "structOrgUprav/fio"} <= dict(tags["osnovnye"]).keys()

    with Editors(browser, wordpress, "writer") as editors:
        editors.save_in_visual_tab(ids["osnovnye"], "Добавлено в редакторе")
    assert "Добавлено в редакторе" in wordpress.contents()["osnovnye"]
    assert live_tags(wordpress, "osnovnye") == tags
