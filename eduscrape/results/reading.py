"""Reading stored runs from files, folders and S3 prefixes. Each record is checked against the format."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import chain
from typing import IO, Any, cast

from pydantic import TypeAdapter, ValidationError

from eduscrape.exceptions import InputError
from eduscrape.files.json_feed import NotAResultError, read_json_items
from eduscrape.files.keys import without_keys
from eduscrape.files.storage import Storage, check_not_an_input
from eduscrape.results.coverage import planned_sites
from eduscrape.results.history.database import is_history
from eduscrape.results.record import FORMAT, SectionRecord
from eduscrape.results.store import ResultStore

RESULT_SUFFIXES = (".jsonl", ".jl", ".jsonlines", ".json", ".jsonl.gz", ".json.gz")


def load_run(
    sources: Iterable[str], storage: Storage, remark: Callable[[str], None], outputs: Collection[str] = ()
) -> ResultStore:
    """Return the run. Refuse it if one of ``outputs`` would replace a file that its records come from."""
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
    """Yield each file of a source that holds records, with its records. Read them before asking for the next file."""
    source = without_keys(source)
    has_records = False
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


def read_records(stream: IO[bytes], name: str, remark: Callable[[str], None]) -> Iterator[SectionRecord]:
    """Yield each record. A last line cut short by a kill is passed over with a remark; other damage is an error."""
    for place, data in read_json_items(stream, name, remark):
        yield _checked(data, f"{name}, {place}")


def _checked(data: Any, where: str) -> SectionRecord:
    if not isinstance(data, dict) or "format" not in data or (data["format"] == FORMAT and "section" not in data):
        raise NotAResultError(f"{where}: not a section record")
    if data["format"] != FORMAT:
        raise InputError(f"{where}: this release reads format {FORMAT}, not {data['format']!r}; upgrade eduscrape")
    try:
        _validator().validate_python(data, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{where}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    return cast(SectionRecord, data)  # The original, so that fields which a later release added are kept.


@cache
def _validator() -> TypeAdapter[SectionRecord]:
    return TypeAdapter(SectionRecord)
