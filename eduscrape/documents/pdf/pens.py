"""How each letter of a page is painted, as PDFium tells it."""

from ctypes import addressof, c_double, c_float, c_uint
from math import hypot
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix

from eduscrape.documents.pdf.words import Box, Pen

# White letters are not pale: they stand on a dark ground.
_PALE, _WHITE = 0.55, 0.97
_MOST_CLIPS, _SEGMENTS_OF_A_BOX = 10, 5


class Pens:
    """The letters of one text object are painted alike, so each object is asked about once."""

    def __init__(self, text_page: Any) -> None:
        self._text_page = text_page
        self._by_object: dict[int, Pen] = {}

    def of(self, index: int) -> Pen:
        text_object = pdfium.FPDFText_GetTextObject(self._text_page, index)
        if not text_object:
            return self._read(index, None)
        key = addressof(text_object.contents)
        if key not in self._by_object:
            self._by_object[key] = self._read(index, text_object)
        return self._by_object[key]

    def _read(self, index: int, text_object: Any) -> Pen:
        matrix, x, y = pdfium.FS_MATRIX(), c_double(), c_double()
        pdfium.FPDFText_GetMatrix(self._text_page, index, matrix)
        pdfium.FPDFText_GetCharOrigin(self._text_page, index, x, y)
        along, across = abs(matrix.a), abs(matrix.b)
        turn = _turn(matrix)
        size = abs(pdfium.FPDFText_GetFontSize(self._text_page, index)) * hypot(matrix.c, matrix.d)
        baseline = Box(x.value, -y.value, x.value, -y.value).turned(turn).top
        is_read = min(along, across) * 4 < max(along, across)
        clip = _clip(text_object) if text_object else None
        if clip:
            is_read = is_read and _shows(text_object, clip)
            clip = _on_page(clip, text_object, matrix)
        return Pen(size, baseline, turn, is_read, self._is_pale(index), clip)

    def _is_pale(self, index: int) -> bool:
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
        if not pdfium.FPDFText_GetFillColor(self._text_page, index, red, green, blue, alpha):
            return False
        darkness = 1 - (0.3 * red.value + 0.59 * green.value + 0.11 * blue.value) / 255
        return _PALE < 1 - darkness * alpha.value / 255 < _WHITE


def _turn(matrix: Any) -> int:
    if abs(matrix.a) > abs(matrix.b):
        return 0 if matrix.a > 0 else 2
    return 1 if matrix.b > 0 else 3


def _clip(text_object: Any) -> Box | None:
    """Return what the object's rectangular clips have in common, in the space of the form that holds it."""
    clip = pdfium.FPDFPageObj_GetClipPath(text_object)
    count = pdfium.FPDFClipPath_CountPaths(clip) if clip else 0
    boxes = []
    x, y = c_float(), c_float()
    for path in range(max(0, count - _MOST_CLIPS), count):
        segments = pdfium.FPDFClipPath_CountPathSegments(clip, path)
        if not 0 < segments <= _SEGMENTS_OF_A_BOX:
            continue
        points = []
        for segment in range(segments):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(clip, path, segment), x, y)
            points.append((x.value, y.value))
        xs, ys = zip(*points, strict=True)
        boxes.append(Box(min(xs), -max(ys), max(xs), -min(ys)))
    if not boxes:
        return None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(max(lefts), max(tops), min(rights), min(bottoms))


def _shows(text_object: Any, clip: Box) -> bool:
    """Return whether some of the object's length, and the middle of its height, are within the clip."""
    left, bottom, right, top, matrix = c_float(), c_float(), c_float(), c_float(), pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetBounds(text_object, left, bottom, right, top)
    pdfium.FPDFPageObj_GetMatrix(text_object, matrix)
    box = Box(left.value, -top.value, right.value, -bottom.value).turned(_turn(matrix))
    clip = clip.turned(_turn(matrix))
    return box.left <= clip.right and clip.left <= box.right and clip.top <= box.middle_y <= clip.bottom


def _on_page(clip: Box, text_object: Any, letter_matrix: Any) -> Box | None:
    """Return the clip in the page's space. A letter's matrix is its object's own, and then that of the form."""
    own = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(text_object, own)
    determinant = own.a * own.d - own.b * own.c
    if not determinant:
        return None
    a, b, c, d = (value / determinant for value in (own.d, -own.b, -own.c, own.a))
    inverse = PdfMatrix(a, b, c, d, -own.e * a - own.f * c, -own.e * b - own.f * d)
    form = inverse.multiply(PdfMatrix.from_raw(letter_matrix))
    left, bottom, right, top = form.on_rect(clip.left, -clip.bottom, clip.right, -clip.top)
    return Box(left, -top, right, -bottom)
