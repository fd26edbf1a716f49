"""A change that the site's style rules would draw differently is left to a person."""

import pytest

from tests.support.fix_command import run_fix, write_site

BODY = """<h1>Основные сведения</h1><p>Полное наименование: Вымышленная школа № 0</p>
<p class="card">Телефон: <b>8 (000)</b> 000-00-01</p>"""
LINK = '<link rel="stylesheet" href="../../css/main.css">'


def changed_and_skipped(tmp_path, head, sheets):
    files = {"sveden/common/index.html": f"<html><head>{head}</head><body>{BODY}</body></html>", **sheets}
    result = run_fix(write_site(tmp_path / "site", files), tmp_path / "out")
    skipped = [(left["tag"], left["reason"]) for left in result["skipped"]]
    return sorted(change["tag"] for change in result["changes"]), skipped


@pytest.mark.parametrize(
    ("head", "sheets"),
    [
        ("<style>.card span { display: none }</style>", {}),
        ("<style>h2, .card > b { margin: 0 }</style>", {}),
        ("<style>[itemprop=telephone]::before { content: '!' }</style>", {}),
        (LINK, {"css/main.css": "@media (min-width: 600px) { p.card :not(b) { color: red } }"}),
        (LINK, {"css/main.css": '@import url("more.css");', "css/more.css": "/* { */ .card span{float:right}"}),
    ],
)
def test_a_wrapper_that_a_rule_would_restyle_is_not_added(tmp_path, head, sheets):
    assert changed_and_skipped(tmp_path, head, sheets) == (["fullName"], [("telephone", "changes_look")])


def test_resets_and_rules_for_other_elements_hold_nothing_back(tmp_path):
    css = """*, *::before { box-sizing: border-box; font-family: serif; border: 0 solid #eee }
        html, div, span { margin: 0; padding: 0 0; font: inherit; vertical-align: baseline }
        .menu span, span.icon, span[title], h1 > span, p:first-of-type, span:hover, ::selection, p::-odd { color: red }
        body * { max-width: 40em }
        @media print { * { background: white !important } }"""
    assert changed_and_skipped(tmp_path, LINK, {"css/main.css": css}) == (["fullName", "telephone"], [])
