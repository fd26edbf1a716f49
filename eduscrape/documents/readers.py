"""Choosing the reader of a file. This module imports the heavy libraries, so only a worker imports it."""

from collections.abc import Callable
from pathlib import Path

from eduscrape.documents.file_tables import Attachment, LimitReachedError
from eduscrape.documents.formats import PICTURES, START_SIZE, format_of, holds_signed_content
from eduscrape.documents.inspection import FileOutcome, Inspection
from eduscrape.documents.office.docx_tables import read_docx_tables
from eduscrape.documents.office.legacy_files import inspect_ole
from eduscrape.documents.office.rtf_files import inspect_rtf
from eduscrape.documents.office.xlsx_tables import read_xlsx_tables
from eduscrape.documents.office.zip_files import inspect_zip
from eduscrape.documents.pdf.pdf_files import inspect_pdf
from eduscrape.documents.pdf.pdf_tables import read_pdf_tables

_TABLE_READERS: dict[str, Callable[[Path, Attachment], None]] = {
    "pdf": read_pdf_tables,
    "docx": read_docx_tables,
    "xlsx": read_xlsx_tables,
}
_INSPECTORS: dict[str, Callable[[Path], Inspection]] = {
    "pdf": inspect_pdf,
    "zip": inspect_zip,
    "ole": inspect_ole,
    "rtf": inspect_rtf,
}


def inspect_file(path: Path) -> Inspection:
    """Return the file's format, whether it has text, and its signature."""
    with path.open("rb") as file:
        start = file.read(START_SIZE)
    format_name = format_of(start)
    if format_name is None:
        return Inspection(FileOutcome.UNKNOWN_FORMAT)
    if format_name in PICTURES - {"djvu"}:  # DjVu may have a layer of text, which we do not read.
        return Inspection(FileOutcome.OK, format_name, False, "none")
    if format_name == "pkcs7":
        return Inspection(FileOutcome.OK, format_name, None, "embedded" if holds_signed_content(start) else "detached")
    if format_name not in _INSPECTORS:
        return Inspection(FileOutcome.OK, format_name)
    try:
        return _INSPECTORS[format_name](path)
    except MemoryError:
        return Inspection(FileOutcome.PARSER_FAILED, format_name)
    except Exception:  # Each library has its own errors for a bad file, and raises plain ones too.
        return Inspection(FileOutcome.DAMAGED, format_name)


def read_attachment(path: Path, format_name: str) -> Attachment:
    """Return the file's tables. It may be slow, and a damaged file raises whatever its library raises."""
    attachment = Attachment()
    if format_name not in _TABLE_READERS:
        return attachment
    try:
        _TABLE_READERS[format_name](path, attachment)
    except LimitReachedError:
        attachment.is_cut = True
    return attachment
