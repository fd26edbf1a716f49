"""What the review of items and the review of tags share: a queue to walk, and a page to point at."""

from collections.abc import Sequence
from typing import Any

from flask import request

from eduscrape.app.review.judging import JudgedSection
from eduscrape.app.review.page_view import Highlight, page_view
from eduscrape.app.review.picks import Pick, cell_of
from eduscrape.app.views.pages import language
from eduscrape.audit.wording import messages
from eduscrape.layout.cells import Cell

_MOST_PICKS = 2


def page_context(section: JudgedSection, highlights: Sequence[Highlight]) -> dict[str, Any]:
    """Return what ``page.html`` needs: the page that was asked for, or else the first with a highlight."""
    documents = [page.document for page in section.pages]
    if not documents:
        return {"view": None}
    highlighted = {highlight.cell.content for highlight in highlights}
    number = request.args.get("page", -1, type=int)
    if not 0 <= number < len(documents):
        number = next((number for number, document in enumerate(documents) if document in highlighted), 0)
    picture_word = messages(language())["app"]["page"]["picture"]
    view = page_view(section.pages[number], highlights, picture_word, is_whole="whole" in request.args)
    return {"view": view, "documents": documents, "highlighted": highlighted, "page_number": number}


def picked_cells(section: JudgedSection) -> list[Cell]:
    picks = map(Pick, request.form.getlist("text")[:_MOST_PICKS], request.form.getlist("place"))
    return [cell_of(pick, section.pages) for pick in picks if pick.text.strip()]


def key_after(key: str, keys: Sequence[str]) -> str | None:
    """Return the next key of a queue, which after the last is the first. It is None if there is no other."""
    position = keys.index(key) + 1 if key in keys else 0
    return next((other for other in (*keys[position:], *keys) if other != key), None)
