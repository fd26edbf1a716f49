"""Hidden blocks that a visitor has no way to open, as against tabs, accordions and pop-ups."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from eduscrape.catalogue.phrases import pattern, words
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.layout.html.visibility import depends_on_screen, is_hidden

_NAME = re.compile(r"[\w-]+")
_SCRIPT = re.compile(r"<script\b[^<>]*>(.*?)</script|\son[a-z]+=(\"[^\"]*\"|'[^']*')", re.IGNORECASE | re.DOTALL)
_CONTROL_ELEMENTS = frozenset({"button", "summary", "label", "input"})
_NOT_POINTING = frozenset({"id", "class", "style", "src", "alt", "title", "itemprop"})
_PAGE_ELEMENTS = frozenset({"h1", "main"})
_LEVELS_OF_A_WIDGET = 3


def concealed_blocks(document: Document, source: bytes) -> list[Block]:
    """The outermost hidden blocks that nothing on the page seems to show. ``source`` is the page in UTF-8."""
    controls = _Controls(document, source)
    concealed: list[Block] = []
    for block in document.blocks:
        if not is_hidden_block(block) or block.end <= block.start or (concealed and concealed[-1].holds(block)):
            continue
        if not controls.show(block):
            concealed.append(block)
    return concealed


def is_hidden_block(block: Block) -> bool:
    """Whether its own attributes hide it when the page opens."""
    return bool(block.attributes) and is_hidden(
        block.element, {n: value or "" for n, value in block.attributes.items()}
    )


class _Controls:
    def __init__(self, document: Document, source: bytes) -> None:
        self._document = document
        self._source = source

    def show(self, block: Block) -> bool:
        """Whether anything may show the block. In doubt it does, since style sheets and script files are not read."""
        if depends_on_screen(block.attributes.get("class") or ""):
            return True
        if any(map(_is_widget, block.ancestors()[:_LEVELS_OF_A_WIDGET])):
            return True
        return self._is_named_elsewhere(block) or self._has_control_beside(block) or self._awaits_loading(block)

    def _is_named_elsewhere(self, block: Block) -> bool:
        """Whether a link, an attribute or a script names its id or its data, or a script names its class."""
        keys = {value or "" for name, value in block.attributes.items() if name == "id" or name.startswith("data-")}
        own_pointers = Counter(_pointers(block))
        if any(self._pointers_on_page[key] > own_pointers[key] for key in keys):
            return True
        classes = set((block.attributes.get("class") or "").split()) - words("markup.hidden_classes")
        return not self._names_in_scripts.isdisjoint(keys | classes)

    def _has_control_beside(self, block: Block) -> bool:
        """A control stands before what it opens, or after it, as «Показать все» does."""
        return any(sibling in self._holders_of_controls for sibling in self._neighbours[block])

    def _awaits_loading(self, block: Block) -> bool:
        """Some sites hide the whole page until a script has loaded it."""
        return b"<script" in self._source and any(block.holds(landmark) for landmark in self._landmarks)

    @cached_property
    def _landmarks(self) -> list[Block]:
        return [block for block in self._document.blocks if block.element in _PAGE_ELEMENTS][:2]

    @cached_property
    def _pointers_on_page(self) -> Counter[str]:
        return Counter(name for block in self._document.blocks for name in _pointers(block))

    @cached_property
    def _names_in_scripts(self) -> set[str]:
        scripts = (code or handler for code, handler in _SCRIPT.findall(self._source.decode()))
        return {name for script in scripts for name in _NAME.findall(script)}

    @cached_property
    def _holders_of_controls(self) -> set[Block]:
        """The controls, and the headings or paragraphs that hold one and nothing else."""
        holders: set[Block] = set()
        for control in filter(_is_control, self._document.blocks):
            holders.update(block for block in control.ancestors() if control.holds(block))
        return holders

    @cached_property
    def _neighbours(self) -> dict[Block, list[Block]]:
        """For each block, the siblings on either side of the run of like blocks that it is in."""
        children: dict[Block | None, list[list[Block]]] = {}
        for block in self._document.blocks:
            runs = children.setdefault(block.parent, [])
            if runs and (runs[-1][0].element, runs[-1][0].attributes) == (block.element, block.attributes):
                runs[-1].append(block)
            else:
                runs.append([block])
        neighbours: dict[Block, list[Block]] = {}
        for runs in children.values():
            for position, run in enumerate(runs):
                before = [other[-1] for other in runs[max(0, position - 1) : position]]
                after = [other[0] for other in runs[position + 1 : position + 2]]
                neighbours |= dict.fromkeys(run, before + after)
        return neighbours


def _pointers(block: Block) -> Iterator[str]:
    """The words of its attributes that may name another element."""
    for attribute, value in block.attributes.items():
        if attribute == "href":
            yield from _NAME.findall((value or "").partition("#")[2] or (value or "").partition("javascript:")[2])
        elif attribute not in _NOT_POINTING:
            yield from _NAME.findall(value or "")


def _is_widget(block: Block) -> bool:
    names = " ".join(block.attributes.get(name) or "" for name in ("class", "id", "role"))
    is_bound = any(pattern("layout.binding_attribute").fullmatch(name) for name in block.attributes)
    return block.element in ("details", "dialog") or is_bound or pattern("layout.widget").search(names) is not None


def _is_control(block: Block) -> bool:
    if block.element in _CONTROL_ELEMENTS:
        return True
    if not block.attributes:
        return False
    href = block.attributes.get("href") or ""
    has_handler = any(pattern("layout.handler_attribute").fullmatch(name) for name in block.attributes)
    is_clickable = pattern("layout.clickable").search(" ".join(filter(None, block.attributes.values())))
    return href.startswith(("#", "javascript:")) or has_handler or bool(not href and is_clickable)
