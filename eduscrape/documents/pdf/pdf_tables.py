"""A PDF's tables. A PDF has only letters and lines, so rows and cells are worked out from where those stand."""

from contextlib import closing
from pathlib import Path

from pypdfium2 import PdfDocument

from eduscrape.documents.file_tables import MAX_CELLS, MAX_PAGES, Attachment
from eduscrape.documents.pdf.drawing import read_drawing
from eduscrape.documents.pdf.joining import join_pieces
from eduscrape.documents.pdf.page_contents import Page, pieces_of, read_page
from eduscrape.documents.pdf.stamps import remove_stamp


def read_pdf_tables(path: Path, attachment: Attachment) -> None:
    pages: list[Page] = []
    cells = 0
    with closing(PdfDocument(path)) as document:
        for index in range(min(len(document), MAX_PAGES)):
            with closing(document[index]) as source:
                drawing = read_drawing(source)
            remove_stamp(drawing)
            pages.append(page := read_page(drawing, index + 1))
            attachment.is_cut |= drawing.is_cut
            cells += sum(len(row) for piece in page.ruled for row in piece.rows) + sum(map(len, page.lines))
            if cells > MAX_CELLS:
                break
        attachment.is_cut |= len(pages) < len(document)
    join_pieces(pieces_of(pages), attachment)
