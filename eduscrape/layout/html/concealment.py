"""Hidden blocks that a visitor has no way to open, as against tabs, accordions and pop-ups."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from eduscrape.catalogue.phrases import pattern, words
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.layout.html.looks import is_hidden_block
from eduscrape.layout.html.visibility import depends_on_screen

_NAME = re.compile(r"[\w-]+")
_CONTROL_ELEMENTS = frozenset({"button", "summary", "label", "input"})
_NOT_POINTING = frozenset({"id", "class", "style", "src", "alt", "title", "itemprop"})
_PAGE_ELEMENTS = frozenset({"h1", "main"})
_LEVELS_OF_A_WIDGET = 3


def concealed_blocks(document: Document) -> list[Block]:
    """Return the outermost hidden blocks that nothing on the page seems to show."""
    controls = _Controls(document)
    concealed: list[Block] = []
    for block in document.blocks:
        if block.end <= block.start or not is_hidden_block(block) or (concealed and concealed[-1].holds(block)):
            continue
        if not controls.show(block):
            concealed.append(block)
    return concealed


class _Controls:
    def __init__(self, document: Document) -> None:
        self._document = document

    def show(self, block: Block) -> bool:
        """Return whether anything may show the block. In doubt it does, since style sheets are not read."""
        if depends_on_screen(block.get("class")):
            return True
        if any(map(_is_widget, block.ancestors()[:_LEVELS_OF_A_WIDGET])):
            return True
        return self._is_named_elsewhere(block) or self._has_control_beside(block) or self._awaits_loading(block)

    def _is_named_elsewhere(self, block: Block) -> bool:
        """Return whether a link, an attribute or a script names its id or its data, or a script names its class."""
        keys = {value or "" for name, value in block.attributes.items() if name == "id" or name.startswith("data-")}
        own_pointers = Counter(_pointers(block))
        if any(self._pointers_on_page[key] > own_pointers[key] for key in keys):
            return True
        classes = set(block.get("class").split()) - words("markup.hidden_classes")
        return not self._names_in_scripts.isdisjoint(keys | classes)

    def _has_control_beside(self, block: Block) -> bool:
        """Return whether a control stands before the block, or after it, as «Показать все» does."""
        return any(sibling in self._holders_of_controls for sibling in self._neighbours[block])

    def _awaits_loading(self, block: Block) -> bool:
        """Return whether it is the whole page, which some sites hide until a script has loaded it."""
        return bool(self._document.scripts) and any(block.holds(landmark) for landmark in self._landmarks)

    @cached_property
    def _landmarks(self) -> list[Block]:
        return [block for block in self._document.blocks if block.element in _PAGE_ELEMENTS][:2]

    @cached_property
    def _pointers_on_page(self) -> Counter[str]:
        return Counter(name for block in self._document.blocks for name in _pointers(block))

    @cached_property
    def _names_in_scripts(self) -> set[str]:
        codes = [script.code for script in self._document.scripts]
        for element in self._document.elements:
            codes += [value or "" for name, value in element.attributes.items() if name.startswith("on")]
        return set(_NAME.findall(" ".join(codes)))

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
    """Yield the words of its attributes that may name another element."""
    for attribute, value in block.attributes.items():
        if attribute == "href":
            yield from _NAME.findall((value or "").partition("#")[2] or (value or "").partition("javascript:")[2])
        elif attribute not in _NOT_POINTING:
            yield from _NAME.findall(value or "")


def _is_widget(block: Block) -> bool:
    names = " ".join(block.get(name) for name in ("class", "id", "role"))
    is_bound = any(pattern("layout.binding_attribute").fullmatch(name) for name in block.attributes)
    return block.element in ("details", "dialog") or is_bound or pattern("layout.widget").search(names) is not None


def _is_control(block: Block) -> bool:
    if block.element in _CONTROL_ELEMENTS:
        return True
    if not block.attributes:
        return False
    href = block.get("href")
    has_handler = any(pattern("layout.handler_attribute").fullmatch(name) for name in block.attributes)
    is_clickable = pattern("layout.clickable").search(" ".join(filter(None, block.attributes.values())))
    return href.startswith(("#", "javascript:")) or has_handler or bool(not href and is_clickable)
