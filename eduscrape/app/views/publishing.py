"""Publishing to a site that is made with WordPress."""

from typing import Any, cast, get_args

from flask import abort, g, request
from flask.typing import ResponseReturnValue

from eduscrape.app.jobs import end_of_log
from eduscrape.app.publishing import Action, Login
from eduscrape.app.refusal import RefusalError
from eduscrape.app.views.fixes import send_result_file
from eduscrape.app.views.pages import go_to, language, workspace
from eduscrape.app.views.scope import current_review, render_site, site_blueprint
from eduscrape.files.cleaning import one_line
from eduscrape.publish.errors import PublishError
from eduscrape.publish.journal import Journal
from eduscrape.publish.wordpress.plugin import ARCHIVE

blueprint = site_blueprint("publishing")

_LONGEST_FIELD = 200


@blueprint.get("/publish")
def show(problem: RefusalError | None = None) -> str:
    publishing, site_id = workspace().publishing, current_review().site_id
    try:
        journal = Journal(publishing.output_of(site_id))
    except PublishError as error:
        raise RefusalError("storage", error.worded(language())) from None
    login = publishing.logins.get(site_id)
    return render_site(
        "publish.html",
        is_running=publishing.is_running(site_id),
        attempt=publishing.attempts.get(site_id),
        complaints=[line.removeprefix("eduscrape: ") for line in end_of_log(publishing.log_of(site_id)).splitlines()],
        record=journal.record,
        changed_pages=len({entry.route for entry in journal.record.pages if not entry.undone}),
        user=login and login.user,
        archive=ARCHIVE,
        problem=problem,
    )


@blueprint.post("/publish")
def start() -> ResponseReturnValue:
    review, form = current_review(), request.form
    if form["action"] not in get_args(Action):
        abort(400)
    login = Login(*(one_line(form[name])[:_LONGEST_FIELD] for name in Login._fields))
    words = workspace().fixer.site_words(g.check, review, language())
    try:
        workspace().publishing.start(
            review.site_id, words, cast(Action, form["action"]), login, with_standard_addresses="addresses" in form
        )
    except RefusalError as problem:
        return show(problem), 422
    return go_to(".show")


@blueprint.get("/publish/progress")
def progress() -> dict[str, Any]:
    attempt = workspace().publishing.attempts.get(current_review().site_id)
    if attempt and attempt.job.is_running:
        return attempt.job.progress | {"state": "running"}
    return {"state": "done"}


@blueprint.get("/publish/files/<path:name>")
def file(name: str) -> ResponseReturnValue:
    return send_result_file(workspace().publishing.output_of(current_review().site_id), name)
