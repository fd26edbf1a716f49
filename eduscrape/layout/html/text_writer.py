"""Writing a page's text as a browser draws it: one space between words, and a newline between lines."""

from eduscrape.files.cleaning import as_raised, clean_text, cleaned_after, is_mark
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.layout.html.places import TextRuns
from eduscrape.layout.html.stamps import TEXT_STAMP, without_stamps
from eduscrape.layout.text import Link, shared_number


class TextWriter:
    """Ranges are tight: a separator is written only when more text comes, and a block starts at its first letter."""

    def __init__(self, document: Document) -> None:
        self.size = 0
        self.runs = TextRuns()
        #: The innermost open block that starts a line of its own.
        self.line_block = document.blocks[0]
        #: The open blocks and links that have no text yet.
        self.unstarted: list[Block | Link] = []
        #: Whether an element has opened or closed since the last text.
        self.is_at_edge = False
        self.bold_depth = 0
        self.pre_depth = 0
        self._document = document
        self._pieces: list[str] = []
        self._separator = "\n"

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    @property
    def is_at_line_start(self) -> bool:
        return self._separator == "\n"

    def break_line(self) -> None:
        self._separator = "\n"

    def write_stamped(self, text: str) -> None:
        """Write a node's text, and note where its runs stand in the source."""
        if text.isspace() and self._separator == "\n":  # Indentation.
            return
        pieces = TEXT_STAMP.split(text)
        if pieces[0]:
            self.write(pieces[0])
        for index in range(1, len(pieces), 2):
            self.runs.add(self.size, int(pieces[index]))
            self.write(pieces[index + 1])

    def write_mark(self, stamped: str) -> bool:
        """Write a raised text if it is a mark on the text before it, and return whether it was."""
        text = without_stamps(stamped)
        if self.is_at_line_start or not is_mark(text):
            return False
        before = "".join(self._pieces[-2:]) + self._separator
        mark = as_raised(text, before)
        if mark == text:
            return False
        if stamp := TEXT_STAMP.search(stamped):
            self.runs.add(self.size, int(stamp[1]))
        self.is_at_edge = False
        self.write(cleaned_after(before, mark))
        return True

    def write(self, text: str) -> None:
        text = clean_text(text)
        if not self.pre_depth:
            self._write_words(text)
            return
        for number, line in enumerate(text.split("\n")):
            if number:
                self.break_line()
            self._write_words(line)

    def _write_words(self, text: str) -> None:
        words = " ".join(text.split())
        if not self._separator and text[:1].isspace():
            self._separator = " "
        if not words:
            return
        if self.is_at_edge and not self._separator and self._seems_set_apart(words):
            self._separator = " "
        self._start_words()
        start = self.size
        self._pieces.append(words)
        self.size = shared_number(self.size + len(words))
        self._separator = " " if text[-1].isspace() else ""
        self.is_at_edge = False
        if self.bold_depth:
            self._note_bold(start)

    def _seems_set_apart(self, words: str) -> bool:
        """Return whether a style sheet must part two neighbours, as in ``<span>Телефон</span><span>8 800</span>``."""
        follows_letter = bool(self._pieces) and self._pieces[-1][-1].islower()
        # Word wraps the Latin letters of school14@mail.example, and leaves the rest outside.
        ends_an_email = follows_letter and self._pieces[-1][-1].isascii() and "@" in words.partition(" ")[0]
        return follows_letter and words[0].isalnum() and not words[0].islower() and not ends_an_email

    def _start_words(self) -> None:
        """Write the separator that was waiting, and start the line, the blocks and the links that were."""
        if self._separator and self.size:
            self._pieces.append(self._separator)
            self.size = shared_number(self.size + 1)
        if self._separator == "\n":
            self._document.line_starts.append(self.size)
            self._document.line_blocks.append(self.line_block)
        for opened in self.unstarted:
            opened.start = self.size
        self.unstarted.clear()

    def _note_bold(self, start: int) -> None:
        document = self._document
        if document.bold_ends and document.bold_ends[-1] >= start - 1:
            document.bold_ends[-1] = self.size
        else:
            document.bold_starts.append(start)
            document.bold_ends.append(self.size)
