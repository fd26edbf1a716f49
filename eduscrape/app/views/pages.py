"""What every view needs: the workspace, the user's language, and a page or a file to answer with."""

from collections.abc import Callable
from functools import cache
from tempfile import TemporaryFile
from typing import IO, Any

from flask import Response, current_app, redirect, request, send_file, url_for
from jinja2 import ChoiceLoader, Environment, PackageLoader
from werkzeug.wrappers import Response as BaseResponse

from eduscrape.app.workspace import Workspace
from eduscrape.audit.wording import languages, messages
from eduscrape.catalogue.profiles import built_in_profiles
from eduscrape.report.html import LOADER, inline_assets, page_environment

_LOADER = ChoiceLoader([PackageLoader("eduscrape.app"), LOADER])
_STYLES = ("common.css", "site.css", "app.css")
_SCRIPTS = ("app.js", "picking.js")
_USERS_LANGUAGE = "ru"


def workspace() -> Workspace:
    found: Workspace = current_app.extensions["workspace"]
    return found


def language() -> str:
    """Return the language that the user chose, or else the browser's."""
    chosen = workspace().folder.language()
    if chosen and chosen in languages():
        return chosen
    accepted = (name.partition("-")[0].lower() for name in request.accept_languages.values())
    return next((name for name in accepted if name in languages()), _USERS_LANGUAGE)


def render(template: str, **context: Any) -> str:
    context = {"problem": None, **context, **inline_assets(_LOADER, _STYLES, _SCRIPTS)}
    return _environment(language()).get_template(template).render(context)


def go_to(endpoint: str, **values: Any) -> BaseResponse:
    return redirect(url_for(endpoint, **values), 303)


def send_written(write: Callable[[IO[bytes]], object], name: str, *, is_download: bool = True) -> Response:
    """Answer with what ``write`` puts in a temporary file, which the server closes."""
    stream = TemporaryFile()  # noqa: SIM115
    write(stream)
    stream.seek(0)
    return send_file(stream, as_attachment=is_download, download_name=name)


@cache
def _environment(lang: str) -> Environment:
    environment = page_environment(lang).overlay(loader=_LOADER)
    # A new dictionary, since an overlay shares that of the reports.
    environment.globals = environment.globals | {
        "a": messages(lang)["app"],
        "languages": languages(),
        "profiles": built_in_profiles(),
        "request": request,
        "url_for": url_for,
    }
    return environment
