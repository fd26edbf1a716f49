"""Bytes to text, by the browsers' own rules and Firefox's detector."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from frostwork.encoding import autodetect_encoding, bom_encoding, codec_name, declared_encoding
from w3lib.encoding import html_to_unicode, http_content_type_encoding, to_unicode

UTF_8 = "utf-8"

# The detector favours the encodings that are usual under an address's top-level domain. Nothing is fetched.
_RUSSIAN_ADDRESS = "https://example.ru/"
_REPLACEMENT = "\ufffd"
_NOT_ASCII = re.compile(rb"[\x80-\xff]+")


@dataclass(frozen=True, slots=True)
class Decoded:
    """A page's source, with what is needed to find each place of it in the original bytes."""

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


def decode_text(content: bytes) -> str:
    """Return the text of a file that declares no encoding, such as a list or a YAML file."""
    return html_to_unicode(None, content, url=_RUSSIAN_ADDRESS)[1]


def decode(body: bytes, content_type: str | None = None) -> Decoded:
    """Return a page in the encoding that its bytes are in, and note a declaration that would garble it."""
    bom = bom_encoding(body)
    if bom:
        name, size = bom
        return _decoded(body[size:], _codec(name), bom_size=size)

    actual = _actual_encoding(body)
    declared = _declared_encoding(body, content_type)
    if not declared:
        return _decoded(body, actual)
    # The detector does not know UTF-16, which is the only encoding that puts a NUL beside each «<».
    is_true_utf_16 = declared.startswith("utf-16") and b"\0" in body
    if declared == actual or is_true_utf_16 or to_unicode(body, declared) == to_unicode(body, actual):
        return _decoded(body, declared)
    return _decoded(body, actual, wrongly_declared=declared)


def _declared_encoding(body: bytes, content_type: str | None) -> str | None:
    """Return the encoding that the header names, else that of a meta tag, else that of the XML declaration."""
    label = (
        http_content_type_encoding(content_type)
        or declared_encoding(body.removeprefix(b"<?xml"))
        or declared_encoding(body)
    )
    return _codec(label) if label else None


def _actual_encoding(body: bytes) -> str:
    detected = _codec(autodetect_encoding(body, url=_RUSSIAN_ADDRESS))
    # One letter that a CMS has cut in half, at the end of a teaser, makes any detector give up UTF-8.
    if detected != UTF_8 and _is_mostly_utf_8(body):
        return UTF_8
    return detected


def _is_mostly_utf_8(body: bytes) -> bool:
    text = body.decode(UTF_8, "replace")
    spoilt = text.count(_REPLACEMENT)
    intact = len(text) - len(text.encode("ascii", "ignore")) - spoilt
    return intact > 2 * spoilt


def _codec(label: str) -> str:
    return codec_name(label) or UTF_8


def _decoded(body: bytes, encoding: str, *, wrongly_declared: str | None = None, bom_size: int = 0) -> Decoded:
    if encoding != UTF_8:
        return Decoded(to_unicode(body, encoding).encode(), encoding, wrongly_declared, bom_size)
    text = body.decode(UTF_8, "replace")
    if _REPLACEMENT in text:
        return Decoded(text.encode(), UTF_8, wrongly_declared, bom_size, tuple(_repairs(body)))
    return Decoded(body, UTF_8, wrongly_declared, bom_size)


def _repairs(body: bytes) -> Iterator[tuple[int, int]]:
    """Yield the entries of ``Decoded.repairs``."""
    added = 0
    for run in _NOT_ASCII.finditer(body):
        start = run.start()
        while start < run.end():
            try:
                body[start : run.end()].decode()
                break
            except UnicodeDecodeError as error:
                longer_by = len(_REPLACEMENT.encode()) - (error.end - error.start)
                start += error.end
                added += longer_by
                yield start + added, longer_by
