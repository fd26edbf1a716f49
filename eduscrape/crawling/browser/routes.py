"""Addresses for the views of an application that have none on the server.

A view that is reached by pressing controls is named by the page that holds them and a text fragment for each:
``https://school.example/#:~:text=Сведения&text=Документы``. A browser that is given it shows where to press.
"""

from urllib.parse import quote, unquote, urldefrag

_DIRECTIVE = ":~:text="


def with_press(url: str, label: str) -> str:
    """Return the address of the view that pressing the control with this text leads to."""
    if _DIRECTIVE in url:
        joint = "&text="
    elif "#" in url:
        joint = _DIRECTIVE
    else:
        joint = f"#{_DIRECTIVE}"
    return url + joint + quote(label, safe="").replace("-", "%2D")


def split_presses(url: str) -> tuple[str, tuple[str, ...]]:
    """Return the address to open, and the texts of the controls to press there."""
    address, directive, labels = url.partition(_DIRECTIVE)
    if not directive or not urldefrag(url).fragment:
        return url, ()
    return address.removesuffix("#"), tuple(map(unquote, labels.split("&text=")))


def is_pressed(url: str) -> bool:
    """Return whether the address names a view that is reached by pressing controls."""
    _, presses = split_presses(url)
    return bool(presses)
