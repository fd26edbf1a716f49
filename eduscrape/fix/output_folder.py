"""The output folder: refused if writing it could lose anything, and replaced whole or not at all."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from eduscrape.exceptions import InputError, StorageError
from eduscrape.files.local import check_creatable, move, unique_sibling_name, without_length_limit

#: It lists the other files with their checksums, so that an untouched earlier result can be told from anything else.
MANIFEST = "fix.json"
REVIEW = "review.html"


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
    try:
        check_creatable(real / MANIFEST)
        other = _first_other_file(without_length_limit(real))
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from None
    if other:
        raise InputError(
            f"{folder} holds {other}, which fix did not write or which was edited; name a new or empty folder"
        )


def write_output_folder(folder: Path, files: Mapping[str, bytes], site: Path | None) -> None:
    check_output_folder(folder, site)  # Again, since a crawl takes time.
    real = without_length_limit(folder.resolve())
    # Inside the folder, which may be the working directory or the only place that can be written.
    draft = real / unique_sibling_name("", "part")
    backup = real / unique_sibling_name("", "bak")
    try:
        earlier = list(real.iterdir()) if real.exists() else []
        for path, body in files.items():
            file = (draft / path).resolve()
            if not file.is_relative_to(draft):
                raise StorageError(f"{path} would be outside {folder}")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(body)
        # The earlier files are moved and not deleted, since a move can be undone when a later one is refused.
        backup.mkdir()
        moves = [(entry, backup / entry.name) for entry in earlier]
        moves += [(entry, real / entry.name) for entry in draft.iterdir()]
        _move_all_or_none(moves)
        shutil.rmtree(backup, ignore_errors=True)
    except OSError as error:
        raise StorageError(f"{folder}: {error.strerror}") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):  # It stays if it holds what could not be moved back.
            backup.rmdir()


def _move_all_or_none(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            move(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            move(target, source)
        raise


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
