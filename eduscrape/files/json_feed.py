"""The items of a JSON or JSON Lines feed, gzipped or not, even one that a kill cut short."""

import codecs
import gzip
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any, cast

import orjson

from eduscrape.exceptions import InputError

# A power cut leaves NUL bytes in place of what was not yet written.
_PADDING = b" \t\r\n\0"
_RECORD_START = b'{"format":'


class NotAResultError(InputError):
    """Raised for JSON that is something other than section records."""


def read_json_items(stream: IO[bytes], name: str, remark: Callable[[str], None]) -> Iterator[tuple[str, Any]]:
    """Yield each item of a seekable stream, with its place for use in messages."""
    is_gzipped = stream.read(2) == b"\x1f\x8b"
    stream.seek(0)
    lines = cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if is_gzipped else stream
    try:
        for number, raw in enumerate(lines, 1):
            line = raw.removeprefix(codecs.BOM_UTF8).rstrip(_PADDING).lstrip()
            if number == 1 and line.startswith(b"["):
                yield from _array_items(line + lines.read().rstrip(_PADDING), name)
            elif line:
                try:
                    yield f"line {number}", orjson.loads(line)
                except ValueError:
                    if pair := _split_appended(line):
                        if pair[0] is None:
                            remark(f"{name}, line {number}: a record that is cut short was left out")
                        yield from ((f"line {number}", item) for item in pair if item is not None)
                        continue
                    if not line.startswith(b"{") or any(rest.strip(_PADDING) for rest in lines):
                        is_ours = number > 1 or b'"site_id"' in line
                        raise (InputError if is_ours else NotAResultError)(f"{name}, line {number}: not JSON") from None
                    remark(f"{name}, line {number}: the last record is cut short and was left out")
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: {error}") from None


def _split_appended(line: bytes) -> tuple[Any, Any] | None:
    """Part a line with no end from the whole record that was appended to it. The first is None if it is cut short."""
    start = line.rfind(_RECORD_START)
    if start > 0 and line.startswith((b"{", b"\0")) and (appended := _parsed(line[start:])) is not None:
        return _parsed(line[:start].rstrip(_PADDING)), appended
    return None


def _parsed(content: bytes) -> Any:
    with suppress(ValueError):
        return orjson.loads(content)
    return None


def _array_items(content: bytes, name: str) -> Iterator[tuple[str, Any]]:
    try:
        items = orjson.loads(content)
    except ValueError as error:
        raise InputError(f"{name}: not valid JSON: {error}") from None
    return ((f"record {number}", item) for number, item in enumerate(items, 1))
