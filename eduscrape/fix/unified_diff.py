"""A patch that ``git apply`` takes, made of bytes, so that any encoding and line ends survive it."""

import difflib
import re
from collections import Counter
from io import BytesIO

_NEEDS_QUOTING = re.compile(rb'[\x00-\x1f"\\]')
#: difflib's time grows with a page's lines times its changed lines. So much takes it a second or two.
_MOST_WORK = 5_000_000


def unified_diff(path: str, before: bytes, after: bytes) -> bytes:
    """Return the patch of one page. For a long page with many changes, it is one hunk that replaces every line."""
    old, new = BytesIO(before).readlines(), BytesIO(after).readlines()
    old_name, new_name = _file_name(f"a/{path}"), _file_name(f"b/{path}")
    changed_lines = (Counter(new) - Counter(old)).total()
    if changed_lines * len(old) <= _MOST_WORK:
        lines = list(difflib.diff_bytes(difflib.unified_diff, old, new, old_name, new_name))
    else:
        lines = [b"--- %s\n" % old_name, b"+++ %s\n" % new_name, b"@@ -1,%d +1,%d @@\n" % (len(old), len(new))]
        lines += [b"-" + line for line in old]
        lines += [b"+" + line for line in new]
    return b"".join(map(_with_line_end, lines))


def _with_line_end(line: bytes) -> bytes:
    return line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _file_name(path: str) -> bytes:
    """Return the name as git writes it in a patch."""
    name = path.encode(errors="surrogateescape")
    if _NEEDS_QUOTING.search(name):
        return b'"%s"' % _NEEDS_QUOTING.sub(lambda found: b"\\%03o" % ord(found[0]), name)
    return name + b"\t" if b" " in name else name
