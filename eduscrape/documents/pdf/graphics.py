"""The words and the ruling lines of a page, turned upright."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_float, c_int
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise, starmap
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix, PdfPage

from eduscrape.documents.pdf.letters import read_words
from eduscrape.documents.pdf.overlays import without_copies, without_watermarks
from eduscrape.documents.pdf.raised_marks import with_marks_joined
from eduscrape.documents.pdf.words import Box, Word, united

_MAX_LETTERS, _MAX_OBJECTS, _MAX_SEGMENTS, _MAX_DEPTH = 50_000, 60_000, 100_000, 5
_THICKEST_RULE, _SHORTEST_RULE = 3.1, 3.2
_LEAST_UPRIGHT_SHARE = 0.15
#: The share of its width that a hidden word keeps.
_SLIVER = 0.001


@dataclass
class Graphics:
    box: Box
    words: list[Word]
    rules: list[Box]
    is_cut: bool


def read_graphics(page: PdfPage) -> Graphics:
    with closing(page.get_textpage()) as text_page:
        letters = text_page.count_chars()
        words = _cleaned(read_words(text_page.raw, min(letters, _MAX_LETTERS)))
    turn = _main_turn(page, words)
    for word in words:
        word.box = word.box.turned(turn)
        word.turn = (word.turn - turn) % 4
    finder = _RuleFinder()
    if words:
        count = pdfium.FPDFPage_CountObjects(page.raw)
        finder.read((pdfium.FPDFPage_GetObject(page.raw, index) for index in range(count)), PdfMatrix(), 0)
    left, bottom, right, top = page.get_bbox()
    rules = [rule.turned(turn) for rule in finder.rules]
    return Graphics(Box(left, -top, right, -bottom).turned(turn), words, rules, letters > _MAX_LETTERS or finder.is_cut)


def _cleaned(words: list[Word]) -> list[Word]:
    """Return the words that a reader sees as the text, numbered anew."""
    words = without_copies(words)
    _press_into_clips(words)
    words = with_marks_joined(without_watermarks(words))
    for order, word in enumerate(words):
        word.order = order
    return words


def _main_turn(page: PdfPage, words: list[Word]) -> int:
    """Return the turn at which the page is shown, unless nearly all its words run another way."""
    turns = Counter(word.turn for word in words)
    shown: int = page.get_rotation() // 90
    if turns[shown] >= _LEAST_UPRIGHT_SHARE * len(words):
        return shown
    return turns.most_common(1)[0][0]


def _press_into_clips(words: list[Word]) -> None:
    """Move the hidden ends of lines back into their own cells. A spreadsheet prints what does not fit, and clips it."""
    for word in words:
        if word.pen.clip:
            box, clip = word.upright_box, word.pen.clip.turned(word.turn)
            word.box = box._replace(left=_pressed(box.left, clip), right=_pressed(box.right, clip)).turned(-word.turn)


def _pressed(x: float, clip: Box) -> float:
    """Return a place at the clip's edge for one beyond it. Such places keep their order."""
    inside = min(max(x, clip.left + 1), clip.right - 1)
    return inside + (x - inside) * _SLIVER


class _RuleFinder:
    """A rule is a stroke, or a thin filled shape, which is how Word, Excel and browsers paint borders."""

    def __init__(self) -> None:
        self.rules: list[Box] = []
        self.is_cut = False
        self._objects = self._segments = 0

    def read(self, objects: Iterator[Any], outer: PdfMatrix, depth: int) -> None:
        for shape in objects:
            self._objects += 1
            if self._objects > _MAX_OBJECTS or self._segments > _MAX_SEGMENTS:
                self.is_cut = True
                return
            kind = pdfium.FPDFPageObj_GetType(shape)
            if kind == pdfium.FPDF_PAGEOBJ_PATH:
                self._read_path(shape, _matrix_of(shape).multiply(outer))
            elif kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _MAX_DEPTH:
                count = pdfium.FPDFFormObj_CountObjects(shape)
                inner = (pdfium.FPDFFormObj_GetObject(shape, index) for index in range(count))
                self.read(inner, _matrix_of(shape).multiply(outer), depth + 1)

    def _read_path(self, path: Any, matrix: PdfMatrix) -> None:
        fill, stroke = c_int(), c_int()
        pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
        for points in self._outlines(path, matrix):
            if stroke.value:
                self.rules += filter(_is_rule, starmap(united, pairwise(points)))
            elif fill.value:
                self.rules += filter(_is_rule, [reduce(united, points)])

    def _outlines(self, path: Any, matrix: PdfMatrix) -> list[list[Box]]:
        """Return the points of each unbroken part of a path, as boxes of no size."""
        x, y = c_float(), c_float()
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
        return outlines


def _matrix_of(shape: Any) -> PdfMatrix:
    raw = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(shape, raw)
    return PdfMatrix.from_raw(raw)


def _is_rule(box: Box) -> bool:
    thickness, length = sorted((box.width, box.height))
    return thickness <= _THICKEST_RULE and length >= _SHORTEST_RULE
