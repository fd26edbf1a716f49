"""The words and the ruling lines of a page, turned upright."""

from collections import Counter
from collections.abc import Iterator
from ctypes import c_float, c_int
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix, PdfPage

from eduscrape.documents.pdf.clipping import press_into_clips
from eduscrape.documents.pdf.letters import read_words
from eduscrape.documents.pdf.overlays import without_copies, without_watermarks
from eduscrape.documents.pdf.raised_marks import with_marks_joined
from eduscrape.documents.pdf.words import Box, Word, united

_MAX_LETTERS, _MAX_OBJECTS, _MAX_SEGMENTS, _MAX_DEPTH = 50_000, 60_000, 100_000, 5
_THICKEST_RULE, _SHORTEST_RULE = 3.1, 3.2
_LEAST_UPRIGHT_SHARE = 0.15


@dataclass
class Drawing:
    box: Box
    words: list[Word]
    rules: list[Box]
    is_cut: bool


def read_drawing(page: PdfPage) -> Drawing:
    text_page = page.get_textpage()
    letters = text_page.count_chars()
    words = read_words(text_page.raw, min(letters, _MAX_LETTERS))
    text_page.close()
    words = without_copies(words)
    press_into_clips(words)
    words = with_marks_joined(without_watermarks(words))
    for order, word in enumerate(words):
        word.order = order
    turns, shown = Counter(word.turn for word in words), page.get_rotation() // 90
    turn = shown if turns[shown] >= _LEAST_UPRIGHT_SHARE * len(words) else turns.most_common(1)[0][0]
    for word in words if turn else ():
        word.box, word.turn = word.box.turned(turn), (word.turn - turn) % 4
    finder = _RuleFinder()
    objects = range(pdfium.FPDFPage_CountObjects(page.raw) if words else 0)
    finder.read((pdfium.FPDFPage_GetObject(page.raw, index) for index in objects), PdfMatrix(), 0)
    left, bottom, right, top = page.get_bbox()
    rules = [rule.turned(turn) for rule in finder.rules]
    return Drawing(Box(left, -top, right, -bottom).turned(turn), words, rules, letters > _MAX_LETTERS or finder.is_cut)


class _RuleFinder:
    """A rule is a stroke, or a thin filled shape, which is how Word, Excel and browsers draw borders."""

    def __init__(self) -> None:
        self.rules: list[Box] = []
        self.is_cut = False
        self._objects = self._segments = 0

    def read(self, objects: Iterator[Any], outer: PdfMatrix, depth: int) -> None:
        raw = pdfium.FS_MATRIX()
        for shape in objects:
            self._objects += 1
            if self._objects > _MAX_OBJECTS or self._segments > _MAX_SEGMENTS:
                self.is_cut = True
                return
            kind = pdfium.FPDFPageObj_GetType(shape)
            if kind == pdfium.FPDF_PAGEOBJ_PATH or (kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _MAX_DEPTH):
                pdfium.FPDFPageObj_GetMatrix(shape, raw)
                matrix = PdfMatrix.from_raw(raw).multiply(outer)
                if kind == pdfium.FPDF_PAGEOBJ_PATH:
                    self._read_path(shape, matrix)
                else:
                    inner = range(pdfium.FPDFFormObj_CountObjects(shape))
                    self.read((pdfium.FPDFFormObj_GetObject(shape, index) for index in inner), matrix, depth + 1)

    def _read_path(self, path: Any, matrix: PdfMatrix) -> None:
        fill, stroke, x, y = c_int(), c_int(), c_float(), c_float()
        pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
        outlines: list[list[Box]] = []
        count = min(pdfium.FPDFPath_CountSegments(path), _MAX_SEGMENTS)
        self._segments += count
        for index in range(count):
            segment = pdfium.FPDFPath_GetPathSegment(path, index)
            pdfium.FPDFPathSegment_GetPoint(segment, x, y)
            if not outlines or pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
                outlines.append([])
            across, up = matrix.on_point(x.value, y.value)
            outlines[-1].append(Box(across, -up, across, -up))
        for points in outlines:
            if stroke.value:
                boxes = [united(*pair) for pair in pairwise(points)]
            else:
                xs, ys, _, _ = zip(*points, strict=True)
                boxes = [Box(min(xs), min(ys), max(xs), max(ys))] if fill.value else []
            self.rules += filter(_is_rule, boxes)


def _is_rule(box: Box) -> bool:
    thickness, length = sorted((box.right - box.left, box.bottom - box.top))
    return thickness <= _THICKEST_RULE and length >= _SHORTEST_RULE
