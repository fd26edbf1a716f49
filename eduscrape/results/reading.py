"""Reading the section records of a stored run, each checked against the format."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import IO, Any, cast

from pydantic import TypeAdapter, ValidationError

from eduscrape.exceptions import InputError
from eduscrape.files.json_feed import NotAResultError, read_json_items
from eduscrape.results.record import FORMAT, SectionRecord

RESULT_SUFFIXES = (".jsonl", ".jl", ".jsonlines", ".json", ".jsonl.gz", ".json.gz")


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
