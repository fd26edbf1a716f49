"""Loading stored runs from files, folders and S3 prefixes."""

from collections.abc import Callable, Iterable

from eduscrape.exceptions import InputError
from eduscrape.results.reading import RESULT_SUFFIXES, NotAResultError, read_records
from eduscrape.results.store import ResultStore
from eduscrape.storage.places import Places
from eduscrape.storage.s3 import move_keys_from_uri


def load_run(sources: Iterable[str], places: Places, remark: Callable[[str], None]) -> ResultStore:
    store = ResultStore()
    for source in map(move_keys_from_uri, sources):
        added_before = store.added
        for place in places.files_under(source, RESULT_SUFFIXES):
            added_before_file = store.added
            try:
                with places.open(place) as stream:
                    for record in read_records(stream, place, remark):
                        store.add(record)
            except NotAResultError:
                if place == source or store.added > added_before_file:
                    raise
                remark(f"{place}: not a result, so it is left out")
        if store.added == added_before:
            raise InputError(f"{source}: no section records found")
    if store.superseded:
        remark(f"records that a later one for the same site and section replaces: {store.superseded}")
    return store
