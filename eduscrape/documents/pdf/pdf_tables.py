"""A PDF's tables. A PDF has only letters and lines, so rows and cells are worked out from where those stand."""

from contextlib import closing
from pathlib import Path

from pypdfium2 import PdfDocument

from eduscrape.documents.file_tables import MAX_CELLS, MAX_PAGES, Attachment
from eduscrape.documents.pdf.graphics import read_graphics
from eduscrape.documents.pdf.joining import join_pieces
from eduscrape.documents.pdf.page_contents import Page, pieces_of, read_page
from eduscrape.documents.pdf.stamps import remove_stamp


def read_pdf_tables(path: Path, attachment: Attachment) -> None:
    pages: list[Page] = []
    cells = 0
    with closing(PdfDocument(path)) as document:
        for index in range(min(len(document), MAX_PAGES)):
            with closing(document[index]) as source:
                graphics = read_graphics(source)
            remove_stamp(graphics)
            page = read_page(graphics, index + 1)
            pages.append(page)
            attachment.is_cut |= graphics.is_cut
            cells += _count_cells(page)
            if cells > MAX_CELLS:
                break
        attachment.is_cut |= len(pages) < len(document)
    join_pieces(pieces_of(pages), attachment)


def _count_cells(page: Page) -> int:
    count = sum(map(len, page.lines))
    for piece in page.ruled:
        count += sum(map(len, piece.rows))
    return count
