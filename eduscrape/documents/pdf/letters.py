"""A page's letters, joined into words. PDFium's own calls are many times faster than pdfminer."""

from typing import Any

import pypdfium2.raw as pdfium

from eduscrape.documents.pdf.pens import Pens
from eduscrape.documents.pdf.raised_marks import stands_above
from eduscrape.documents.pdf.words import Box, Pen, Word, united
from eduscrape.files.cleaning import is_mark

_WORD_GAP, _KERNING = 0.17, 0.1  # Of a line's height.
_ASCENT, _DESCENT = 0.85, 0.2  # Of the font's size.
_LARGEST_SIZE = 8  # In the sizes of a letter.
_HYPHENS = {0x2, 0xAD, 0x2010, 0x2011, 0xFFFE}  # PDFium gives 0x2 for the one that ends a line.


def read_words(text_page: Any, count: int) -> list[Word]:
    """Return the words of the first ``count`` letters."""
    words: list[Word] = []
    rect, pens = pdfium.FS_RECTF(), Pens(text_page)
    word = None
    is_parted = False
    for index in range(count):
        letter = _letter(pdfium.FPDFText_GetUnicode(text_page, index))
        if letter.isspace():
            # PDFium adds spaces and line ends of its own, and on some pages one at every kerned pair.
            is_parted = True
            if word and not pdfium.FPDFText_IsGenerated(text_page, index) and pens.of(index).is_read:
                word.is_ended = True
                word = None
            continue
        if not letter or not letter.isprintable():
            continue
        pdfium.FPDFText_GetLooseCharBox(text_page, index, rect)
        box = Box(rect.left, -rect.top, rect.right, -rect.bottom)
        pen = pens.of(index)
        if not pen.is_read:
            continue
        if word and _adjoins(word, box, is_parted=is_parted) and _is_painted_alike(word, letter, box, pen):
            word.text += letter
            word.box = united(word.box, box)
            if pen.clip and not word.pen.clip:
                word.pen = word.pen._replace(clip=pen.clip)
        else:
            word = Word(letter, _full_height(box, pen), pen.turn, len(words), pen)
            words.append(word)
        is_parted = False
    return words


def _letter(code: int) -> str:
    if code in _HYPHENS:
        return "-"
    return chr(code) if code < 0xD800 else ""


def _full_height(box: Box, pen: Pen) -> Box:
    """Return a letter's box with the height of its line.

    In a font that states no height, as LibreOffice's may not, PDFium gives «со» a lower box than «Др».
    """
    if pen.size > max(box.width, box.height) * _LARGEST_SIZE:  # A font in units of its own.
        return box
    upright = box.turned(pen.turn)
    line = upright._replace(top=pen.baseline - pen.size * _ASCENT, bottom=pen.baseline + pen.size * _DESCENT)
    return united(upright, line).turned(-pen.turn)


def _adjoins(word: Word, box: Box, *, is_parted: bool) -> bool:
    """Return whether a letter stands close enough after the word to be a part of it."""
    last, box = word.upright_box, box.turned(word.turn)
    least, most = (-_WORD_GAP, _KERNING) if is_parted else (-1, _WORD_GAP)
    is_level = last.top < box.middle_y < last.bottom
    return is_level and last.height * least < box.left - last.right < last.height * most


def _is_painted_alike(word: Word, letter: str, box: Box, pen: Pen) -> bool:
    """Return False where a raised mark starts or ends, and where a watermark or another cell's text adjoins."""
    own = word.pen
    if pen is own:
        return True
    if pen.is_pale != own.is_pale:
        return False
    if (stands_above(pen, own) and letter in "0123456789([") or (stands_above(own, pen) and is_mark(word.text)):
        return False
    if pen.clip == own.clip:
        return True
    return (own.clip is None or box.touches(own.clip)) and (pen.clip is None or word.box.touches(pen.clip))
