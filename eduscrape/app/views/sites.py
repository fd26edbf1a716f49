"""One site of a check: where it stands, its report, and the answers that were given about it."""

from flask import g, request
from flask.typing import ResponseReturnValue

from eduscrape.app.review.answers import Step
from eduscrape.app.review.questions import conditional_questions, open_questions, question_key
from eduscrape.app.views.pages import go_to, language, send_written, workspace
from eduscrape.app.views.scope import current_review, render_site, site_blueprint
from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.corrections.file import Correction
from eduscrape.report.html import page_name, write_site_page
from eduscrape.results.history.history_run import HistoryRun
from eduscrape.results.summary import SiteResult

blueprint = site_blueprint("sites", needs_pages=False)


@blueprint.get("/")
def overview() -> str:
    review = current_review()
    return render_site(
        "overview.html",
        questions=open_questions(review.site),
        conditional=conditional_questions(review.site),
        unread=_unread_sections(review.site),
        fix_state=workspace().fixer.state_of(review),
        latest=workspace().checker.latest_of(g.scope["site_key"]),
    )


@blueprint.get("/report")
def report() -> ResponseReturnValue:
    site_id = current_review().site_id
    with HistoryRun(str(workspace().folder.history), g.check.id) as run:
        site = run.site(site_id, with_data=True)
        assert site
        return send_written(
            lambda stream: write_site_page(run, site, stream, language()),
            page_name(site_id),
            is_download="download" in request.args,
        )


@blueprint.get("/answers")
def answers() -> str:
    return render_site("answers.html", answers=_own_answers())


@blueprint.post("/answers")
def withdraw() -> ResponseReturnValue:
    """Remove one answer. It is named by its content, since the file may have changed since the list was shown."""
    removed = [one for one in _own_answers() if one.model_dump_json() == request.form["answer"]]
    workspace().answers.take(Step(site_id=current_review().site_id, removed=removed))
    return go_to(".answers")


@blueprint.post("/undo")
def undo() -> ResponseReturnValue:
    step = workspace().answers.undo(current_review().site_id)
    if not step or not step.added:
        return go_to(".answers")
    first = step.added[0]
    if request.form.get("back") == "tags":
        return go_to("tags.show", item=question_key(first.section, (None, first.parent or first.tag)))
    return go_to("questions.show", item=question_key(first.section, first.pair))


def _own_answers() -> list[Correction]:
    return [correction for correction in current_review().corrections if not correction.is_shared]


def _unread_sections(site: SiteResult) -> dict[str, list[str]]:
    """Return the sections that have no figures, by what kept their pages from being read."""
    unread: dict[str, list[str]] = {}
    for record in site.records:
        outcomes = [page["outcome"] for page in record["pages"] if page["outcome"] not in (Outcome.OK, *NO_SUCH_PAGE)]
        if record["score"] is None and outcomes:
            unread.setdefault(outcomes[0], []).append(record["section"])
    return unread
