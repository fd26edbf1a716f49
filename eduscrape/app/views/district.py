"""A finished check as a whole: its ranking, its changes, its workbook and its letters."""

from collections import Counter
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from eduscrape.app.checks.saved_pages import site_key
from eduscrape.app.refusal import RefusalError
from eduscrape.app.views.pages import go_to, language, render, send_written, workspace
from eduscrape.app.views.scope import finished_check
from eduscrape.exceptions import InputError
from eduscrape.report.changes.html import HtmlChanges
from eduscrape.report.changes.writer import Totals
from eduscrape.report.html import write_html
from eduscrape.report.letters.content import NO_LETTER_CAUSES, letters_of
from eduscrape.report.letters.default_template import default_template
from eduscrape.report.letters.template import TEMPLATE_MAXSIZE, LetterTemplate
from eduscrape.report.workbook import write_workbook
from eduscrape.results.diff import diff_site
from eduscrape.results.run import Run
from eduscrape.results.summary import RunTotals

blueprint = Blueprint("district", __name__, url_prefix="/checks/<check_id>")


@blueprint.get("/summary")
def overview(check_id: str) -> str:
    check = finished_check(check_id)
    with workspace().current_run(check) as run:
        totals = RunTotals(run.sites())
        site_ids = run.site_ids()
        has_past = any(run.points(site_id)[1:] for site_id in site_ids)
    only_site = site_key(site_ids[0]) if len(site_ids) == 1 else None
    return render("district.html", check=check, totals=totals, has_past=has_past, only_site=only_site)


@blueprint.get("/ranking")
def ranking(check_id: str) -> ResponseReturnValue:
    is_download = "download" in request.args
    pages_folder = None if is_download else "pages"
    with workspace().current_run(finished_check(check_id)) as run:
        return send_written(
            lambda stream: write_html(run, stream, language(), pages_folder), "ranking.html", is_download=is_download
        )


@blueprint.get("/pages/<key>.html")
def site_of_ranking(check_id: str, key: str) -> ResponseReturnValue:
    return go_to("sites.overview", check_id=check_id, site_key=key)


@blueprint.get("/changes")
def changes(check_id: str) -> ResponseReturnValue:
    with workspace().current_run(finished_check(check_id)) as run:
        return send_written(lambda stream: _write_changes(run, stream), "changes.html", is_download=False)


@blueprint.get("/workbook")
def workbook(check_id: str) -> ResponseReturnValue:
    check = finished_check(check_id)
    with workspace().current_run(check) as run:
        return send_written(lambda stream: write_workbook(run, stream, language()), f"eduscrape-{run.day}.xlsx")


@blueprint.get("/letters")
def letters(check_id: str, problem: RefusalError | None = None) -> str:
    check, counts = finished_check(check_id), Counter[str]()
    with workspace().current_run(check) as run:
        addressees = [(letter.name, letter.site) for _, letter in letters_of(run, counts)]
    return render(
        "letters.html",
        check=check,
        addressees=addressees,
        left_out={cause: counts[cause] for cause in NO_LETTER_CAUSES if counts[cause]},
        template_maxsize=TEMPLATE_MAXSIZE,
        problem=problem,
    )


@blueprint.post("/letters")
def download_letters(check_id: str) -> ResponseReturnValue:
    request.max_content_length = TEMPLATE_MAXSIZE
    upload = request.files.get("template")
    with workspace().current_run(finished_check(check_id)) as run:
        try:
            template = LetterTemplate(upload.read() if upload else default_template(), "DOCX")
            return send_written(lambda stream: _write_letters(run, template, stream), f"letters-{run.day}.zip")
        except InputError as error:
            return letters(check_id, RefusalError("bad_template", error)), 422


@blueprint.get("/letter-template")
def letter_template(check_id: str) -> ResponseReturnValue:
    return send_written(lambda stream: stream.write(default_template()), "template.docx")


def _write_changes(run: Run, stream: IO[bytes]) -> None:
    """Write the changes of the run's own sites. The run before it may have been of quite another list."""
    totals, writer = Totals(run.shortfall, None), HtmlChanges(stream, language())
    for site in run.sites(with_data=True):
        change = diff_site(run.baseline(site.first["site_id"], with_data=True), site)
        totals.add(change)
        writer.add(change)
    writer.finish(totals)


def _write_letters(run: Run, template: LetterTemplate, stream: IO[bytes]) -> None:
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, letter in letters_of(run, Counter()):
            archive.writestr(name, template.fill(letter))
