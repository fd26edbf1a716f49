"""What is asked of the browser, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass

from eduscrape.files.decoding import Decoded


@dataclass(frozen=True)
class DrawRequest:
    #: The address to open, with its fragment.
    url: str
    #: The page as it was sent, which is not requested again.
    source: Decoded
    #: The texts of the controls to press, in turn, to get from that page to the one that is wanted.
    presses: tuple[str, ...]
    #: Whether to press «Показать ещё».
    unfolds: bool
    #: Given the address and the HTML, whether the page still waits for its content.
    is_blank: Callable[[str, bytes], bool]


@dataclass(frozen=True)
class Snapshot:
    url: str
    html: bytes
    #: The address from which the page's HTML came. It is another one if a script has loaded another page.
    document_url: str
    #: The text of each thing that can be pressed, and whether it is a link to a page.
    controls: tuple[tuple[str, bool], ...] = ()
    #: The scripts and data that the page asked for in vain: the site's own, and other hosts'.
    failed: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    #: The text of a control that offered still more rows when we stopped pressing it.
    more_left: str | None = None
