"""Files as Windows has them: held open by another program, on a drive that is not there, or deep down."""

import errno
import json
import tempfile
from hashlib import sha256
from itertools import count
from pathlib import Path, PureWindowsPath

import pytest

from eduscrape.crawling.options.run_options import slug
from eduscrape.exceptions import InputError, StorageError
from eduscrape.files import local
from eduscrape.files.storage import Storage
from eduscrape.fix.output_folder import check_output_folder, write_output_folder
from eduscrape.report.names import file_name


def in_use():
    error = PermissionError(errno.EACCES, "It is being used by another process")
    error.winerror = 32
    return error


@pytest.fixture
def refuse_moves(monkeypatch):
    """Make the moves with these numbers fail as they do for an open file."""
    replace = Path.replace
    monkeypatch.setattr(local.time, "sleep", lambda seconds: None)

    def refuse(refused):
        numbers = count()

        def replace_unless_refused(source, target):
            if next(numbers) in refused:
                raise in_use()
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", replace_unless_refused)

    return refuse


def result(text):
    files = {"review.html": text, "site/a/index.html": text, f"{text.decode()}.txt": text}
    checksums = {path: sha256(body).hexdigest() for path, body in files.items()}
    return files | {"fix.json": json.dumps({"files": checksums}).encode()}


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_file_that_is_open_for_a_moment_is_still_replaced(tmp_path, refuse_moves):
    (tmp_path / "r.json").write_bytes(b"old")
    refuse_moves({0, 1})
    Storage({}).write(str(tmp_path / "r.json"), b"new")
    assert contents(tmp_path) == {"r.json": b"new"}


@pytest.mark.parametrize("step", range(8))
def test_a_locked_file_leaves_the_earlier_result_of_fix_whole(tmp_path, refuse_moves, step):
    write_output_folder(tmp_path, result(b"old"), None)
    refuse_moves(range(step, step + 1 + len(local._SECONDS_BEFORE_RETRIES)))
    with pytest.raises(StorageError, match="another process"):
        write_output_folder(tmp_path, result(b"new"), None)
    assert (contents(tmp_path), len(list(tmp_path.iterdir()))) == (result(b"old"), 4)

    write_output_folder(tmp_path, result(b"new"), None)
    assert (contents(tmp_path), len(list(tmp_path.iterdir()))) == (result(b"new"), 4)


def test_a_file_that_may_not_even_be_read_is_refused_before_the_crawl(tmp_path, monkeypatch):
    def read_bytes(path):
        if path.name == "review.html":
            raise in_use()
        return result(b"old")[path.relative_to(local.without_length_limit(tmp_path)).as_posix()]

    write_output_folder(tmp_path, result(b"old"), None)
    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    with pytest.raises(InputError, match=r"cannot be written: .* another process"):
        check_output_folder(tmp_path, None)


@pytest.mark.parametrize(
    "check", [lambda path: Storage({}).check_writable(str(path)), lambda path: check_output_folder(path, None)]
)
def test_a_missing_drive_is_refused(tmp_path, monkeypatch, check):
    monkeypatch.setattr(Path, "exists", lambda path: False)
    with pytest.raises(InputError, match="cannot be written: No such drive"):
        check(tmp_path / "result")


@pytest.mark.parametrize(
    "create",
    [
        lambda folder: local.check_creatable(folder / "r.json"),
        lambda folder: local.create_private_file(folder, "r.json"),
    ],
)
def test_a_folder_without_write_rights_is_tried_once(tmp_path, monkeypatch, create):
    tries = []

    def refuse(path, *arguments):
        tries.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "TMP_MAX", 3)
        patch.setattr(local.os, "name", "nt")  # So that tempfile, if it were used, would try again.
        patch.setattr(local.os, "open", refuse)
        with pytest.raises(PermissionError):
            create(tmp_path)
    assert len(tries) == 1


def test_no_site_gets_the_name_of_a_device():
    assert [slug(site) for site in ("aux.example", "NUL", "auxin.example")] == ["_aux.example", "_NUL", "auxin.example"]
    assert file_name("com1.example", ".html").startswith("_com1.example-")


def test_a_temporary_file_has_a_name_that_windows_allows(tmp_path):
    assert local.create_private_file(tmp_path, 'итог?"10:30".jsonl').name.endswith("-итог__10_30_.jsonl")


@pytest.mark.parametrize(
    ("path", "extended"),
    [(r"C:\a b", r"\\?\C:\a b"), (r"\\server\share\a", r"\\?\UNC\server\share\a"), (r"\\?\C:\a", r"\\?\C:\a")],
)
def test_the_form_of_a_path_that_may_be_long(path, extended):
    assert local.extended_form(PureWindowsPath(path)) == extended
