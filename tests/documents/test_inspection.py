"""Format, text and signature of files that real tools made: see tests/fixtures/documents/make.py."""

import io
import random
import zipfile

import pytest
from pyhanko.pdf_utils.crypt.permissions import StandardPermissions
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.pdf_utils.writer import copy_into_new_writer

from eduscrape.documents.formats import format_of
from eduscrape.documents.inspection import Inspection
from eduscrape.documents.own_text import has_stamp
from eduscrape.documents.readers import inspect_file
from tests.support.documents import FILES, content, zip_bomb

READ = {
    (True, "none"): "text.pdf text.docx text.xlsx text.doc text.xls text.odt text.ods text.rtf prose.pdf restricted.pdf "
    "empty-field.pdf time-stamp.pdf scan-recognised.pdf scanned-title.pdf",
    (True, "stamp"): "text-stamp.pdf text-stamp.doc text-stamp.rtf footer-stamp.docx footer-stamp.odt",
    (True, "embedded"): "signed.pdf signed-gost.pdf signed.docx signed.xlsx signed.odt",
    (False, "none"): "scan.pdf scan.png scan.docx scan.doc scan.odt scan-watermark.pdf scan-picture-stamp.pdf",
    (False, "stamp"): "scan-stamp.pdf scan-long-stamp.pdf scan-annotation.pdf scan-stamp-sheet.pdf small-scan-stamp.pdf "
    "curves-stamp.pdf scan-stamp.docx",
    (False, "embedded"): "scan-signed.pdf",
}  # fmt: skip
EXPECTED = {name: ("ok", name.rpartition(".")[2], *found) for found, names in READ.items() for name in names.split()}
EXPECTED |= {f"locked.{suffix}": ("encrypted", suffix, None, None) for suffix in ("pdf", "doc", "xls", "odt")}
EXPECTED |= {
    "locked.docx": ("encrypted", "ole", None, None),
    "detached.sig": ("ok", "pkcs7", None, "detached"),
    "armoured.sig": ("ok", "pkcs7", None, "detached"),
    "attached.sig": ("ok", "pkcs7", None, "embedded"),
}
EXPECTED = {name: Inspection(*found) for name, found in EXPECTED.items()}


@pytest.fixture
def inspect(tmp_path):
    """The file has no name that could tell its format."""

    def inspected(body):
        (tmp_path / "file").write_bytes(body)
        return inspect_file(tmp_path / "file")

    return inspected


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.glob("*.*") if path.suffix != ".py"))
def test_each_kind_of_file(inspect, name):
    assert inspect(content(name)) == EXPECTED[name]


@pytest.mark.parametrize(
    "name", ["signed.pdf", "text-stamp.pdf", "signed.docx", "text-stamp.doc", "text-stamp.rtf", "text.xls"]
)
def test_a_file_that_is_cut_short_is_never_taken_for_a_scan_or_for_unsigned(inspect, name):
    whole = content(name)
    for size in random.Random(1).sample(range(100, len(whole) - 100), 40):
        found = inspect(whole[:size])
        assert found == EXPECTED[name] or (found.outcome, found.has_text, found.signature) == ("damaged", None, None), (
            size
        )


def test_what_a_script_prints_round_a_pdf_is_forgiven(inspect):
    assert inspect(b"<br><b>Warning</b>\n" + content("signed.pdf") + b"<html></html>") == EXPECTED["signed.pdf"]


@pytest.mark.parametrize(("forbidden", "expected"), [
    (StandardPermissions.ALLOW_CONTENT_EXTRACTION, True),
    (StandardPermissions.ALLOW_PRINTING | StandardPermissions.ALLOW_MODIFICATION_GENERIC, False),
])  # fmt: skip
def test_a_ban_on_copying_is_told_from_other_restrictions(inspect, forbidden, expected):
    writer = copy_into_new_writer(PdfFileReader(io.BytesIO(content("text.pdf"))))
    writer.encrypt("owner", "", perms=StandardPermissions.allow_everything() & ~forbidden)
    writer.write(restricted := io.BytesIO())
    assert inspect(restricted.getvalue()) == Inspection("ok", "pdf", True, "none", forbids_copying=expected)


def test_archives(inspect, tmp_path):
    for names, signature in [(["text.pdf"], None), (["text.pdf", "detached.sig"], "detached")]:
        with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
            for name in names:
                archive.write(FILES / name, name)
        assert inspect_file(tmp_path / "a.zip") == Inspection("ok", "zip", None, signature)
    assert inspect(zip_bomb()) == Inspection("zip_bomb", "docx")


@pytest.mark.parametrize(("start", "expected"), [
    (b"\xef\xbb\xbf\n<!DOCTYPE html><title>404</title>", "html"),
    (b"<?xml version='1.0'?><html xmlns='x'>", "html"),
    (b"<html><body>A file starts with %PDF-1.4</body></html>", "html"),
    (b"<?xml version='1.0'?><data/>", None),
    (b"Rar!\x1a\x07\x01\x00", "rar"),
    (b"", None),
])  # fmt: skip
def test_formats_that_are_not_opened(start, expected):
    assert format_of(start) == expected


@pytest.mark.parametrize(("text", "expected"), [
    ("Документ подписан простой электронной подписью", True),
    ("ДОКУМЕНТ ПОДПИСАН\nУСИЛЕННОЙ КВАЛИФИЦИРОВАННОЙ\nЭЛЕКТРОННОЙ ПОДПИСЬЮ", True),
    ("Подписано цифровой подписью: Примерова А. П.", True),
    ("Документ подписан электронной подписью, владелец: Примерова А. П.", True),
    ("Сертификат 01 d9 a2 b3 c4 d5 e6 f7 08 19\nВладелец Примерова А. П.", True),
    ("МБОУ СОШ № 5, Примерова Анна Петровна, ДИРЕКТОР\n01.03.26 12:00 (MSK) Сертификат 4A1F00C2B7D9E8A1B2C3D4E5F6A7B8C9", True),
    ("МБОУ СОШ № 5, Примерова Анна Петровна, директор\n01.03.2026 12:00 (MSK), Простая подпись", True),
    ("На копии ставится отметка «Документ подписан электронной подписью».", False),
    ("Заявление может быть подписано электронной подписью заявителя.", False),
    ("Документ, подписанный электронной подписью, равнозначен бумажному.", False),
    ("Положение об использовании электронной подписи", False),
])  # fmt: skip
def test_a_stamp_is_told_from_prose(text, expected):
    assert has_stamp(text) == expected
