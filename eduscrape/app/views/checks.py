"""The first screen, and a check from its start to its end."""

from typing import Any

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from eduscrape.app.checks.check import Check
from eduscrape.app.checks.checker import Choices
from eduscrape.app.checks.saved_pages import site_key
from eduscrape.app.jobs import end_of_log
from eduscrape.app.refusal import RefusalError
from eduscrape.app.views.pages import go_to, language, render, workspace
from eduscrape.app.views.scope import find_check
from eduscrape.audit.wording import languages
from eduscrape.catalogue.loading import load_catalogue
from eduscrape.catalogue.profiles import AUTO_PROFILE, built_in_profiles
from eduscrape.files.cleaning import one_line

blueprint = Blueprint("checks", __name__)

_LONGEST_TITLE = 100


@blueprint.get("/")
def first_screen(problem: RefusalError | None = None) -> str:
    checker = workspace().checker
    return render(
        "start.html",
        checks=[(check, checker.state_of(check)) for check in reversed(list(checker.checks.values()))],
        list_maxsize=workspace().settings.getint("LIST_MAXSIZE"),
        folder=workspace().folder.path,
        problem=problem,
    )


@blueprint.post("/language")
def choose_language() -> ResponseReturnValue:
    if request.form["lang"] not in languages():
        abort(400)
    workspace().folder.choose_language(request.form["lang"])
    return redirect(f"{request.script_root}/{one_line(request.form.get('back', '')).lstrip('/')}", 303)


@blueprint.post("/checks")
def start() -> ResponseReturnValue:
    try:
        workspace().answers.corrections()  # A mistake in the file is better explained now than by a failed check.
        check = _start_list() if "list" in request.files else _start_site()
    except RefusalError as problem:
        return first_screen(problem), 422
    return go_to(".show", check_id=check.id)


@blueprint.get("/checks/<check_id>")
def show(check_id: str) -> ResponseReturnValue:
    check = find_check(check_id)
    state = workspace().checker.state_of(check)
    if state != "done":
        return render("check.html", check=check, state=state, log=end_of_log(check.log))
    if check.address:
        return go_to("sites.overview", check_id=check.id, site_key=site_key(check.title))
    return go_to("district.overview", check_id=check.id)


@blueprint.get("/checks/<check_id>/progress")
def progress(check_id: str) -> dict[str, Any]:
    checker, check = workspace().checker, find_check(check_id)
    job = checker.jobs.get(check.id)
    known = job.progress if job else {}
    sites_done = known.get("sections", 0) // len(load_catalogue().sections)
    return known | {"state": checker.state_of(check), "sites_done": sites_done}


@blueprint.post("/checks/<check_id>/stop")
def stop(check_id: str) -> ResponseReturnValue:
    checker = workspace().checker
    checker.stop(find_check(check_id))
    return go_to(".show", check_id=check_id)


@blueprint.post("/checks/<check_id>/resume")
def resume(check_id: str) -> ResponseReturnValue:
    check = find_check(check_id)
    workspace().answers.corrections()
    if "ignore_robots" in request.form:
        check.obeys_robots = False
    workspace().checker.resume(check)
    return go_to(".show", check_id=check_id)


@blueprint.post("/checks/<check_id>/again")
def repeat_list(check_id: str) -> ResponseReturnValue:
    earlier = find_check(check_id)
    if earlier.address:
        abort(404)
    workspace().answers.corrections()
    check = workspace().checker.check_list(earlier.title, earlier.list_file.read_bytes(), _choices())
    return go_to(".show", check_id=check.id)


@blueprint.post("/checks/<check_id>/remove")
def remove(check_id: str) -> ResponseReturnValue:
    workspace().checker.remove(find_check(check_id))
    return go_to(".first_screen")


def _start_site() -> Check:
    return workspace().checker.check_site(request.form.get("address", ""), _choices())


def _start_list() -> Check:
    upload = request.files["list"]
    if not upload.filename:
        raise RefusalError("no_list")
    # The name is only shown. The file gets one of ours.
    return workspace().checker.check_list(one_line(upload.filename)[-_LONGEST_TITLE:], upload.read(), _choices())


def _choices() -> Choices:
    profile = request.form.get("profile", AUTO_PROFILE)
    if profile not in (AUTO_PROFILE, *built_in_profiles()):
        abort(400)
    return Choices(profile, "ignore_robots" not in request.form, language())
