"""Addresses for the views of an application that have none on the server.

A view that is reached by pressing controls is named by the page that holds them and a text fragment for each:
``https://school.example/#:~:text=Сведения&text=Документы``. A browser that is given it shows where to press.
"""

from urllib.parse import quote, unquote, urldefrag

_DIRECTIVE = ":~:text="


def with_press(url: str, label: str) -> str:
    joint = "&text=" if _DIRECTIVE in url else _DIRECTIVE if "#" in url else f"#{_DIRECTIVE}"
    return url + joint + quote(label, safe="").replace("-", "%2D")


def split_presses(url: str) -> tuple[str, tuple[str, ...]]:
    """The address to open, and the texts of the controls to press there."""
    address, directive, labels = url.partition(_DIRECTIVE)
    if not directive or not urldefrag(url).fragment:
        return url, ()
    return address.removesuffix("#"), tuple(map(unquote, labels.split("&text=")))


def is_pressed(url: str) -> bool:
    return bool(split_presses(url)[1])
