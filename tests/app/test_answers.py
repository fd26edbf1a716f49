"""What each kind of answer writes, and that it then holds."""

import pytest
import yaml

from eduscrape.app.review.questions import Question
from tests.support.commands import scrapy
from tests.support.corrections import item
from tests.support.local_page import LocalPage
from tests.support.pages import page
from tests.support.servers import reply

# Invented people. The reader knows neither such names nor such posts.
PEOPLE = [("Мэй Лин", "хозяйка звена"), ("Тан Во", "хранитель сада"), ("Ли Ару", "часовщик"), ("Ким Со", "звездочёт")]
CARD = '<div class="kx"><div class="kx-b">{1}</div><div class="kx-a">{0}</div></div>'
PAPERS = (
    '<p>🙂 Памятка <a href="/1.pdf">Скачать</a></p><p>Листовка <a href="/2.pdf">Скачать</a></p>'
    '<p>Бумага <a href="/">Открыть</a></p>'
)
NAMES = "<p>МБОУ «Луч»</p><p>Сокращённое наименование: МБОУ «Луч»</p>"
ROUTES = {
    "/sveden/employees": page(f'<div class="wall">{"".join(CARD.format(*person) for person in PEOPLE)}</div>'),
    "/sveden/document": page(PAPERS),
    "/sveden/common": page(f"<p>Как всегда</p><p>Летом</p><p>Как всегда</p>{NAMES}"),
    **{path: reply(b"%PDF-1.4", Content_Type="application/pdf") for path in ("/1.pdf", "/2.pdf")},
}
BY_HAND = """\
# Решения отдела.
format: 1
corrections:
- site: {site}   # Приказ сняли с сайта.
  section: document
  tag: modeDocLink
  verdict: published
  values: [Приказ № 7]
  note: проверено в мае
"""


@pytest.fixture(scope="module")
def checked(tmp_path_factory, serve):
    site = serve(ROUTES)
    with LocalPage(tmp_path_factory.mktemp("answers") / "data", is_forked=False) as app:
        app.overview, app.site = app.check(site.url, profile="school").url, site
        site.seen.clear()
        yield app
        assert site.seen == []


@pytest.fixture
def app(checked):
    (checked.data / "corrections.yaml").unlink()
    (checked.data / "undo.json").unlink(missing_ok=True)
    return checked


def answer(app, key, answer, text=(), place=None, view="questions", **more):
    place = place or [""] * len(text)
    return app.post(f"{app.overview}{view}?item={key}", answer=answer, text=text, place=place, **more)


def entries(app):
    found = yaml.safe_load((app.data / "corrections.yaml").read_text("utf-8"))["corrections"] or []
    return [{key: value for key, value in entry.items() if key not in ("site", "section")} for entry in found]


def place_of(app, key, text, number):
    """What the page's script sends for a click on a run of text."""
    runs = app.get(f"{app.overview}questions?item={key}").css("#page [data-at]")
    start = int([run for run in runs if run.xpath("string()").get() == text][number].attrib["data-at"])
    return [f"0:{start}-{start + len(text)}"]


def stored(app, section):
    return scrapy("report", app.data / "history.sqlite", "-o", "-:jsonl").sections[section]


def test_the_most_valuable_question_comes_first_and_a_missing_section_is_one(app):
    keys = [
        href.rpartition("=")[2] for href in app.get(app.overview + "questions").css("details a::attr(href)").getall()
    ]
    assert keys.index("employees/teachingStaff") < keys.index("common/fullName")
    assert [key for key in keys if key.startswith("budget")] == ["budget"]
    answer(app, "budget", "not_due")
    assert {entry["verdict"] for entry in entries(app)} == {"not_due"}
    assert stored(app, "budget")["disclosure"] is None
    app.post(app.overview + "undo")
    assert (entries(app), stored(app, "budget")["disclosure"]) == ([], 0)


def test_two_examples_teach_a_list_and_two_more_a_column_and_a_stray_row_is_rejected(app):
    answer(app, "employees/teachingStaff", "teach", ["Мэй Лин", "Ким Со"], field="fio")
    answer(app, "employees/teachingStaff/post", "teach", ["хозяйка звена", "звездочёт"])
    answer(app, "employees/teachingStaff", "reject_row", ["Тан Во"], view="tags")
    rows = [(row["fields"]["fio"], row["fields"]["post"]) for row in stored(app, "employees")["records"]]
    assert rows == [PEOPLE[0], *PEOPLE[2:]]


def test_one_of_several_links_with_the_same_words_is_kept_by_its_address(app):
    key = "document/ustavDocLink"
    answer(app, key, "teach", ["Скачать"], place_of(app, key, "Скачать", 1))
    assert entries(app) == [{"tag": "ustavDocLink", "verdict": "published", "values": ["/2.pdf"]}]
    assert item(stored(app, "document"), "ustavDocLink")["published"] == 1


@pytest.mark.parametrize(
    ("key", "text", "number", "explanation"),
    [
        ("document/ustavDocLink", "Открыть", 0, "would change nothing"),
        ("document/ustavDocLink", "Устав", None, "do not have the words “Устав”"),
        ("document/ustavDocLink", " ", None, "First select"),
        ("common/workTime", "Как всегда", 1, "same words stand higher"),
    ],
)
def test_an_answer_that_would_miss_its_aim_is_not_stored(app, key, text, number, explanation):
    refused = answer(app, key, "teach", [text], None if number is None else place_of(app, key, text, number))
    assert (refused.status, entries(app)) == (422, [])
    assert explanation in refused.text("[role=alert]")


def test_a_value_is_rejected_though_its_words_are_also_a_line_of_their_own(app):
    answer(app, "common/shortName", "reject", view="tags")
    assert entries(app) == [{"tag": "shortName", "verdict": "wrong", "values": ["МБОУ «Луч»"]}]
    assert not item(stored(app, "common"), "shortName")["published"]


@pytest.mark.parametrize(("confidence", "is_offered"), [(0.0, False), (0.3, True)])
def test_a_hopeless_candidate_is_not_offered(confidence, is_offered):
    evidence = {"url": "https://school.example/", "line": 1, "text": "Летом"}
    unsure = {"tag": "workTime", "parent": None, "reason": "unsure", "evidence": evidence, "confidence": confidence}
    assert Question("common", unsure).may_be_confirmed is is_offered


def test_a_second_click_adds_nothing(app):
    answer(app, "common/workTime", "lacking")
    answer(app, "common/workTime", "not_due")
    assert entries(app) == [{"tag": "workTime", "verdict": "lacking"}]


def test_what_was_written_by_hand_is_obeyed_kept_and_restored(app):
    file = app.data / "corrections.yaml"
    file.write_bytes(BY_HAND.format(site=app.site.url).replace("\n", "\r\n").encode("cp1251"))
    answer(app, "common/workTime", "lacking")
    assert file.read_text("utf-8").startswith(BY_HAND.format(site=app.site.url))
    stale = entries(app)[0]
    answer(app, "document/modeDocLink", "not_due")
    assert [entry["verdict"] for entry in entries(app)] == ["lacking", "not_due"]
    app.post(app.overview + "undo")
    assert entries(app) == [{"tag": "workTime", "verdict": "lacking"}, stale]
    [latest, _] = app.get(app.overview + "answers").css("#answers [name=answer]::attr(value)").getall()
    app.post(app.overview + "answers", answer=latest)
    assert entries(app) == [{"tag": "workTime", "verdict": "lacking"}]


def test_a_file_with_a_mistake_is_explained_and_left_as_it_is(app):
    file, text = app.data / "corrections.yaml", BY_HAND.format(site=app.site.url).replace("published", "publsihed")
    file.write_text(text, "utf-8")
    for refused in (answer(app, "common/workTime", "lacking"), app.post("checks", address="demo")):
        assert (refused.status, "line 7" in refused.text("[role=alert]")) == (422, True)
    assert file.read_text("utf-8") == text


def test_the_ranking_follows_an_edit_of_the_file(app):
    entry = "{site: '*', section: common, tag: workTime, verdict: not_due, by: Отдел надзора}"
    (app.data / "corrections.yaml").write_text(f"format: 1\ncorrections: [{entry}]", "utf-8")
    assert "Отдел надзора" in app.get(app.overview + "../../ranking").response.text
