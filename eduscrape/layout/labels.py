"""Joining each value to the label that governs it, on the same line, on the line above or in the cell before."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from eduscrape.catalogue.phrases import pattern
from eduscrape.layout.cells import Block, Cell, LabelledCell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.text import ICON

#: The level of a line that is all bold, and of a label that stands on a line of its own.
BOLD_LEVEL, LABEL_LEVEL = 8, 9
_LONGEST_LABEL, _LONGEST_HEADING, _WORDS_OF_INNER_LABEL = 700, 300, 8
_COLON = re.compile(r"(?<!\d):(?!//|\))|:(?![\d/)])")
_WORD_START = re.compile(r"(?<![^\W\d_])(?<![^\W\d_][-/])[^\W\d_]|(?<=[а-яё])[A-ZА-ЯЁ]")
_NUMBERING = re.compile(r"(?:[^\w\s«\"“(\[{<+№\ufffc]+\s*|\d{1,2}(?:\.\d{1,2})?[.)](?:\s+|(?=[А-ЯЁ]))|[а-яa-z]\)\s+)")
_DIGITS, _QUOTED_NAME = re.compile(r"\d+"), re.compile(r"(?<=«)[^«»\n]+(?=»)")
_LABEL_EDGE, _VALUE_EDGE = f" \n:-–—{ICON}", " \n;,"
_CLAUSE_BREAK = re.compile(r"[,;]\s*|\.\s*(?=[A-ZА-ЯЁ])|(?<=\w{5})\.\s+")
_SEPARATOR = re.compile(r"[\s:]*(?:[-–—]+\s+(?=\S)|[.…]{3,}\s*(?=\d))?")
_MEANINGFUL = re.compile(f"[\\w{ICON}–—-]")
_NOT_IN_LABEL = re.compile(r"\d{3}|[.!?] [А-ЯЁ].* ")
_BETWEEN_SENTENCES = re.compile(r"\w \S*[а-яё»)]{4}[.!?] (?=[А-ЯЁ][а-яё]* [а-яё])")
_SENTENCE_WITH_DASH = re.compile(r"\. (?P<label>[А-ЯЁ][а-яё]+(?: [а-яё]+){0,4}) [-–—] ")
_LARGE_CONTAINER, _LONGEST_PREFIX, _LONGEST_LABEL_TAIL, _LONGEST_GAP = 400, 40, 30, 100
_BULLETS = ("-", "–", "—", "•", "·", "●")


class LabelRules(Protocol):
    """What the matcher knows of labels, for the cases that punctuation and structure do not decide."""

    def label_length(self, text: str) -> int:
        """Return how many characters at the start of a text are a known label."""

    def is_label(self, text: str) -> bool:
        """Return whether a text that a colon follows is a known label and nothing more."""

    def may_open_a_sentence(self, text: str) -> bool:
        """Return whether it is a label even amid a paragraph, as in «Язык обучения — русский»."""

    def takes(self, label: str, text: str) -> bool:
        """Return whether a line can be the value of the label above it."""


class _Piece(NamedTuple):
    label: Cell | None
    value: Cell
    line: Line
    level: int


def labelled_cells(lines: Sequence[Line], rules: LabelRules) -> list[LabelledCell]:
    """Return every line as values with their labels. A label whose value is on the next lines is joined to them."""
    pieces = [piece for line in lines if _MEANINGFUL.search(line.raw_text) for piece in _pieces(line, rules)]
    cells: list[LabelledCell] = []
    headings: list[tuple[int, Cell, Block | None]] = []
    index = 0
    while index < len(pieces):
        label, value, line, level = pieces[index]
        stands_alone = label is not None and value.start == value.end
        while headings and (0 < level <= headings[-1][0] or _has_ended(headings[-1][2], line)):
            headings.pop()
        above = tuple(heading for _, heading, _ in headings)
        following = pieces[index + 1].line if index + 1 < len(pieces) else line
        if level == LABEL_LEVEL and _is_next_entry(line, following):
            level, stands_alone = 0, False
        if level:
            headings.append((level, label or value, _scope(line, following, level)))
        index += 1
        is_last = level > 0 and index < len(pieces) and _has_ended(headings[-1][2], pieces[index].line)
        if stands_alone and not is_last and (end := _value_end(pieces, index, rules)) > index:
            value, index = _with_line_label(pieces[index]).through(pieces[end - 1].value), end
        cells.append(LabelledCell(line.content, value.start, value.end, label, above, line.block, level))
    return cells


def without_quoted_names(text: str) -> str:
    """Return the text with each name in quotes blanked out, so that «Шахматы: первый ход» has no colon to part it."""
    return _QUOTED_NAME.sub(lambda name: "_" * len(name[0]), text) if "«" in text else text


def _pieces(line: Line, rules: LabelRules) -> Iterator[_Piece]:
    text = line.raw_text
    numbering = _NUMBERING.match(text)
    skipped = numbering.end() if numbering and numbering.end() < len(text) else 0
    is_bold = line.bold_end >= max(line.end - 1, line.start + 1) and len(text) < _LONGEST_HEADING
    level = line.block.heading_level or BOLD_LEVEL * (is_bold or _is_styled_as_title(line))
    bounds = _label_bounds(line, skipped, rules)
    if not bounds or bounds[0][0] > skipped:
        first = _value(line, skipped, bounds[0][0] if bounds else len(text))
        if first.end > first.start:
            yield _Piece(None, first, line, 0 if bounds else level)
    for (start, end), (next_start, _) in zip(bounds, [*bounds[1:], (len(text), 0)], strict=False):
        value_start = min(next_start, _SEPARATOR.match(text, end).end())  # type: ignore[union-attr]
        value = _value(line, value_start, next_start)
        alone = (level or LABEL_LEVEL) if value.start == value.end and len(bounds) == 1 else 0
        yield _Piece(line.part(start, end, _LABEL_EDGE), value, line, alone)


def _is_styled_as_title(line: Line) -> bool:
    """Return whether a short line has a block to itself whose class calls it a title."""
    block = line.block
    if (
        not block.attributes
        or (block.start, block.end) != (line.start, line.end)
        or line.end - line.start > _LONGEST_HEADING
    ):
        return False
    return pattern("layout.title_class").search(block.get("class")) is not None


def _value(line: Line, start: int, end: int) -> Cell:
    """Return a part of the line without the bracket that opens before the next label, or closes after its own."""
    value = line.part(start, end, _VALUE_EDGE)
    text, before = value.raw_text, line.part(max(0, start - _LONGEST_LABEL), start).raw_text
    if text.endswith("("):
        return value.part(0, -1, _VALUE_EDGE)
    closed = text.rstrip(".")
    if closed.endswith(")") and text.count(")") > text.count("(") and before.count("(") > before.count(")"):
        return value.part(0, len(closed) - 1, _VALUE_EDGE)
    return value


def _label_bounds(line: Line, start: int, rules: LabelRules) -> list[tuple[int, int]]:
    text = line.raw_text
    bounds = [first] if (first := _opening_label(line, start, rules)) else []
    position = bounds[0][1] + 1 if bounds else start
    for colon in _COLON.finditer(text, position):
        starts = [
            word.start() for word in _WORD_START.finditer(text, max(position, colon.start() - 150), colon.start())
        ]
        for word_start in starts[-_WORDS_OF_INNER_LABEL:]:
            if _is_inner_label(line, word_start, colon.start(), rules):
                bounds.append((word_start, colon.start()))
                break
        position = colon.end()
    for found in _SENTENCE_WITH_DASH.finditer(text, start):
        is_free = all(found.end() < first or last < found.start() for first, last in bounds)
        if is_free and rules.may_open_a_sentence(found["label"]):
            bounds.append(found.span("label"))
    return sorted(bounds)


def _opening_label(line: Line, start: int, rules: LabelRules) -> tuple[int, int] | None:
    """Return the bounds of the label that opens a line, if one does."""
    text, bold_end = line.raw_text, line.bold_end - line.start
    if _opens_with_link(line, start):
        return None
    if _is_term(line) and not _COLON.search(text[:-1], start):
        return start, len(text)
    colon = _COLON.search(without_quoted_names(text[:_LONGEST_LABEL]), start)
    head = text[start : colon.start() if colon else _LONGEST_LABEL]
    known = rules.label_length(head.rstrip())
    if colon and len(head) > 1:
        if _is_whole_label(line, head, colon, known):
            return (start if known else _start_of_last_sentence(text, start, colon.start())), colon.start()
        if not known and not _has_inner_label(line, start, colon.start(), rules):
            return None if _NOT_IN_LABEL.search(head) else (start, colon.start())
    if start < bold_end < len(text) - 1 and rules.is_label(text[start:bold_end]):
        return start, bold_end
    if known:
        return start, start + known
    if not colon and _is_first_of_pair(line) and rules.is_label(text[start:]):
        return start, len(text)
    return None


def _start_of_last_sentence(text: str, start: int, end: int) -> int:
    """Return where the last sentence before a colon starts, since the others label nothing."""
    return max((found.end() for found in _BETWEEN_SENTENCES.finditer(text, start, end)), default=start)


def _opens_with_link(line: Line, start: int) -> bool:
    """Return whether the line opens with a link's title: its own text, or the text after its icon."""
    links = line.content.links_in(line.start, line.end)
    if not links or links[0].start > line.start + start:
        return False
    return not (line.raw_text.startswith(ICON) and ":" in line.raw_text)


def _is_whole_label(line: Line, head: str, colon: re.Match[str], known: int) -> bool:
    """Return whether all that stands before a colon is a label. ``known`` characters of it are a known one."""
    if known >= len(head.rstrip()):
        return True
    is_bold = line.bold_end - line.start >= colon.start()
    if is_bold and (known > 0 or not any(map(str.isdigit, head))):
        return True
    return colon.end() == line.end - line.start and not 0 < known < len(head) - _LONGEST_LABEL_TAIL


def _has_inner_label(line: Line, start: int, colon: int, rules: LabelRules) -> bool:
    """Return whether the line opens with a value and has its label later, as «Иванова Анна, тел.: 123» does."""
    starts = [word.start() for word in _WORD_START.finditer(line.raw_text[start:colon])][1:]
    return any(_is_inner_label(line, start + at, colon, rules) for at in starts[-_WORDS_OF_INNER_LABEL:])


def _is_inner_label(line: Line, start: int, end: int, rules: LabelRules) -> bool:
    text = line.content.text[line.start + start : line.start + end]
    if any(map(str.isdigit, text)):
        return False
    if isinstance(document := line.content, Document) and start:
        is_plain_before = document.bold_end(line.start + start - 2) < line.start + start
        if is_plain_before and document.bold_end(line.start + start) >= line.start + end:
            return True
    before = line.part(max(0, start - _LONGEST_PREFIX), start).raw_text
    is_capitalised = text[0].isupper() and not pattern("layout.always_capitalised").match(text)
    opens_clause = is_capitalised or text[0].isascii() or not before[-1:].isalpha()
    return opens_clause and rules.is_label(text) and not _starts_in_a_value(text, rules)


def _starts_in_a_value(label: str, rules: LabelRules) -> bool:
    """Return whether a label opens with the end of the value before it, as «Ильич. Тел.» and «Заря» (адрес» do."""
    if label.count("»") > label.count("«") or label.count('"') % 2 or label.count("(") != label.count(")"):
        return True
    for pause in _CLAUSE_BREAK.finditer(label):
        head, tail = label[: pause.start()], label[pause.end() :]
        if rules.is_label(tail) and not rules.is_label(head):
            return True
    return False


def _is_term(line: Line) -> bool:
    """Return whether it is a definition's term or the first of a row's two cells, a label whatever it says."""
    cell = line.block.table_cell
    if cell is None or (cell.start, cell.end) != (line.start, line.end) or not any(map(str.isalpha, line.raw_text)):
        return False
    if cell.element == "dt" or not isinstance(line.content, Document) or cell.parent is None:
        return cell.element == "dt"
    following = next(line.content.lines(line.end, line.end + 2), None)
    other = following.block.table_cell if following else None
    if other is None or other.parent is not cell.parent or other.element != "td" or "\n" in other.raw_text:
        return False
    return (cell.start, other.end) == (cell.parent.start, cell.parent.end) and line.end - line.start < _LONGEST_HEADING


def _is_first_of_pair(line: Line) -> bool:
    """Return whether it ends a table cell that has another after it, and is not a figure under other lines."""
    cell = line.block.table_cell
    if cell is None or cell.parent is None or (cell.start < line.start and _DIGITS.search(line.raw_text)):
        return False
    return cell.end == line.end < cell.parent.end


def _with_line_label(piece: _Piece) -> Cell:
    return piece.label.through(piece.value) if piece.label else piece.value


def _value_end(pieces: Sequence[_Piece], first: int, rules: LabelRules) -> int:
    """Return where the pieces end that are, from ``first`` on, the value of the label before it."""
    label, _, line, level = pieces[first - 1]
    if first == len(pieces) or label is None or label.hrefs:
        return first
    if pieces[first].line.start - line.end > _LONGEST_GAP:  # What it labels was left out, as a list's table is.
        return first
    end_in_table = _value_end_in_table(pieces, first, rules)
    if end_in_table is not None:
        return end_in_table
    following = pieces[first]
    if following.label and (rules.is_label(following.label.text) or following.level):
        return first
    if 0 < following.level < min(level, BOLD_LEVEL) or not rules.takes(label.text, following.value.text):
        return first
    if following.level == level < BOLD_LEVEL and _has_text_of_its_own(pieces, first):
        return first
    listing = _list_round(following.line.block)
    if listing and not listing.holds(line):
        return _end_within(pieces, first, listing, rules)
    if following.line.raw_text.startswith(_BULLETS):
        return _end_of_bullets(pieces, first)
    if following.line.block.start == following.line.start:
        return _end_within(pieces, first, following.line.block, rules)
    return first + 1


def _value_end_in_table(pieces: Sequence[_Piece], first: int, rules: LabelRules) -> int | None:
    """Return the end of the value of a label that ends its table cell, or None if the table does not settle it."""
    line, following = pieces[first - 1].line, pieces[first]
    own, other = line.block.table_cell, following.line.block.table_cell
    if not own or not own.parent or own.end != line.end or own.element == "dd" or own is other:
        return None
    if other is None or other.parent is not own.parent or other.element == "dt":
        is_last_of_row = own.start >= line.start - _LONGEST_LABEL and own.parent.start < own.start
        return first if is_last_of_row else None
    if other.element == "th":
        return None
    is_lone_label = following.label is not None and following.value.start == following.value.end == other.end
    if is_lone_label and other.element != "dd" and rules.is_label(following.line.text):  # The row is a header.
        return first
    return _end_within(pieces, first, _with_further_definitions(pieces, first, other), rules, with_labels=True)


def _has_text_of_its_own(pieces: Sequence[_Piece], heading: int) -> bool:
    return heading + 1 < len(pieces) and not pieces[heading + 1].level


def _is_next_entry(line: Line, following: Line) -> bool:
    """Return whether a line and the next are entries of one list, by their blocks, their bullets or their letters."""
    if following is line:
        return False
    if line.raw_text.endswith(":"):
        return _has_next_letter(line.raw_text, following.raw_text)
    if line.block.element == "li" and following.block is not line.block:
        return following.block.parent is line.block.parent
    if _is_in_next_card(line, following):
        return True
    bullets = [_NUMBERING.match(one.raw_text) for one in (line, following)]
    return all(bullets) and len({_DIGITS.sub("", bullet[0]) for bullet in bullets if bullet}) == 1


def _has_next_letter(entry: str, following: str) -> bool:
    """Return whether «в) …» is followed by «г) …»."""
    are_lettered = entry[0].isalpha() and entry[1:3] == following[1:3] == ") "
    return are_lettered and ord(following[0]) - ord(entry[0]) == 1


def _is_in_next_card(line: Line, following: Line) -> bool:
    """Return whether the lines stand in two like cards, each of which has a link of its own."""
    own = [block for block in line.block.ancestors() if block.end <= following.start]
    other = [block for block in following.block.ancestors() if block.start >= line.end]
    if not own or not other or own[-1].get("class") != other[-1].get("class"):
        return False
    return bool(own[-1].get("class") and own[-1].hrefs and other[-1].hrefs)


def _list_round(block: Block) -> Block | None:
    for item in (block, block.parent):
        if item and item.element == "li":
            return item.parent
    return None


def _end_of_bullets(pieces: Sequence[_Piece], first: int) -> int:
    end = first
    while end < len(pieces) and pieces[end].line.raw_text.startswith(_BULLETS):
        end += 1
    return end


def _with_further_definitions(pieces: Sequence[_Piece], first: int, cell: Block) -> Cell:
    if cell.element != "dd":
        return cell
    last = cell
    for index in range(first + 1, len(pieces)):
        other = pieces[index].line.block.table_cell
        if other is None or other.element != "dd" or other.parent is not cell.parent:
            break
        last = other
    return cell.through(last)


def _end_within(
    pieces: Sequence[_Piece], first: int, block: Cell, rules: LabelRules, *, with_labels: bool = False
) -> int:
    """Return the first piece past the block's end, or at a known label or another record inside it."""
    label = pieces[first - 1].label
    label_text = label.text if label else ""
    for index in range(first + 1, len(pieces)):
        piece = pieces[index]
        if piece.line.start >= block.end or (piece.label and rules.is_label(piece.label.text) and not with_labels):
            return index
        if piece.label and with_labels and piece.value.end > piece.value.start and rules.is_label(piece.label.text):
            return index
        if not rules.takes(label_text, piece.value.text) and not with_labels:
            return index
    return len(pieces)


def _scope(line: Line, following: Line, level: int) -> Block | None:
    """Return the block outside which a heading governs nothing."""
    block: Block | None = line.block
    while block and (block.end < following.end or (level < BOLD_LEVEL and block.end - block.start < _LARGE_CONTAINER)):
        # It closes a container that has other things before it, so what follows is not its text.
        if block.start < line.start - _LONGEST_PREFIX and not line.block.table_cell and level != 7:
            return block
        block = block.parent
    return block


def _has_ended(scope: Block | None, line: Line) -> bool:
    return scope is not None and line.start >= scope.end
