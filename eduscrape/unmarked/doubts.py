"""Which unconfirmed readings keep an item from being called lacking. A person is shown the best of them."""

from collections.abc import Sequence

from eduscrape.catalogue.addresses import leads_home
from eduscrape.catalogue.model import Pair
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, is_on_home_page
from eduscrape.unmarked.candidates.links import is_blank, line_at
from eduscrape.unmarked.features import heading, main, position, resemblance, statement
from eduscrape.unmarked.learned import Doubt
from eduscrape.unmarked.targets import Kind
from eduscrape.unmarked.text.sentences import is_link
from eduscrape.unmarked.text.shapes import has_shape
from eduscrape.unmarked.weights import Reading, Weights

_FEWEST_MENU_LINKS, _FEW_LINKS = 5, 4
# A word counts for less the more items use it, and one denial often answers for several.
_LEAST_LIKENESS_OF_A_LINK, _LEAST_LIKENESS_OF_A_DENIAL = 0.5, 0.1


def doubt_of(pair: Pair, readings: Sequence[Reading], weights: Weights, *, is_silent: bool) -> Doubt | None:
    """Return an item's best unconfirmed reading, if it is too likely for the item to be called lacking.

    Its confidence is weighed by the odds that a site publishes the item: the fewer sites lack it, the likelier it is
    that we have failed to understand it. Where nothing at all was read in a section, anything that nothing explains may
    be what the section is about.
    """
    readings = [reading for reading in readings if _may_say_anything(reading)]
    is_likely = any(reading.confidence * weights.odds_of(pair) >= weights.unsure for reading in readings)
    if not is_likely and not (is_silent and any(main(reading.candidate, reading.target) for reading in readings)):
        readings = [*filter(_may_be_own, readings), *_with_a_word_of_it(readings)]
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


def _with_a_word_of_it(readings: Sequence[Reading]) -> list[Reading]:
    """Return the denials and links that have one of the item's words. Prose and a long list have them by chance."""
    links = [reading for reading in readings if reading.form == "link"]
    denials = [reading for reading in readings if reading.form == "denial"]
    found = [one for one in denials if resemblance(one.candidate, one.target) >= _LEAST_LIKENESS_OF_A_DENIAL]
    if len(links) <= _FEW_LINKS:
        found += [one for one in links if resemblance(one.candidate, one.target) >= _LEAST_LIKENESS_OF_A_LINK]
    return found


def _may_say_anything(reading: Reading) -> bool:
    """Return False for a page's date, a denial of something else, a record that is ruled out, and the like.

    A list of people could not be missed in a text that has no name, since names have a shape.
    """
    candidate, target = reading.candidate, reading.target
    if candidate.form == "denial":
        return any(feature(candidate, target) for feature in (resemblance, heading, position))
    if candidate.form == "rows" and candidate.is_ruled_out:
        return target.tag in candidate.headed or target.tag in candidate.named
    if candidate.form != "text":
        return True
    if candidate.foreignness == 1:
        return False
    is_of_people = isinstance(target, Kind) and target.is_of_people
    if is_of_people and has_shape(candidate.words, "person"):
        return True
    if is_of_people and target.tag not in candidate.resembles:
        return bool(statement(candidate, target))
    return not is_blank(candidate.words)
