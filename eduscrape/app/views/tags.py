"""The review of the tags that ``fix`` would write."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flask import abort, request
from flask.typing import ResponseReturnValue

from eduscrape.app.refusal import RefusalError
from eduscrape.app.review import verdicts
from eduscrape.app.review.judging import JudgedSection
from eduscrape.app.review.page_view import Highlight
from eduscrape.app.review.questions import question_key
from eduscrape.app.views.pages import go_to, language, workspace
from eduscrape.app.views.scope import current_review, render_site, site_blueprint
from eduscrape.app.views.showing import key_after, page_context, picked_cells
from eduscrape.catalogue.model import Entry
from eduscrape.fix.placement import Marking

blueprint = site_blueprint("tags")


class ProposedTag(NamedTuple):
    """A stand-alone tag, or a row tag with its fields, in all the places where it would be written."""

    section: JudgedSection
    entry: Entry

    @property
    def key(self) -> str:
        return question_key(self.section.item.section.id, self.entry.pair)

    @property
    def markings(self) -> list[Marking]:
        return self.section.markings[self.entry]

    @property
    def is_accepted(self) -> bool:
        """False for a list that was only taught, since nobody has seen the rows that were found by its examples."""
        own = [one for one in self.section.item.corrections if one.pair == self.entry.pair and not one.is_shared]
        return any(one.verdict == "published" and one.values for one in own)


@blueprint.get("/tags")
def show(problem: RefusalError | None = None) -> str:
    tags = list(_proposed_tags())
    waiting = [tag for tag in tags if not tag.is_accepted]
    tag = _asked(tags) or next(iter(waiting), None)
    if tag is None:
        return render_site("no_tags.html", tags=tags)
    return render_site(
        "tag.html",
        tag=tag,
        tags=tags,
        waiting=len(waiting),
        following=_next_waiting(tag, tags),
        problem=problem,
        **page_context(tag.section, list(_highlights(tag.markings))),
    )


@blueprint.post("/tags")
def answer() -> ResponseReturnValue:
    tags = list(_proposed_tags())
    tag, answer = _asked(tags), request.form["answer"]
    if tag is None:
        return go_to(".show")
    try:
        if answer == "accept":
            workspace().answer(current_review(), [verdicts.accepted(tag.entry, tag.section)])
        else:
            _reject(_chosen_markings(tag, answer), tag.section)
    except RefusalError as problem:
        return show(problem), 422
    if answer in ("reject_value", "reject_row"):  # The rest of its places are still to be judged.
        return go_to(".show", item=tag.key, page=request.args.get("page"))
    return go_to(".show", item=_next_waiting(tag, tags))


def _proposed_tags() -> Iterator[ProposedTag]:
    review = current_review()
    for record in review.site.records:
        if record["url"]:
            section = review.section(record["section"])
            yield from (ProposedTag(section, entry) for entry in section.markings)


def _asked(tags: Sequence[ProposedTag]) -> ProposedTag | None:
    return next((tag for tag in tags if tag.key == request.args.get("item")), None)


def _next_waiting(tag: ProposedTag, tags: Sequence[ProposedTag]) -> str | None:
    """Return the key of the next tag that has not been accepted."""
    return key_after(tag.key, [one.key for one in tags if one is tag or not one.is_accepted])


def _chosen_markings(tag: ProposedTag, answer: str) -> list[Marking]:
    if answer == "reject":
        return tag.markings
    if answer not in ("reject_value", "reject_row"):
        abort(400)
    cells = picked_cells(tag.section)
    if not cells:
        raise RefusalError("nothing_picked")
    return [verdicts.marking_at(cells[0], tag.markings, as_row=answer == "reject_row")]


def _reject(markings: Sequence[Marking], section: JudgedSection) -> None:
    rejected = set(map(_place_of, markings))

    def are_gone(tried: JudgedSection) -> bool:
        kept = [marking for own in tried.markings.values() for marking in own]
        return rejected.isdisjoint(_place_of(one) for marking in kept for one in (marking, *marking.fields))

    workspace().answer(current_review(), [verdicts.rejected(markings, section)], are_gone)


def _place_of(marking: Marking) -> tuple[object, ...]:
    return marking.entry, marking.cell.content, marking.cell.start, marking.cell.end


def _highlights(markings: Sequence[Marking]) -> Iterator[Highlight]:
    lang = language()
    for marking in markings:
        yield Highlight(marking.cell, None if marking.fields else "")
        for field in marking.fields:
            yield Highlight(field.cell, field.entry.label[lang])
