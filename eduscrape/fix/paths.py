"""The path under which a page is written. No address can give one that leads out of its folder."""

import re
from collections.abc import Container
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from eduscrape.files.local import not_a_device
from eduscrape.files.urls import without_www

# Those that Windows forbids too, since the folder is often unpacked there.
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\ufffd]')
_PAGE_SUFFIX = re.compile(r"\.(s?html?|php|aspx?|jsp)$", re.IGNORECASE)
_LONGEST_NAME = 100
_DEEPEST = 20


def path_of_address(url: str, site_url: str, taken: Container[str]) -> str:
    """Return ``sveden/common/index.html`` for ``/sveden/common``. ``taken`` is the paths in use, in lower case."""
    parts = urlsplit(url)
    names = [unquote(name) for name in parts.path.split("/") if name][-_DEEPEST:]
    file = "index.html"
    if names and _PAGE_SUFFIX.search(names[-1]) and not parts.path.endswith("/"):
        file = names.pop()
    host = parts.hostname or ""
    site_host = urlsplit(site_url if "://" in site_url else f"//{site_url}").hostname or ""
    if without_www(host) != without_www(site_host):
        names.insert(0, host)
    # A folder must not have the name that a page may need.
    folder = PurePosixPath(*(_safe_name(_PAGE_SUFFIX.sub(r"_\1", name)) for name in names))

    stem, _, suffix = file.rpartition(".")
    if not suffix.lower().startswith("htm"):  # What a program sent must not take that program's name.
        suffix = "html"
    if parts.query:
        stem += f"@{unquote(parts.query)}"
    return _free_path(folder, _safe_name(stem), suffix, taken)


def _free_path(folder: PurePosixPath, stem: str, suffix: str, taken: Container[str]) -> str:
    path = folder / f"{stem}.{suffix}"
    number = 1
    while str(path).lower() in taken:
        number += 1
        path = folder / f"{stem}-{number}.{suffix}"
    return str(path)


def _safe_name(name: str) -> str:
    name = _FORBIDDEN.sub("_", name)[:_LONGEST_NAME].rstrip(". ")
    if not name or name.startswith("."):
        return f"_{name}"
    return not_a_device(name)
