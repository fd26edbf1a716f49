"""The places that may give an item. They get no tag, and a person is asked about them."""

from eduscrape.audit.examples import shortened
from eduscrape.audit.published import published_entries
from eduscrape.fix.change_list import LISTED_TEXT, Skipped
from eduscrape.fix.site_pages import CheckedSection


def unsure_places(checked: CheckedSection) -> list[Skipped]:
    """Return the best candidate for each item that is due, and that the checklist calls unsure for want of a better."""
    if not checked.pages.read or not checked.learned.unsure:
        return []
    places = []
    for entry, said in published_entries(checked.context(), checked.learned, {}).items():
        doubt = checked.learned.unsure.get(entry.pair)
        if doubt is None or said.reason != "unsure" or said.place is not doubt.cell:
            continue
        place = Skipped(
            path=checked.files[doubt.cell.content.url].path,
            line=doubt.cell.line,
            reason="unsure",
            tag=entry.tag,
            parent=entry.parent,
            text=shortened(doubt.cell.text, LISTED_TEXT),
            section=checked.section.id,
            html=checked.sample(entry.pair),
        )
        places.append(place)
    return places
