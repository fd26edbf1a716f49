"""The entries of ``records`` for what was read without markup."""

from eduscrape.catalogue.model import Section
from eduscrape.extract.records import DataRow, build_records
from eduscrape.unmarked.learned import Learned


def learned_records(learned: Learned, section: Section) -> list[DataRow]:
    return list(build_records(section, "learned", learned.standalone, learned.rows))


def document_records(learned: Learned, section: Section) -> list[DataRow]:
    return list(build_records(section, "document", {}, learned.file_rows))
