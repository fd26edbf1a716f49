"""Fields' XPaths that were learned on mended trees, made to work on the trees that parsel gives."""

import re
from collections.abc import Iterator, Sequence

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import count_selected
from eduscrape.learn.page_trees import PageTrees
from eduscrape.learn.wrapper import Wrapper

_LITERAL_OR_MARK = re.compile(r"""'[^']*'|"[^"]*"|[][/]""")


def for_plain_trees(wrapper: Wrapper, trees: Sequence[PageTrees]) -> tuple[Wrapper, dict[str, str]]:
    """Return the wrapper, and a note for each field of which parsel still selects more or fewer nodes."""
    if all(tree.plain is tree.mended for tree in trees):
        return wrapper, {}
    plain = [tree.plain for tree in trees if tree.plain is not None]
    mended = [tree.mended for tree in trees]
    fields, notes = {}, {}
    for name, rule in wrapper.fields.items():
        xpaths = [_loosened(xpath, plain, mended) for xpath in rule.xpaths]
        fields[name] = rule.model_copy(update={"xpaths": xpaths})
        count = count_selected(plain, xpaths)
        if count != rule.selected:
            notes[name] = f"tags are left open: `extract` reads every record, but parsel alone selects {count} nodes"
    return wrapper.model_copy(update={"fields": fields}), notes


def _loosened(xpath: str, plain: Sequence[Element], mended: Sequence[Element]) -> str:
    """Return a form of the XPath that selects equally many nodes in both kinds of tree, or else the XPath itself."""
    wanted = count_selected(mended, [xpath])
    for variant in (xpath, *_at_any_depth(xpath)):
        if count_selected(plain, [variant]) == wanted == count_selected(mended, [variant]):
            return variant
    return xpath


def _at_any_depth(xpath: str) -> Iterator[str]:
    """Yield the XPath with each of its steps, in turn, allowed to go any way down."""
    open_brackets = 0
    for mark in _LITERAL_OR_MARK.finditer(xpath):
        if mark[0] == "[":
            open_brackets += 1
        elif mark[0] == "]":
            open_brackets -= 1
        elif mark[0] == "/" and not open_brackets and mark.start():
            yield f"{xpath[: mark.start()]}/{xpath[mark.start() :]}"
