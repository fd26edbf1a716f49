"""The words and the ruling lines of a page, turned upright. PDFium's own calls are many times faster than pdfminer."""

from collections import Counter
from collections.abc import Iterator
from ctypes import c_double, c_float, c_int
from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix, PdfPage

_MAX_LETTERS, _MAX_OBJECTS, _MAX_SEGMENTS, _MAX_DEPTH = 50_000, 60_000, 100_000, 5
_THICKEST_RULE, _SHORTEST_RULE = 3.1, 3.2
_WORD_GAP, _KERNING = 0.17, 0.1  # Of a line's height.
_ASCENT, _DESCENT = 0.85, 0.2  # Of the font's size.
_LARGEST_SIZE = 8  # In the sizes of a letter.
_LEAST_UPRIGHT_SHARE = 0.15
_HYPHENS = {0x2, 0xAD, 0x2010, 0x2011, 0xFFFE}  # PDFium gives 0x2 for the one that ends a line.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def turned(self, quarters: int) -> "Box":
        """As it stands once text that runs so many quarter turns anticlockwise is made to run to the right."""
        left, top, right, bottom = self
        for _ in range(quarters % 4):
            left, top, right, bottom = -bottom, left, -top, right
        return Box(left, top, right, bottom)


@dataclass(slots=True)
class Word:
    text: str
    box: Box
    #: In quarter turns anticlockwise.
    turn: int
    #: Its number in the order of drawing, in which most programs finish a cell before they start the next.
    order: int
    #: Whether a space is written after it, which shows that it is whole.
    is_ended: bool = False


@dataclass
class Drawing:
    box: Box
    words: list[Word]
    rules: list[Box]
    is_cut: bool


def read_drawing(page: PdfPage) -> Drawing:
    text_page = page.get_textpage()
    letters = text_page.count_chars()
    words = _words(text_page.raw, min(letters, _MAX_LETTERS))
    text_page.close()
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


def _words(text_page: Any, count: int) -> list[Word]:
    words: list[Word] = []
    rect, matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
    x, y = c_double(), c_double()
    word, is_parted = None, False
    for index in range(count):
        code = pdfium.FPDFText_GetUnicode(text_page, index)
        letter = "-" if code in _HYPHENS else chr(code) if code < 0xD800 else ""
        if letter.isspace():
            # PDFium adds spaces and line ends of its own, and on some pages one at every kerned pair.
            is_parted = True
            if word and not pdfium.FPDFText_IsGenerated(text_page, index):
                word.is_ended, word = True, None
        elif letter and letter.isprintable():
            pdfium.FPDFText_GetLooseCharBox(text_page, index, rect)
            box = Box(rect.left, -rect.top, rect.right, -rect.bottom)
            adjoins, is_parted = word and _adjoins(word, box, is_parted=is_parted), False
            if word and adjoins:
                word.text += letter
                word.box = united(word.box, box)
                continue
            pdfium.FPDFText_GetMatrix(text_page, index, matrix)
            along, across = abs(matrix.a), abs(matrix.b)
            turn = (0 if matrix.a > 0 else 2) if along > across else (1 if matrix.b > 0 else 3)
            size = abs(pdfium.FPDFText_GetFontSize(text_page, index)) * hypot(matrix.c, matrix.d)
            pdfium.FPDFText_GetCharOrigin(text_page, index, x, y)
            word = Word(
                letter, _full_height(box, Box(x.value, -y.value, x.value, -y.value), size, turn), turn, len(words)
            )
            if min(along, across) * 4 < max(along, across):  # A watermark runs aslant.
                words.append(word)
            else:
                word = None
    return words


def _full_height(box: Box, origin: Box, size: float, turn: int) -> Box:
    """In a font that states no height, as LibreOffice's may not, PDFium gives «со» a lower box than «Др»."""
    if size > max(box.right - box.left, box.bottom - box.top) * _LARGEST_SIZE:  # A font in units of its own.
        return box
    x, baseline, _, _ = origin.turned(turn)
    return united(box, Box(x, baseline - size * _ASCENT, x, baseline + size * _DESCENT).turned(-turn))


def _adjoins(word: Word, box: Box, *, is_parted: bool) -> bool:
    last, box = (word.box.turned(word.turn), box.turned(word.turn)) if word.turn else (word.box, box)
    height = last.bottom - last.top
    least, most = (-_WORD_GAP, _KERNING) if is_parted else (-1, _WORD_GAP)
    is_level = last.top < (box.top + box.bottom) / 2 < last.bottom
    return is_level and height * least < box.left - last.right < height * most


def united(a: Box, b: Box) -> Box:
    return Box(min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3]))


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
