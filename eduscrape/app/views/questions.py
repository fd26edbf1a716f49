"""The review of what is unsure or lacking."""

from flask import abort, request
from flask.typing import ResponseReturnValue

from eduscrape.app.refusal import RefusalError
from eduscrape.app.review import verdicts
from eduscrape.app.review.judging import JudgedSection
from eduscrape.app.review.page_view import Highlight
from eduscrape.app.review.questions import Question, conditional_questions, open_questions
from eduscrape.app.views.pages import go_to, workspace
from eduscrape.app.views.scope import current_review, render_site, site_blueprint
from eduscrape.app.views.showing import key_after, page_context, picked_cells
from eduscrape.catalogue.model import Entry
from eduscrape.corrections.file import Correction
from eduscrape.corrections.quoting import addresses_of
from eduscrape.files.urls import is_web_url
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Verdict

blueprint = site_blueprint("questions")


@blueprint.get("/questions")
def show(problem: RefusalError | None = None) -> str:
    question, queue = _asked()
    question = question or next(iter(queue), None)
    if question is None:
        return render_site("no_questions.html", conditional=conditional_questions(current_review().site))
    section = current_review().section(question.section)
    entry = section.item.section.entries[question.pair] if question.pair else None
    found = section.published[entry].place if entry and question.evidence else None
    place = found if isinstance(found, Cell) else None
    highlights = [Highlight(place, "")] if place else []
    if entry and entry.parent:
        highlights += _rows_of(entry.parent, section)
    return render_site(
        "question.html",
        question=question,
        queue=queue,
        following=key_after(question.key, [one.key for one in queue]),
        entry=entry,
        fields=_fields_of(entry, section),
        place=place,
        target=_target_of(place) if place else None,
        can_confirm=verdicts.confirmed(question, section) is not None,
        problem=problem,
        **page_context(section, highlights),
    )


@blueprint.post("/questions")
def answer() -> ResponseReturnValue:
    question, queue = _asked()
    if question is None:  # It was answered already, by a second click or in another tab.
        return go_to(".show")
    try:
        _store_answer(question, request.form["answer"])
    except RefusalError as problem:
        return show(problem), 422
    return go_to(".show", item=key_after(question.key, [one.key for one in queue]))


def _asked() -> tuple[Question | None, list[Question]]:
    """Return the question that the address names, if it is still open, and the queue that it is in."""
    site, key = current_review().site, request.args.get("item", "")
    questions = open_questions(site)
    for queue in (questions, conditional_questions(site)):
        for question in queue:
            if key == question.key or (question.item is None and key.startswith(f"{question.key}/")):
                return question, queue
    return None, questions


def _store_answer(question: Question, answer: str) -> None:
    review = current_review()
    section = review.section(question.section)
    if answer in ("lacking", "not_due"):
        verdict: Verdict = "lacking" if answer == "lacking" else "not_due"
        workspace().answer(review, verdicts.settled(question, verdict, section))
        return
    if not question.pair:
        abort(400)
    entry = section.item.section.entries[question.pair]
    before = section.published[entry].share or 0
    correction = _published(question, entry, answer, section)
    workspace().answer(review, [correction], lambda tried: (tried.published[entry].share or 0) > before)


def _published(question: Question, entry: Entry, answer: str, section: JudgedSection) -> Correction:
    if answer == "confirm":
        return verdicts.confirmed(question, section) or abort(400)
    field = request.form.get("field") or None
    if answer != "teach" or field not in (None, *(one.tag for one in _fields_of(entry, section))):
        abort(400)
    return verdicts.taught(entry, picked_cells(section), field, section)


def _fields_of(entry: Entry | None, section: JudgedSection) -> list[Entry]:
    if entry is None or entry.kind != "row":
        return []
    fields = section.item.section.rows.get(entry.tag, ())
    return [field for field in fields if field.kind != "row" and section.item.site.profile.uses(field)]


def _target_of(place: Cell) -> str | None:
    """Return the web address of a place's link or picture."""
    addresses = (place.content.absolute(address) or "" for address in addresses_of(place))
    return next(filter(is_web_url, addresses), None)


def _rows_of(kind: str, section: JudgedSection) -> list[Highlight]:
    learned = section.item.learned
    return [Highlight(row.cell) for row in (*learned.rows.get(kind, ()), *learned.marked_rows.get(kind, ()))]
