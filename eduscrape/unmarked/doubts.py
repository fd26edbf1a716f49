"""Which unconfirmed readings keep an item from being called lacking. A person is shown the best of them."""

from collections.abc import Sequence
from math import prod

from eduscrape.catalogue.addresses import leads_home
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, is_on_home_page
from eduscrape.unmarked.candidates.links import is_blank, line_at
from eduscrape.unmarked.features import main
from eduscrape.unmarked.learned import Doubt
from eduscrape.unmarked.targets import Kind
from eduscrape.unmarked.text.sentences import is_link
from eduscrape.unmarked.weights import Reading, Weights

_FEWEST_MENU_LINKS = 5


def doubt_of(readings: Sequence[Reading], weights: Weights, *, is_silent: bool) -> Doubt | None:
    """Return an item's best unconfirmed reading, if the chance that any is right is too high to call it lacking.

    Where nothing at all was read in a section, any text that nothing explains may be what the section is about.
    """
    chance = 1 - prod(1 - reading.confidence for reading in readings)
    if chance < weights.unsure and not (is_silent and any(map(_may_be_main, readings))):
        readings = [reading for reading in readings if _may_be_own(reading)]
    if not readings:
        return None
    best = max(readings, key=lambda reading: reading.confidence)
    return Doubt(best.candidate.cell, best.confidence)


def is_furniture(cell: Cell, document: Document, template: Template) -> bool:
    """Return whether it is the page's own title, a menu, or a link to the home page or to a page that it lists."""
    line = line_at(document, cell.start)
    if line.block.heading_level == 1 and line.holds(cell):
        return True
    if not is_link(cell) or any(map(is_file_link, cell.hrefs)):
        return False
    if all(leads_home(document.absolute(href) or "", document.url) for href in cell.hrefs):
        return True
    return len(cell.hrefs) >= _FEWEST_MENU_LINKS or is_on_home_page(line, document, template)


def _may_be_own(reading: Reading) -> bool:
    """Return whether it is the page's only phone or e-mail, and merely follows another party's name."""
    candidate = reading.candidate
    return candidate.shape in ("phone", "email") and candidate.is_in_position and 0 < candidate.foreignness < 1


def _may_be_main(reading: Reading) -> bool:
    """Return False for a page's date, and for a list of people, which could not be missed: names have a shape."""
    if isinstance(reading.target, Kind) and reading.target.is_of_people:
        return False
    if reading.candidate.form == "text" and is_blank(reading.candidate.words):
        return False
    return bool(main(reading.candidate, reading.target))
