"""On real pages, the saved copy is judged as the crawl judged it, and each kind of answer does just what it says."""

import orjson
import pytest

from eduscrape.app.checks.saved_pages import site_key
from eduscrape.app.review import verdicts
from eduscrape.app.review.questions import open_questions
from eduscrape.app.review.site_review import SiteReview
from eduscrape.results.history.history_run import HistoryRun
from tests.support.local_page import LocalPage

NAMES = ("avtodom", "bataysk1", "pulya", "skf-bgtu")


@pytest.fixture(scope="module")
def reviews(corpus, serve, tmp_path_factory):
    """Each site's review, with the records that its crawl gave."""
    with LocalPage(tmp_path_factory.mktemp("real") / "data") as app:
        app.check_list("\n".join(serve(folder=corpus / name).url for name in NAMES).encode())
    [folder], history = app.data.glob("checks/*/sites"), app.data / "history.sqlite"
    with HistoryRun(str(history)) as run:
        sites = list(run.sites(with_data=True))
    assert len(sites) == len(NAMES)
    return [(SiteReview(site, folder / site_key(site.first["site_id"]), history), site) for site in sites]


def tags_in(section):
    markings = [one for own in section.markings.values() for row in own for one in (row, *row.fields)]
    return {(one.entry, one.cell.content, one.cell.start, one.cell.end) for one in markings}


def test_the_saved_pages_give_the_same_records(reviews):
    for review, site in reviews:
        for section_id, record in site.by_section.items():
            assert orjson.loads(orjson.dumps(review.section(section_id).record)) == record


def test_accepting_changes_no_tag_and_rejecting_leaves_none(reviews):
    count = 0
    for review, site in reviews:
        for section_id in site.by_section:
            section = review.section(section_id)
            accepted = [verdicts.accepted(entry, section) for entry in section.markings]
            rejected = [verdicts.rejected(markings, section) for markings in section.markings.values()]
            assert tags_in(review.section(section_id, accepted)) == tags_in(section)
            assert tags_in(review.section(section_id, rejected)).isdisjoint(tags_in(section))
            count += len(accepted)
    assert count > 60


def test_every_yes_that_is_offered_holds(reviews):
    count = 0
    for review, _ in reviews:
        for question in open_questions(review.site):
            if yes := verdicts.confirmed(question, review.section(question.section)):
                section = review.section(question.section, [yes])
                assert section.published[section.item.section.entries[question.pair]].share, question.key
                count += 1
    assert count > 20
