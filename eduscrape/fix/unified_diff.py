"""A patch that ``git apply`` takes, made of bytes, so that any encoding and line ends survive it."""

import re
from collections.abc import Iterator

_CONTEXT = 3
_LINE = re.compile(rb"[^\n]*\n|[^\n]+")
_NEEDS_QUOTING = re.compile(rb'[\x00-\x1f"\\]')


def unified_diff(path: str, before: bytes, after: bytes) -> bytes:
    old, new = _LINE.findall(before), _LINE.findall(after)
    lines = [b"--- %s\n" % _name("a", path), b"+++ %s\n" % _name("b", path)]
    # Tags are added within lines, so lines pair off, and difflib's search would only cost quadratic time.
    hunks = _hunks(old, new) if len(old) == len(new) else [(0, max(len(old), len(new)))]
    for start, end in hunks:
        sizes = len(old[start:end]), len(new[start:end])
        lines.append(b"@@ -%d,%d +%d,%d @@\n" % (start + 1, sizes[0], start + 1, sizes[1]))
        lines += _paired(old[start:end], new[start:end])
    return b"".join(lines)


def _hunks(old: list[bytes], new: list[bytes]) -> list[tuple[int, int]]:
    hunks: list[tuple[int, int]] = []
    for index in (index for index, line in enumerate(old) if line != new[index]):
        start, end = max(0, index - _CONTEXT), index + 1 + _CONTEXT
        hunks.append((hunks.pop()[0] if hunks and start <= hunks[-1][1] else start, end))
    return hunks


def _paired(old: list[bytes], new: list[bytes]) -> Iterator[bytes]:
    added: list[bytes] = []
    for index in range(max(len(old), len(new))):
        before, after = old[index : index + 1], new[index : index + 1]
        if before == after:
            yield from (*added, _line(b" ", before[0]))
            added = []
        else:
            yield from (_line(b"-", line) for line in before)
            added += (_line(b"+", line) for line in after)
    yield from added


def _line(sign: bytes, line: bytes) -> bytes:
    return sign + line if line.endswith(b"\n") else sign + line + b"\n\\ No newline at end of file\n"


def _name(side: str, path: str) -> bytes:
    name = f"{side}/{path}".encode(errors="surrogateescape")
    if _NEEDS_QUOTING.search(name):
        return b'"%s"' % _NEEDS_QUOTING.sub(lambda found: b"\\%03o" % found[0][0], name)
    return name + b"\t" * (b" " in name)
