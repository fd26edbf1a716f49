"""The site's pages with their tags: making them, and handing them over."""

from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import orjson
from flask import abort, g, send_from_directory
from flask.typing import ResponseReturnValue

from eduscrape.app.fixing import log_of, output_of
from eduscrape.app.jobs import end_of_log
from eduscrape.app.views.pages import go_to, language, send_written, workspace
from eduscrape.app.views.scope import current_review, render_site, site_blueprint
from eduscrape.files.local import without_length_limit
from eduscrape.fix.output_folder import MANIFEST, REVIEW

blueprint = site_blueprint("fixes")


@blueprint.get("/fix")
def show() -> str:
    review = current_review()
    state = workspace().fixer.state_of(review)
    summary = orjson.loads((output_of(review) / MANIFEST).read_bytes()) if state == "done" else None
    return render_site("fix.html", state=state, summary=summary, log=end_of_log(log_of(review)))


@blueprint.post("/fix")
def start() -> ResponseReturnValue:
    workspace().fixer.start(g.check, current_review(), language())
    return go_to(".show")


@blueprint.get("/fix/progress")
def progress() -> dict[str, Any]:
    fixer, review = workspace().fixer, current_review()
    job = fixer.jobs.get(review.folder)
    return (job.progress if job else {}) | {"state": fixer.state_of(review)}


@blueprint.post("/fix/stop")
def stop() -> ResponseReturnValue:
    if job := workspace().fixer.jobs.get(current_review().folder):
        job.stop()
    return go_to(".show")


@blueprint.get("/fix/files/<path:name>")
def file(name: str) -> ResponseReturnValue:
    return send_result_file(_current_output(), name)


@blueprint.get("/fix/archive")
def archive() -> ResponseReturnValue:
    folder = without_length_limit(_current_output())
    return send_written(lambda stream: _write_archive(folder, stream), f"fixed-{g.scope['site_key']}.zip")


def send_result_file(folder: Path, name: str) -> ResponseReturnValue:
    """Answer with our review as a page. Any other file holds the site's own code, so it is only to be saved."""
    if name == REVIEW:
        return send_from_directory(folder, name)
    return send_from_directory(folder, name, as_attachment=True, mimetype="application/octet-stream")


def _current_output() -> Path:
    """Return the result's folder, unless it may hold a tag that has been rejected since."""
    review = current_review()
    return output_of(review) if workspace().fixer.state_of(review) == "done" else abort(404)


def _write_archive(folder: Path, stream: IO[bytes]) -> None:
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                archive.write(path, path.relative_to(folder))
