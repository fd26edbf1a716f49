"""The output folder: refused if writing it could lose anything, and replaced whole or not at all."""

import json
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from eduscrape.exceptions import InputError, StorageError
from eduscrape.files.local import unique_sibling_name

#: It lists the other files with their checksums, so that an untouched earlier result can be told from anything else.
MANIFEST = "fix.json"


def check_output_folder(folder: Path, site: Path | None) -> None:
    """Raise ``InputError`` if writing the folder could lose anything."""
    real = folder.resolve()
    if site and real.is_relative_to(site.resolve()):
        raise InputError(f"{folder} is or lies in the site itself, which fix never writes to; name a folder outside it")
    if site and site.resolve().is_relative_to(real):
        raise InputError(f"{folder} holds the site itself; name a new or empty folder")
    if real.exists() and not real.is_dir():
        raise InputError(f"{folder} is a file; name a new or empty folder")
    for parent in real.parents:
        if parent.exists() and not parent.is_dir():
            raise InputError(f"{folder} cannot be made, since {parent} is a file")
    if other := _first_other_file(real):
        raise InputError(
            f"{folder} holds {other}, which fix did not write or which was edited; name a new or empty folder"
        )


def write_output_folder(folder: Path, files: Mapping[str, bytes], site: Path | None) -> None:
    check_output_folder(folder, site)  # Again, since a crawl takes time.
    real = folder.resolve()
    # Inside the folder, which may be the working directory or the only place that can be written.
    draft = real / unique_sibling_name("", "part")
    try:
        earlier = list(real.iterdir()) if real.exists() else []
        for path, body in files.items():
            file = (draft / path).resolve()
            if not file.is_relative_to(draft):
                raise StorageError(f"{path} would be outside {folder}")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(body)
        for entry in earlier:
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        for entry in list(draft.iterdir()):
            entry.rename(real / entry.name)
    except OSError as error:
        raise StorageError(f"{folder}: {error.strerror}") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _first_other_file(folder: Path) -> str | None:
    """Return the path of a file that is not as an earlier run of ``fix`` wrote it, if there is one."""
    if not folder.exists():
        return None
    ours = _checksums(folder / MANIFEST)
    for file in folder.rglob("*"):
        path = file.relative_to(folder).as_posix()
        if file.is_symlink():
            return path
        if file.is_dir() or (path == MANIFEST and ours):
            continue
        if path not in ours or ours[path] != sha256(file.read_bytes()).hexdigest():
            return path
    return None


def _checksums(manifest: Path) -> dict[str, str]:
    try:
        files = json.loads(manifest.read_bytes())["files"]
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    return files if isinstance(files, dict) else {}
