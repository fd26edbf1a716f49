"""From a file to its format, text and signature. It imports the heavy libraries, so only a worker imports it."""

from collections.abc import Callable
from pathlib import Path

from eduscrape.audit.outcomes import Outcome
from eduscrape.documents.formats import PICTURES, START_SIZE, format_of, holds_signed_content
from eduscrape.documents.legacy_files import inspect_ole
from eduscrape.documents.pdf_files import inspect_pdf
from eduscrape.documents.result import Inspection
from eduscrape.documents.rtf_files import inspect_rtf
from eduscrape.documents.zip_files import inspect_zip

_READERS: dict[str, Callable[[Path], Inspection]] = {
    "pdf": inspect_pdf,
    "zip": inspect_zip,
    "ole": inspect_ole,
    "rtf": inspect_rtf,
}


def inspect_file(path: Path) -> Inspection:
    with path.open("rb") as file:
        start = file.read(START_SIZE)
    format_name = format_of(start)
    if format_name is None:
        return Inspection(Outcome.UNKNOWN_FORMAT)
    if format_name in PICTURES - {"djvu"}:  # DjVu may have a layer of text, which we do not read.
        return Inspection(Outcome.OK, format_name, False, "none")
    if format_name == "pkcs7":
        return Inspection(Outcome.OK, format_name, None, "embedded" if holds_signed_content(start) else "detached")
    if format_name not in _READERS:
        return Inspection(Outcome.OK, format_name)
    try:
        return _READERS[format_name](path)
    except MemoryError:
        return Inspection(Outcome.PARSER_FAILED, format_name)
    except Exception:  # Each library has its own errors for a bad file, and raises plain ones too.
        return Inspection(Outcome.DAMAGED, format_name)
