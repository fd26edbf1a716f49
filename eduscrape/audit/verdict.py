"""The verdict on one item, and its evidence."""

from dataclasses import dataclass

from eduscrape.audit.examples import shortened
from eduscrape.audit.record_parts import Evidence, Example, ItemState, Reason
from eduscrape.layout.cells import Block, Cell
from eduscrape.unmarked.learned import Decision

_LONGEST_EVIDENCE = 300
_LACKS = ("nothing", "no_section", "dead_link", "cannot_be_absent", "elsewhere")


@dataclass(frozen=True)
class Published:
    #: From 0 to 1, or None if we cannot tell.
    share: float | None
    state: ItemState
    reason: Reason | None = None
    #: Where it is said without markup, or what stands in its place.
    place: Cell | Example | None = None
    #: For what was read without markup, the chance that the place is the item.
    confidence: float | None = None
    #: What a person has decided about the item, if that still holds.
    decision: Decision | None = None

    @staticmethod
    def not_confirmed(reason: Reason, place: Cell | Example | None = None) -> "Published":
        if reason in _LACKS:
            return Published(0.0, "not_found", reason, place)
        return Published(None, "unknown", reason, place)


def evidence_of(place: Cell | Example) -> Evidence:
    if not isinstance(place, Cell):
        return {"url": place["url"], "line": place["line"], "text": place["snippet"] or ""}
    text = place.text
    if not text and isinstance(place, Block):  # A picture or a frame.
        text = place.attributes.get("src") or place.attributes.get("data") or ""
    return {
        "url": place.content.url,
        "line": place.line,
        "text": shortened(text, _LONGEST_EVIDENCE),
        **place.file_place,
    }
