"""Whether WordPress, in saving or printing some content, has changed what it means."""

import re
from html.parser import HTMLParser

from eduscrape.publish.content.blocks import has_blocks, meaning_of_comment
from eduscrape.publish.content.text import SourceText

_STYLE_SPACING = re.compile(r"\s*([:;])\s*")


def means_the_same(one: str, other: str) -> bool:
    """Return whether two contents differ only in spelling, as ``<br/>`` and ``<br />`` do."""
    return one == other or _meaning(one) == _meaning(other)


def prints_the_same(stored: str, one: str, other: str) -> bool:
    """Return whether two renderings show the stored lines alike. What a shortcode prints may differ each time."""
    html = stored.encode()
    keys = {line.key for line in SourceText(html, breaks_at_line_ends=not has_blocks(html)).lines()}
    return _lines_among(keys, one) == _lines_among(keys, other)


def _lines_among(keys: set[str], html: str) -> list[str]:
    text = SourceText(html.encode())
    return [text.of(line.range) for line in text.lines() if line.key in keys]


def _meaning(html: str) -> list[object]:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return reader.parts


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[object] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: (value or "").strip() for name, value in reversed(attrs)}
        attributes["style"] = _STYLE_SPACING.sub(r"\1", attributes.get("style", "")).rstrip(";")
        # WordPress adds this word to every link that opens a new tab.
        attributes["rel"] = " ".join(word for word in attributes.get("rel", "").split() if word != "noopener")
        self.parts.append((tag, attributes))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self.parts.append((tag,))

    def handle_data(self, data: str) -> None:
        if self.parts and isinstance(self.parts[-1], str):
            self.parts[-1] += data
        else:
            self.parts.append(data)

    def handle_comment(self, data: str) -> None:
        self.parts.append([meaning_of_comment(data.encode())])

    def handle_decl(self, decl: str) -> None:
        self.parts.append([decl])

    handle_pi = unknown_decl = handle_decl  # type: ignore[assignment]
