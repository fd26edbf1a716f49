"""Text that runs on beyond its clip, as a spreadsheet prints what does not fit in a cell."""

from eduscrape.documents.pdf.words import Box, Word

#: The share of its width that a hidden word keeps.
_SLIVER = 0.001


def press_into_clips(words: list[Word]) -> None:
    """Draw the hidden ends of lines back into their own cells, so that no neighbour gets them."""
    for word in words:
        if word.pen.clip:
            box, clip = word.upright_box, word.pen.clip.turned(word.turn)
            word.box = box._replace(left=_pressed(box.left, clip), right=_pressed(box.right, clip)).turned(-word.turn)


def _pressed(x: float, clip: Box) -> float:
    """Return a place at the clip's edge for one beyond it. Such places keep their order."""
    inside = min(max(x, clip.left + 1), clip.right - 1)
    return inside + (x - inside) * _SLIVER
