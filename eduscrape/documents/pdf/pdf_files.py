"""Text and signatures in a PDF."""

import ctypes
import re
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from eduscrape.documents.inspection import FileOutcome, Inspection, signature_of
from eduscrape.documents.own_text import has_stamp, is_own_text
from eduscrape.files.cleaning import clean_text

# Whether a long file has text is judged by a sample of its pages, in which nearly every stamp is found too.
_FIRST_PAGES, _MIDDLE_PAGES, _LAST_PAGES = 10, 15, 5
_MOST_SEARCHED_PAGES = 500
# The share of a page that pictures cover if it is a scan, and if it may be one.
_SCAN_COVERS, _SMALL_SCAN_COVERS = 0.4, 0.1
# A printer's driver may paint letters as curves, which are no more searchable than a scan. A letter takes some 30.
_SEGMENTS_OF_OUTLINED_TEXT, _SEGMENTS_OF_A_BOX = 3000, 6
_MOST_SCANS_PER_TEXT_PAGE = 4
_BYTE_RANGE = re.compile(rb"/ByteRange\s*\[\s*0\s+(\d{1,10})\s+(\d{1,10})\s+\d+\s*\]")
_OBJECT = re.compile(rb"\d 0 obj\b")
# PKCS#7 signed data. An encrypted file's checksum fills a gap too, with data of another type.
_FILLED = re.compile(rb"<30[0-9a-f]{2,10}06092a864886f70d010702[0-9a-f\s]+>", re.IGNORECASE)
# A time stamp and a viewer's usage rights are written as signatures, and nobody signs with them.
_TIME_STAMP, _USAGE_RIGHTS = b"ETSI.RFC3161", b"/UR3"
_MAY_COPY = 0x10  # A bit of the permissions.


class _Page(NamedTuple):
    text: str
    #: The share of it that is pictures.
    covered: float
    has_ocr_layer: bool
    has_stamp_in_text: bool
    has_stamp_in_annotation: bool

    @property
    def is_scan(self) -> bool:
        return self.covered >= _SCAN_COVERS


def inspect_pdf(path: Path) -> Inspection:
    try:
        document = pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        return Inspection(FileOutcome.ENCRYPTED if is_locked else FileOutcome.DAMAGED, "pdf")
    with closing(document):
        content = path.read_bytes()
        if _is_cut_short(content):
            return Inspection(FileOutcome.DAMAGED, "pdf")
        is_signed = _has_filled_field(document) or _has_signed_range(content)
        pages = [_read_page(document, number) for number in _sample(len(document))]
        is_stamped = any(page.has_stamp_in_text or page.has_stamp_in_annotation for page in pages)
        if not is_signed and not is_stamped:
            is_stamped = _has_stamp_on_other_pages(document)
        is_searched = is_signed or is_stamped or len(document) <= _MOST_SEARCHED_PAGES
        forbids_copying = not raw.FPDF_GetDocUserPermissions(document) & _MAY_COPY
    signature = signature_of(is_embedded=is_signed, is_stamped=is_stamped) if is_searched else None
    return Inspection(FileOutcome.OK, "pdf", _has_text(pages), signature, forbids_copying)


def _is_cut_short(content: bytes) -> bool:
    """Return whether the file lost its end, which may have held the text or the signature. PDFium opens the rest."""
    end = content.rfind(b"%%EOF")
    return end < 0 or _OBJECT.search(content, end) is not None


def _sample(count: int) -> list[int]:
    """Return the indexes of the first, the last and some middle pages."""
    middle = range(_FIRST_PAGES, count - _LAST_PAGES, count // _MIDDLE_PAGES + 1)
    return sorted({*range(count)[:_FIRST_PAGES], *middle, *range(count)[-_LAST_PAGES:]})


def _has_text(pages: list[_Page]) -> bool:
    """Return whether enough of the pages are typed.

    A scanned title page does not spoil a typed document, and a typed sheet of signatures does not mend a scan.
    """
    has_scans = any(page.covered >= _SMALL_SCAN_COVERS for page in pages)
    typed = scanned = 0
    for page in pages:
        is_in_doubt = not page.has_ocr_layer and (page.is_scan or (has_scans and page.has_stamp_in_text))
        if is_own_text(page.text, is_on_a_scan=is_in_doubt, is_stamped=page.has_stamp_in_text):
            typed += 1
        elif page.is_scan:
            scanned += 1
    return typed > 0 and scanned <= typed * _MOST_SCANS_PER_TEXT_PAGE


def _read_page(document: pdfium.PdfDocument, number: int) -> _Page:
    with closing(document[number]) as page:
        text = _text_of(page)
        covered, has_ocr_layer = _pictures_and_ocr_layer(page)
        has_stamp_in_annotation = _has_stamp_in_annotation(document, page, number)
    return _Page(text, covered, has_ocr_layer, has_stamp(text), has_stamp_in_annotation)


def _has_stamp_on_other_pages(document: pdfium.PdfDocument) -> bool:
    """Return whether a page outside the sample has a stamp. One often ends the main text, before the appendices."""
    sampled = set(_sample(len(document)))
    for number in range(min(len(document), _MOST_SEARCHED_PAGES)):
        if number not in sampled:
            with closing(document[number]) as page:
                if has_stamp(_text_of(page)) or _has_stamp_in_annotation(document, page, number):
                    return True
    return False


def _has_stamp_in_annotation(document: pdfium.PdfDocument, page: pdfium.PdfPage, number: int) -> bool:
    notes = _annotation_texts(page)
    # Flattening turns what the annotations paint into text of the page, in memory only, once it is loaded again.
    if notes and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
        with closing(document[number]) as flattened:
            notes.append(_text_of(flattened))
    return any(map(has_stamp, notes))


def _text_of(page: pdfium.PdfPage) -> str:
    with closing(page.get_textpage()) as text_page:
        return clean_text(text_page.get_text_range())


def _pictures_and_ocr_layer(page: pdfium.PdfPage) -> tuple[float, bool]:
    """Return the share of the page that is pictures, and whether it has invisible text, as recognition leaves it."""
    covered = 0.0
    segments = 0
    has_invisible_text = False
    kinds = (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH)
    for item in page.get_objects(filter=kinds, max_depth=4):
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            has_invisible_text |= raw.FPDFTextObj_GetTextRenderMode(item) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
        elif item.type == raw.FPDF_PAGEOBJ_IMAGE:
            covered += _area_of(item)
        elif raw.FPDFPath_CountSegments(item) > _SEGMENTS_OF_A_BOX:
            segments += raw.FPDFPath_CountSegments(item)
    if segments >= _SEGMENTS_OF_OUTLINED_TEXT:
        return 1.0, has_invisible_text
    return covered / (page.get_width() * page.get_height() or 1), has_invisible_text


def _area_of(picture: pdfium.PdfObject) -> float:
    """Return the area of a picture: a unit square, scaled by its matrix and by those of the forms round it."""
    area = 1.0
    placed = picture
    while placed is not None:
        matrix = placed.get_matrix()
        area *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
        placed = placed.container
    return area


def _annotation_texts(page: pdfium.PdfPage) -> list[str]:
    texts = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(annotation) not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP):
            size = raw.FPDFAnnot_GetStringValue(annotation, b"Contents", None, 0)
            buffer = ctypes.create_string_buffer(size)
            raw.FPDFAnnot_GetStringValue(
                annotation, b"Contents", ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size
            )
            texts.append(buffer.raw.decode("utf-16-le", "ignore").rstrip("\0"))
        raw.FPDFPage_CloseAnnot(annotation)
    return texts


def _has_filled_field(document: pdfium.PdfDocument) -> bool:
    for index in range(raw.FPDF_GetSignatureCount(document)):
        signature = raw.FPDF_GetSignatureObject(document, index)
        contents = ctypes.create_string_buffer(raw.FPDFSignatureObj_GetContents(signature, None, 0))
        raw.FPDFSignatureObj_GetContents(signature, contents, len(contents))
        kind = ctypes.create_string_buffer(64)
        raw.FPDFSignatureObj_GetSubFilter(signature, kind, len(kind))
        if any(contents.raw) and kind.value != _TIME_STAMP:
            return True
    return False


def _has_signed_range(content: bytes) -> bool:
    """Return whether a signature fills a gap in the file that it names. PDFium lists only top-level fields."""
    gaps = {(int(found[1]), int(found[2])) for found in _BYTE_RANGE.finditer(content)}
    filled = sum(_FILLED.fullmatch(content, start, end) is not None for start, end in gaps)
    return filled > 0 and filled > content.count(_TIME_STAMP) + (_USAGE_RIGHTS in content)
