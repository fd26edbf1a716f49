"""Repairing the end of a file that a kill or a full disk cut short, so that what is appended can be read."""

import codecs
import os
from pathlib import Path
from typing import IO

import orjson

_BLOCK = 64 * 1024


def repair_json_lines(path: Path) -> bool:
    """End the file with a whole line. Return whether a record that was cut short had to be dropped."""
    with path.open("r+b") as file:
        size = _drop_padding(file)
        start = _start_of_last_line(file, _end_without(file, size, b" \t\r\n"))
        file.seek(start)
        line = file.read()
        is_cut = _is_cut_short(line.removeprefix(codecs.BOM_UTF8))
        if is_cut:
            file.truncate(start)
        elif line and not line.endswith(b"\n"):
            file.write(b"\n")
    return is_cut


def repair_csv(path: Path) -> None:
    """Close the last cell and row. The row stays, since an editor may have saved a whole one without its line end."""
    with path.open("r+b") as file:
        _drop_padding(file)
        file.seek(0)
        quotes = 0
        last = b"\n"
        while block := file.read(_BLOCK):
            quotes += block.count(b'"')
            last = block[-1:]
        if quotes % 2:
            file.write(b'"\r\n')
        elif last != b"\n":
            file.write(b"\n" if last == b"\r" else b"\r\n")


def _is_cut_short(line: bytes) -> bool:
    try:
        orjson.loads(line)
    except ValueError:
        return line.startswith(b"{")
    return False


def _drop_padding(file: IO[bytes]) -> int:
    """Drop the NUL bytes that a power cut leaves in place of unwritten data, and return the new size."""
    return file.truncate(_end_without(file, file.seek(0, os.SEEK_END), b"\0"))


def _end_without(file: IO[bytes], end: int, trailing: bytes) -> int:
    """Return where the file would end if these bytes were stripped from before ``end``."""
    while end:
        start = file.seek(max(0, end - _BLOCK))
        kept = file.read(end - start).rstrip(trailing)
        if kept:
            return start + len(kept)
        end = start
    return 0


def _start_of_last_line(file: IO[bytes], end: int) -> int:
    while end:
        start = file.seek(max(0, end - _BLOCK))
        index = file.read(end - start).rfind(b"\n")
        if index >= 0:
            return start + index + 1
        end = start
    return 0
