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
        yield from _items(lines, name, remark)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: {error}") from None


def _items(lines: IO[bytes], name: str, remark: Callable[[str], None]) -> Iterator[tuple[str, Any]]:
    for number, raw in enumerate(lines, 1):
        line = raw.removeprefix(codecs.BOM_UTF8).rstrip(_PADDING).lstrip()
        if number == 1 and line.startswith(b"["):
            yield from _array_items(line + lines.read().rstrip(_PADDING), name)
        elif line:
            try:
                items = [orjson.loads(line)]
            except ValueError:
                items = _salvaged(line, number, lines, name, remark)
            for item in items:
                yield f"line {number}", item


def _salvaged(line: bytes, number: int, rest: IO[bytes], name: str, remark: Callable[[str], None]) -> list[Any]:
    """Return the whole records of a line that a kill damaged. Raise ``InputError`` for any other damage."""
    where = f"{name}, line {number}"
    pair = _split_appended(line)
    if pair:
        first, appended = pair
        if first is not None:
            return [first, appended]
        remark(f"{where}: a record that is cut short was left out")
        return [appended]
    if line.startswith(b"{") and not any(later.strip(_PADDING) for later in rest):
        remark(f"{where}: the last record is cut short and was left out")
        return []
    if number > 1 or b'"site_id"' in line:
        raise InputError(f"{where}: not JSON") from None
    raise NotAResultError(f"{where}: not JSON") from None


def _split_appended(line: bytes) -> tuple[Any, Any] | None:
    """Return a record with no line end, or None if it is cut short, and the whole one that was appended to it."""
    start = line.rfind(_RECORD_START)
    if start <= 0 or not line.startswith((b"{", b"\0")):
        return None
    appended = _parsed(line[start:])
    if appended is None:
        return None
    return _parsed(line[:start].rstrip(_PADDING)), appended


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
