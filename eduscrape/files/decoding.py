"""Bytes to text. Declarations are often absent or wrong, so the bytes decide and a declaration is only a hint."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass

from w3lib.encoding import html_body_declared_encoding, http_content_type_encoding, read_bom

UTF_8, WINDOWS_1251, KOI8_R = "utf-8", "cp1251", "koi8-r"

# The commonest pairs of letters in Russian prose.
_COMMON_PAIRS = frozenset(
    "ст но то на ен ов ни ра во ко ро по ос ре ер ан пр ол го ал ли от не ор ом ка ел ть ет ло ва та ла ле ес ти он "  # noqa: SIM905
    "ат од ит те ль ны ин ри де ве ог ас за ск да ав ак ем ой ам ар ед ие ия ис им ил ме ки ци об со ма ик ег ок до "
    "тр че ий ая ых ив аз ви ся ди мо тв ми нн ус уч ут св си ку ру су ул".split()
)
_HIGH_RUNS = re.compile(rb"[\x80-\xff]+")
_WORDS = re.compile(r"[а-яё]{2,}", re.IGNORECASE)
_XML_DECLARATION = re.compile(rb"<\?xml[^>]*>")
_SAMPLE_RUNS = 2000
_PIECE = 32 * 1024


@dataclass(frozen=True, slots=True)
class Decoded:
    #: Valid UTF-8, which is what the parser takes. Most pages already are, and are not copied.
    utf_8: bytes
    encoding: str
    #: A declared encoding in which the text would be garbled.
    wrongly_declared: str | None = None
    bom_size: int = 0
    #: For each run of bytes that was not valid UTF-8: where its stand-in ends in ``utf_8``, and how much longer it is.
    repairs: tuple[tuple[int, int], ...] = ()

    @property
    def text(self) -> str:
        return self.utf_8.decode()


def decode(body: bytes, content_type: str | None = None) -> Decoded:
    """Decode by the BOM, else as (nearly) valid UTF-8, else in the encoding that reads most like Russian."""
    encoding, bom = read_bom(body)
    if encoding and bom:
        body = body[len(bom) :]
        if encoding != UTF_8:
            return Decoded(body.decode(encoding, "replace").encode(), encoding, bom_size=len(bom))
    bom_size = len(bom or b"")

    if not bom and (encoding := _utf_16_without_bom(body)):
        return Decoded(body.decode(encoding, "replace").encode(), encoding)
    declared = _declared_encoding(body, content_type)
    if body.isascii():
        return Decoded(body, declared if declared in (WINDOWS_1251, KOI8_R) and not bom else UTF_8, None, bom_size)
    if (utf_8 := _as_utf_8(body)) is not None:
        encoding, declared = UTF_8, None if bom else declared
    else:
        encoding = _likeliest_single_byte(body, declared)
        utf_8 = body.decode(encoding, "replace").encode(errors="replace")
    garbles = declared is not None and declared != encoding and body.decode(declared, "replace") != utf_8.decode()
    repairs = tuple(_repairs(body)) if encoding == UTF_8 and utf_8 is not body else ()
    return Decoded(utf_8, encoding, declared if garbles else None, bom_size, repairs)


def _repairs(body: bytes) -> Iterator[tuple[int, int]]:
    added = 0
    for run in _HIGH_RUNS.finditer(body):
        start = run.start()
        while start < run.end():
            try:
                body[start : run.end()].decode()
                break
            except UnicodeDecodeError as error:
                start += error.end
                added += (longer := len("\ufffd".encode()) - (error.end - error.start))
                yield start + added, longer


def _utf_16_without_bom(body: bytes) -> str | None:
    """In UTF-16 the high byte of a Latin letter is 0, and that of a Cyrillic one is 4."""
    start = body[:400]
    for encoding, high, low in (("utf-16-le", start[1::2], start[::2]), ("utf-16-be", start[::2], start[1::2])):
        if len(high) > 3 and 0 in high and high.count(0) + high.count(4) > 0.9 * len(high) > 10 * low.count(0):
            return encoding
    return None


def _declared_encoding(body: bytes, content_type: str | None) -> str | None:
    """The declaration that a browser would obey: the header's, then a meta tag's, then the XML declaration's."""
    name = (
        http_content_type_encoding(content_type)
        or html_body_declared_encoding(_XML_DECLARATION.sub(b"", body[:4096]))
        or html_body_declared_encoding(body)
    )
    try:
        b"\xd0".decode(name or "", "replace")
    except (LookupError, ValueError):  # Python also has codecs that are not text encodings.
        return None
    return codecs.lookup(name or "").name


def _as_utf_8(body: bytes) -> bytes | None:
    try:
        # In pieces that fit the processor's cache, which is several times faster than all at once.
        for _ in codecs.iterdecode((body[start : start + _PIECE] for start in range(0, len(body), _PIECE)), UTF_8):
            pass
    except UnicodeDecodeError:
        text = body.decode(UTF_8, "replace")
    else:
        return body
    # A CMS that cuts a teaser mid-letter spoils a few characters. A single-byte encoding spoils nearly all.
    spoilt = text.count("\ufffd")
    intact = len(text) - len(text.encode("ascii", "ignore")) - spoilt
    return text.encode() if intact > 2 * spoilt else None


def _likeliest_single_byte(body: bytes, declared: str | None) -> str:
    sample = b" ".join(run[0][:200] for _, run in zip(range(_SAMPLE_RUNS), _HIGH_RUNS.finditer(body), strict=False))
    candidates = [WINDOWS_1251, KOI8_R]
    if declared and not declared.startswith("utf"):
        candidates.insert(0, declared)  # First, so that it wins a tie.
    return max(candidates, key=lambda encoding: _russianness(sample.decode(encoding, "replace")))


def _russianness(text: str) -> float:
    """Mistaking windows-1251 for KOI8-R swaps both letters and case, which gives rare pairs and «пРИВЕТ»."""
    total = 0.0
    for word in _WORDS.findall(text):
        weight = 1.0 if word[1:].islower() else 0.8 if word.isupper() else 0.0
        lower = word.lower()
        total += weight * (0.5 + sum(lower[start : start + 2] in _COMMON_PAIRS for start in range(len(word) - 1)))
    return total
