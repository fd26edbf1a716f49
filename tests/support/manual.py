"""The manual's pages: their blocks of code, their links and their headings."""

import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from tests.support.commands import PROJECT

_FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)
_SAVED_AS = re.compile(r"\b[Ss]ave\s[^.`]*\bas\s`([\w.-]+)`[^`]*$")


@dataclass(frozen=True)
class Block:
    language: str
    code: str
    #: The file in which the paragraph above tells the reader to save it.
    saved_as: str | None

    @property
    def lines(self):
        lines = map(str.strip, self.code.replace("\\\n", "").splitlines())
        return [line for line in lines if line and not line.startswith("#")]


class Page:
    def __init__(self, path):
        self.path = Path(path)
        self.text = self.path.read_text("utf-8")
        self.prose = _FENCED.sub("", self.text)

    @property
    def blocks(self):
        found = []
        for match in _FENCED.finditer(self.text):
            saved = _SAVED_AS.search(self.text[: match.start()].rstrip().rpartition("\n\n")[2])
            found.append(Block(match[2], dedent(match[3]), saved and saved[1]))
        return found

    def lines_in(self, language):
        return [line for block in self.blocks if block.language == language for line in block.lines]

    @property
    def inline_code(self):
        return [" ".join(code.split()) for code in re.findall(r"`([^`]+)`", self.prose)]

    @property
    def links(self):
        """Each link inside the project, as its file and its anchor."""
        targets = re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", self.prose)
        return [((self.path.parent / name).resolve() if name else self.path, anchor) for name, anchor in targets]

    @property
    def anchors(self):
        """As GitHub makes them."""
        headings = re.findall(r"^#+ (.+)$", self.prose, re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


PAGES = {path.name: Page(path) for path in sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])}
