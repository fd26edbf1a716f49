"""Blueprints whose addresses start with a check, or with one of its sites. Their views find these in ``g``."""

from typing import Any

from flask import Blueprint, abort, g, url_for

from eduscrape.app.checks.check import Check
from eduscrape.app.refusal import RefusalError
from eduscrape.app.review.site_review import SiteReview
from eduscrape.app.views.pages import render, workspace
from eduscrape.crawling.sites.site import DEMOS

_SCOPE = ("check_id", "site_key")


def find_check(check_id: str) -> Check:
    return workspace().checker.checks.get(check_id) or abort(404)


def finished_check(check_id: str) -> Check:
    check = find_check(check_id)
    return check if check.ending == "done" else abort(404)


def site_blueprint(name: str, *, needs_pages: bool = True) -> Blueprint:
    """Return a blueprint whose views run one at a time, with ``g.check`` and ``g.review``."""
    blueprint = Blueprint(name, __name__, url_prefix="/checks/<check_id>/sites/<site_key>")

    @blueprint.url_value_preprocessor
    def take_scope(endpoint: str | None, values: dict[str, Any] | None) -> None:
        assert values
        g.scope = {key: values.pop(key) for key in _SCOPE}

    @blueprint.url_defaults
    def give_scope(endpoint: str, values: dict[str, Any]) -> None:
        for key, value in g.get("scope", {}).items():
            values.setdefault(key, value)

    @blueprint.before_request
    def open_review() -> None:
        g.is_locked = workspace().lock.acquire()
        g.check = finished_check(g.scope["check_id"])
        g.review = workspace().review(g.check, g.scope["site_key"]) or abort(404)
        if needs_pages and not g.review.has_pages:
            raise RefusalError("no_pages")

    @blueprint.teardown_request
    def release(error: BaseException | None) -> None:
        if g.pop("is_locked", False):
            workspace().lock.release()

    return blueprint


def current_review() -> SiteReview:
    review: SiteReview = g.review
    return review


def render_site(template: str, **context: Any) -> str:
    """Return a page about the site of the request."""
    review = current_review()
    last_step = workspace().answers.last_step(review.site_id) if review.has_pages else None
    context |= {"check": g.check, "review": review, "site": review.site, "is_demo": review.site_id in DEMOS}
    result_address = url_for("publishing.show" if review.is_wordpress else "fixes.show")
    return render(template, last_step=last_step, result_address=result_address, **context)
