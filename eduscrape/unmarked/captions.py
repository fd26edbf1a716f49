"""Tiles that have a figure above its caption, where the label follows its value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from eduscrape.catalogue.phrases import pattern
from eduscrape.layout.cells import LabelledCell, Line
from eduscrape.layout.labels import LabelRules, labelled_cells
from eduscrape.unmarked.text.sentences import has_digit, lines
from eduscrape.unmarked.text.words import word_pattern

_LONGEST_FIGURE, _LONGEST_CAPTIONED = 80, 250


def captioned_cells(all_lines: Sequence[Line], rules: LabelRules) -> list[LabelledCell]:
    """Return the lines as values with their labels, and a tile's figure with its caption as the label."""
    tiles = [(figure, caption) for figure, caption in pairwise(all_lines) if _is_tile(figure, caption, rules)]
    if not any(rules.is_label(caption.text) for _, caption in tiles):
        return labelled_cells(all_lines, rules)
    if len(tiles) > 1 and all(figure.text.lstrip("0") == str(number) for number, (figure, _) in enumerate(tiles, 1)):
        numbers = {figure for figure, _ in tiles}  # They only number the titles.
        return labelled_cells([line for line in all_lines if line not in numbers], rules)
    captions = {figure.start: caption for figure, caption in tiles}
    taken = set(captions.values())
    # A figure in bold heads nothing.
    plain = [replace(line, bold_end=line.start) if line.start in captions else line for line in all_lines]
    cells = labelled_cells([line for line in plain if line not in taken], rules)
    return [part for cell in cells for part in _with_captions(cell, captions)]


def _is_tile(figure: Line, caption: Line, rules: LabelRules) -> bool:
    """Return whether a block holds a figure or a name, then its caption, and nothing else. A table's row is no tile."""
    is_short_figure = figure.end - figure.start <= _LONGEST_FIGURE and has_digit(figure.raw_text)
    is_lesser = caption.raw_text[:1].islower() or pattern("layout.caption_class").search(caption.block.get("class"))
    if not is_short_figure and not (is_lesser and figure.end - figure.start <= _LONGEST_CAPTIONED):
        return False
    if caption.text[:1].isdigit() or caption.hrefs or ":" in caption.text:
        return False
    # A date or an address has words too, and is told from a title only by a known label under it.
    is_captioned = caption.block.get("class") and rules.label_length(caption.text) == len(caption.text)
    if not word_pattern("figure").fullmatch(figure.raw_text) and (not is_captioned or rules.label_length(figure.text)):
        return False
    blocks = (block for block in figure.block.ancestors() if block.element not in ("tr", "html", "body"))
    holder = next((block for block in blocks if block.end >= caption.end), None)
    is_one_cell = figure.block.table_cell is caption.block.table_cell
    return is_one_cell and holder is not None and (holder.start, holder.end) == (figure.start, caption.end)


def _with_captions(cell: LabelledCell, captions: Mapping[int, Line]) -> Iterator[LabelledCell]:
    """Yield the cell, or else its lines if a label above has taken some figures for its value."""
    own = list(lines(cell))
    if all(line.start not in captions for line in own):
        yield replace(cell, headings=tuple(heading for heading in cell.headings if heading.start not in captions))
        return
    headings = [heading for heading in (*cell.headings, cell.label) if heading and heading.start not in captions]
    for line in own:
        if line.start in captions or line is not own[0] or not cell.label:
            label = captions.get(line.start)
            yield LabelledCell(cell.content, line.start, line.end, label, tuple(headings), cell.block, 0)
        else:
            yield replace(cell, end=line.end)
