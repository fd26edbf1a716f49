"""A run that looked further than another is no change in the site, and hides none."""

from eduscrape.results.diff import diff_site
from eduscrape.results.summary import SiteResult
from tests.support.pages import check, template

WHOLE = check("common", template("common"))


def both_ways(one, other):
    return [diff_site(SiteResult([old]), SiteResult([new])) for old, new in ((one, other), (other, one))]


def test_what_only_documents_disclose_is_no_change():
    plain = WHOLE | {"disclosure": 0.0}
    with_documents = WHOLE | {"documents": [{"url": "https://uni.example/a.pdf", "outcome": "ok"}]}
    assert [(c["change"], c["regression"]) for c in both_ways(plain, with_documents)] == [("unchanged", False)] * 2


def test_lost_markup_is_a_regression_whichever_run_had_the_browser():
    poorer = check("common", template("common", without=["fullName"]))
    drawn = {"drawn_pages": WHOLE["pages"]}
    for before, after in ((WHOLE | drawn, poorer), (WHOLE, poorer | drawn)):
        assert [change["regression"] for change in both_ways(before, after)] == [True, False]


def test_a_section_that_needed_no_browser_is_compared_in_full():
    missing = WHOLE | {"status": "missing", "url": None, "score": 0.0, "disclosure": 0.0}
    for before, after in ((WHOLE | {"drawn_pages": []}, missing), (WHOLE, missing | {"drawn_pages": []})):
        assert both_ways(before, after)[0]["regression"]
