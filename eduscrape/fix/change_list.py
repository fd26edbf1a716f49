"""What ``fix`` did and what it left to a person, as ``fix.json`` lists them."""

from dataclasses import dataclass
from typing import Literal

Action = Literal["add", "wrap", "respell", "rename", "move"]
Reason = Literal[
    "unsure",
    "interleaved",
    "in_prose",
    "no_element",
    "outside_row",
    "needs_link",
    "not_a_value",
    "unreadable",
    "not_linked",
    "server_code",
    "changes_text",
    "changes_look",
    "misread",
    "lowers_score",
    "outside_content",
    "no_block",
    "no_rights",
]
#: How much of a tag's text is listed.
LISTED_TEXT = 200


@dataclass(frozen=True)
class Change:
    path: str
    line: int | None
    action: Action
    tag: str
    parent: str | None
    #: The start of the text that the tag holds.
    text: str
    section: str
    #: The name that was written before, for a respelt or renamed tag.
    old: str | None = None

    def skipped(self, reason: Reason, html: str | None) -> "Skipped":
        """Return the entry that says why this change was not made."""
        return Skipped(self.path, self.line, reason, self.tag, self.parent, self.text, self.section, html)


@dataclass(frozen=True)
class Skipped:
    path: str | None
    line: int | None
    reason: Reason
    tag: str
    parent: str | None
    text: str
    section: str
    #: What to write in its place.
    html: str | None = None
