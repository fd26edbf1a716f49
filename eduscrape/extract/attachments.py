"""The rows that a linked file's tables give a section."""

from eduscrape.catalogue.model import Section
from eduscrape.extract.matching.titles import kinds_of


def may_hold_rows(section: Section) -> bool:
    """Whether the tables of the section's files are worth reading."""
    return bool(kinds_of(section))
