"""Loading stored runs from files, folders and S3 prefixes."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain

from eduscrape.exceptions import InputError
from eduscrape.files.json_feed import NotAResultError
from eduscrape.files.keys import without_keys
from eduscrape.files.storage import Storage, check_not_an_input
from eduscrape.results.coverage import planned_sites
from eduscrape.results.history.database import is_history
from eduscrape.results.reading import RESULT_SUFFIXES, read_records
from eduscrape.results.record import SectionRecord
from eduscrape.results.store import ResultStore


def load_run(
    sources: Iterable[str], storage: Storage, remark: Callable[[str], None], outputs: Collection[str] = ()
) -> ResultStore:
    """Refuse the run if one of ``outputs`` would replace a file that its records come from."""
    store = ResultStore()
    for source in sources:
        for location, records in result_files(source, storage, remark):
            for record in records:
                store.add(record)
            for output in outputs:
                check_not_an_input(output, [location])
        store.coverage.expect(planned_sites(source, storage))
    if store.superseded:
        remark(f"records that a later one for the same site and section replaces: {store.superseded}")
    return store


def result_files(
    source: str, storage: Storage, remark: Callable[[str], None]
) -> Iterator[tuple[str, Iterator[SectionRecord]]]:
    """Each file of a source that holds records. They must be read before the next file is asked for."""
    source, has_records = without_keys(source), False
    if is_history(source):
        raise InputError(f"{source}: a history cannot be read together with results or with another history")
    for location in storage.files_under(source, RESULT_SUFFIXES):
        with storage.open(location) as stream:
            records = read_records(stream, location, remark)
            try:
                first = next(records, None)
            except NotAResultError:
                if location == source:
                    raise
                remark(f"{location}: not a result, so it is left out")
                continue
            if first:
                has_records = True
                yield location, chain([first], records)
    if not has_records:
        raise InputError(f"{source}: no section records found")
