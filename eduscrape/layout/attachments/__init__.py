"""The tables of a linked PDF, DOCX or XLSX file."""

from importlib import import_module
from pathlib import Path

from eduscrape.layout.attachments.file_tables import Attachment, LimitReachedError

FORMATS = ("pdf", "docx", "xlsx")


def read_attachment(path: Path, format: str) -> Attachment:  # noqa: A002
    """Meant for a worker process: it may be slow, and a damaged file raises whatever its library raises."""
    attachment = Attachment()
    if format in FORMATS:
        try:
            import_module(f"{__name__}.{format}").read_tables(path, attachment)
        except LimitReachedError:
            attachment.is_cut = True
    return attachment
