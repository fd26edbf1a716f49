"""A page's source, with the layout that is read from it once."""

from eduscrape.files.decoding import Decoded
from eduscrape.layout.document import Document
from eduscrape.layout.html.reader import read_html

_BYTES_OF_A_BLOCK = 300


class PageSource:
    def __init__(self, decoded: Decoded, url: str) -> None:
        self.decoded = decoded
        self._url = url
        self._layout: Document | None = None

    @property
    def layout(self) -> Document:
        if self._layout is None:
            self._layout = read_html(self.decoded, self._url)
        return self._layout

    @property
    def size(self) -> int:
        """Roughly the bytes of memory that it takes."""
        blocks = self._layout.blocks if self._layout else ()
        return len(self.decoded.utf_8) + len(blocks) * _BYTES_OF_A_BLOCK
