"""Telling each section what the sections that it has exchanged tags with hold."""

from collections.abc import Mapping

from eduscrape.audit.migration import movable_tags, neighbours_of
from eduscrape.audit.section_pages import SectionPages
from eduscrape.catalogue.model import Catalogue, Section


def add_neighbours(site: Mapping[Section, SectionPages], catalogue: Catalogue) -> None:
    movable = {section.id: movable_tags(pages.read, catalogue) for section, pages in site.items()}
    for section, pages in site.items():
        neighbours = neighbours_of(section.id, catalogue) & movable.keys()
        pages.neighbours = {name: movable[name] for name in sorted(neighbours)}
