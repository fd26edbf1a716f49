"""The places in doubt, through the real command, on an invented page."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.commands import scrapy
from tests.support.reviews import run_fix, texts

DOUBTFUL = "Лучшим ученикам попечители вручают <b onclick=alert(1)> премии по итогам года."
PAGE = f"""<!DOCTYPE html><meta charset="utf-8">
<h1>Стипендии и меры поддержки обучающихся</h1>
<p>{DOUBTFUL.replace("<", "&lt;")}</p>
"""


@pytest.fixture
def page(tmp_path):
    (tmp_path / "site").mkdir()
    path = tmp_path / "site" / "grants.html"
    path.write_text(PAGE, "utf-8")
    return path


@pytest.mark.parametrize(
    ("lang", "count", "guess"),
    [("en", "for you to check: {}.", "This may be:"), ("ru", "для вашей проверки: {}.", "Возможно, это:")],
)
def test_a_place_in_doubt_is_listed_and_gets_no_tag(page, tmp_path, lang, count, guess):
    out = tmp_path / "fixed"
    run = scrapy("fix", page, "--sections", "grants", "--profile", "university", "--lang", lang, "-o", out)
    result = json.loads((out / "fix.json").read_bytes())
    unsure = [left for left in result["skipped"] if left["reason"] == "unsure"]
    assert result["changes"] == []
    assert {(left["path"], left["line"], left["text"]) for left in unsure} == {("grants.html", 3, DOUBTFUL)}
    assert count.format(len(unsure)) in " ".join(run.out.split())

    task = LexborHTMLParser((out / "review.html").read_bytes()).css_first("#task-unsure")
    assert texts(task, ".unsure code") == [left["tag"] for left in unsure]
    assert set(texts(task, "blockquote")) == {DOUBTFUL}
    assert all(text.startswith(guess) and text.endswith(" 3") for text in texts(task, ".unsure"))
    assert not task.css("[onclick]")


def test_an_item_that_is_given_is_not_in_doubt(page, tmp_path):
    def in_doubt(folder):
        result = run_fix(page, tmp_path / folder, "--sections", "grants", "--profile", "university")
        return {left["tag"] for left in result.skipped if left["reason"] == "unsure"}

    assert "support" in in_doubt("before")
    page.write_text(f'{PAGE}<p itemprop="support">Сиротам оплачивают проезд.</p>', "utf-8")
    assert "support" not in in_doubt("after")
