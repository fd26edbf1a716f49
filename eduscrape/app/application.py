"""The Flask application: its addresses, its headers, and how it explains an error."""

import logging

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from eduscrape.app.refusal import RefusalError
from eduscrape.app.views import checks, district, fixes, publishing, questions, sites, tags
from eduscrape.app.views.pages import render
from eduscrape.app.workspace import Workspace
from eduscrape.exceptions import EduscrapeError

logger = logging.getLogger(__name__)

# What a form adds to the file that it carries.
_FORM_OVERHEAD = 16 * 1024
_HEADERS = {
    # Each page says in its own policy which script it runs, so that a saved report keeps it.
    "Content-Security-Policy": "frame-ancestors 'none'; form-action 'self'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_application(workspace: Workspace) -> Flask:
    application = Flask(__name__, static_folder=None)
    application.config["MAX_CONTENT_LENGTH"] = workspace.settings.getint("LIST_MAXSIZE") + _FORM_OVERHEAD
    application.extensions["workspace"] = workspace
    for views in (checks, district, sites, questions, tags, fixes, publishing):
        application.register_blueprint(views.blueprint)
    application.after_request(_add_headers)
    application.register_error_handler(Exception, _explain)
    return application


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _explain(error: Exception) -> tuple[str, int]:
    if isinstance(error, RefusalError):
        problem, status = error, 422
    elif isinstance(error, RequestEntityTooLarge):
        problem, status = RefusalError("too_large", megabytes=(request.max_content_length or 0) >> 20), 413
    elif isinstance(error, HTTPException):
        problem, status = RefusalError("no_such_page"), error.code or 400
    elif isinstance(error, EduscrapeError | OSError):
        problem, status = RefusalError("storage", error), 500
    else:
        logger.exception("Failed to answer %s", request.path)
        problem, status = RefusalError("internal_error", repr(error)), 500
    return render("problem.html", problem=problem), status
