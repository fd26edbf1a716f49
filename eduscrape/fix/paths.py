"""The path under which a page is written. No address can give one that leads out of its folder."""

import re
from collections.abc import Container
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

# Those that Windows forbids too, since the folder is often unpacked there.
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\ufffd]')
_PAGE_SUFFIX = re.compile(r"\.(s?html?|php|aspx?|jsp)$", re.IGNORECASE)
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_NAME, _DEEPEST = 100, 20


def path_of_address(url: str, site_url: str, taken: Container[str]) -> str:
    """``/sveden/common`` gives ``sveden/common/index.html``. ``taken`` is the paths in use, in lower case."""
    parts, site = urlsplit(url), urlsplit(site_url if "://" in site_url else f"//{site_url}")
    names = [unquote(name) for name in parts.path.split("/") if name][-_DEEPEST:]
    file = names.pop() if names and _PAGE_SUFFIX.search(names[-1]) and not parts.path.endswith("/") else "index.html"
    if (parts.hostname or "").removeprefix("www.") != (site.hostname or "").removeprefix("www."):
        names.insert(0, parts.hostname or "")
    # A folder must not have the name that a page may need.
    folder = PurePosixPath(*(_safe(_PAGE_SUFFIX.sub(r"_\1", name)) for name in names))
    stem, _, suffix = file.rpartition(".")
    if not suffix.lower().startswith("htm"):  # What a program sent must not take that program's name.
        suffix = "html"
    stem = _safe(f"{stem}@{unquote(parts.query)}" if parts.query else stem)
    path, number = folder / f"{stem}.{suffix}", 1
    while str(path).lower() in taken:
        number += 1
        path = folder / f"{stem}-{number}.{suffix}"
    return str(path)


def _safe(name: str) -> str:
    name = _FORBIDDEN.sub("_", name)[:_LONGEST_NAME].rstrip(". ")
    return f"_{name}" if not name or name.startswith(".") or _RESERVED.match(name) else name
