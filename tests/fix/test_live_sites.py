"""A live site's pages are made for one visitor, whose session must not be handed over for publishing."""

from secrets import token_hex

from tests.support.fix_command import code_to_paste, run_fix, write_site
from tests.support.pages import page
from tests.support.servers import redirect

NAME, PHONE = "<p>Полное наименование: Вымышленная школа № 0</p>", "<p>Телефон: 8 (000) 000-00-01</p>"
COPYING = "Copy the folder"


def test_no_file_holds_a_token_and_nothing_is_to_be_copied_over_the_site(serve, tmp_path):
    tokens = session, field, joomla, unnamed, script, meta, link = [f"a1{token_hex(15)}" for _ in range(7)]
    body = f"""<h1>Основные сведения</h1>{NAME}
        <p><a href="/print.php?s={session}&amp;id=7">Печать</a> <a href="/plan.pdf?token=public&sessid={link}">План</a></p>
        <div><form><input type="hidden" name="csrf_token" value="{field}"><input type=hidden name={joomla} value=1>
        <input value='{unnamed}' type="hidden" name="k"><input name="question"></form></div>
        <script>BX.message({{'bitrix_sessid': '{script}'}})</script>{PHONE}"""
    html = f'<html><head><meta name="csrf-token" content="{meta}"></head><body>{body}</body></html>'
    site = serve(
        {
            "/": lambda handler: handler.answer(
                page(f'<a href="/about/index.php?id=3&amp;PHPSESSID={session}">Основные сведения</a>'),
                Set_Cookie=f"PHPSESSID={session}",
            ),
            "/about/index.php?*": html,
        }
    )
    result = run_fix(site.url, tmp_path)
    files = {
        file.relative_to(tmp_path).as_posix(): file.read_text("utf-8") for file in tmp_path.rglob("*") if file.is_file()
    }
    assert [(path, token) for path, text in files.items() for token in tokens if token in path + text] == []
    assert {change["path"] for change in result["changes"]} == {"about/index@id=3.html"}
    assert COPYING not in files["review.html"]
    first, second = code_to_paste(tmp_path)
    assert all(part in first for part in ("fullName", 'href="/print.php?id=7"', 'href="/plan.pdf?token=public"'))
    assert second == '<p>Телефон: <span itemprop="telephone">8 (000) 000-00-01</span></p>'
    assert "<form" not in first


def test_a_page_inside_one_form_is_offered_without_the_forms_state(serve, tmp_path):
    body = (
        f'<form><input type="hidden" name="__VIEWSTATE" value="/wEPDwUK"><h1>Основные сведения</h1>{NAME}{PHONE}</form>'
    )
    site = serve({"/sveden/common": redirect("/sveden/common/index.aspx"), "/sveden/common/index.aspx": page(body)})
    run_fix(site.url, tmp_path)
    [code] = code_to_paste(tmp_path)
    assert ("fullName" in code, "telephone" in code, "<input" in code) == (True, True, False)
    assert "wEPDwUK" not in (tmp_path / "site/sveden/common/index.html").read_text("utf-8")


def test_a_page_without_tokens_loses_nothing(serve, tmp_path):
    others = '<a href="/a?sid=12&amp;x=">Ещё</a><form><input type="hidden" name="searchid" value="2244"></form>'
    html = page(f"<h1>Основные сведения</h1>{PHONE}{others}")
    run_fix(serve({"/sveden/common": html}).url, tmp_path)
    fixed = (tmp_path / "site/sveden/common/index.html").read_text("utf-8")
    assert fixed.replace('<span itemprop="telephone">', "").replace("</span>", "") == html


def test_a_folders_pages_are_to_be_copied(tmp_path):
    site = write_site(tmp_path / "site", {"sveden/common/index.html": page(f"<h1>Основные сведения</h1>{PHONE}")})
    run_fix(site, tmp_path / "out")
    assert COPYING in (tmp_path / "out/review.html").read_text("utf-8")
