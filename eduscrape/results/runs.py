"""Loading stored runs from files, folders and S3 prefixes."""

from collections.abc import Callable, Collection, Iterable

from eduscrape.exceptions import InputError
from eduscrape.files.json_feed import NotAResultError
from eduscrape.files.keys import without_keys
from eduscrape.files.storage import Storage, check_not_an_input
from eduscrape.results.reading import RESULT_SUFFIXES, read_records
from eduscrape.results.store import ResultStore


def load_run(
    sources: Iterable[str], storage: Storage, remark: Callable[[str], None], outputs: Collection[str] = ()
) -> ResultStore:
    """Refuse the run if one of ``outputs`` would replace a file that its records come from."""
    store = ResultStore()
    for source in map(without_keys, sources):
        added_before = store.added
        for location in storage.files_under(source, RESULT_SUFFIXES):
            added_before_file = store.added
            try:
                with storage.open(location) as stream:
                    for record in read_records(stream, location, remark):
                        store.add(record)
            except NotAResultError:
                if location == source or store.added > added_before_file:
                    raise
                remark(f"{location}: not a result, so it is left out")
            if store.added > added_before_file:
                for output in outputs:
                    check_not_an_input(output, [location])
        if store.added == added_before:
            raise InputError(f"{source}: no section records found")
    if store.superseded:
        remark(f"records that a later one for the same site and section replaces: {store.superseded}")
    return store
