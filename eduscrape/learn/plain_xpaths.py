"""Fields' XPaths that were learned on mended trees, made to work on the trees that parsel gives."""

import re
from collections.abc import Iterator, Sequence

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import select
from eduscrape.learn.page_trees import PageTrees
from eduscrape.learn.wrapper import Wrapper

_LITERAL_OR_MARK = re.compile(r"""'[^']*'|"[^"]*"|[][/]""")


def for_plain_trees(wrapper: Wrapper, trees: Sequence[PageTrees]) -> tuple[Wrapper, dict[str, str]]:
    """The wrapper, and a note for each field of which parsel still selects more or fewer nodes."""
    if all(tree.plain is tree.mended for tree in trees):
        return wrapper, {}
    plain, mended = [tree.plain for tree in trees if tree.plain is not None], [tree.mended for tree in trees]
    fields, notes = {}, {}
    for name, rule in wrapper.fields.items():
        xpaths = [_loosened(xpath, plain, mended) for xpath in rule.xpaths]
        fields[name] = rule.model_copy(update={"xpaths": xpaths})
        if (count := sum(_count(xpath, plain) for xpath in xpaths)) != rule.selected:
            notes[name] = f"tags are left open: `extract` reads every record, but parsel alone selects {count} nodes"
    return wrapper.model_copy(update={"fields": fields}), notes


def _loosened(xpath: str, plain: Sequence[Element], mended: Sequence[Element]) -> str:
    wanted = _count(xpath, mended)
    fitting = (x for x in (xpath, *_at_any_depth(xpath)) if _count(x, plain) == wanted == _count(x, mended))
    return next(fitting, xpath)


def _at_any_depth(xpath: str) -> Iterator[str]:
    """The XPath with one of its steps, in turn, allowed to go any way down."""
    depth = 0
    for mark in _LITERAL_OR_MARK.finditer(xpath):
        depth += (mark[0] == "[") - (mark[0] == "]")
        if mark[0] == "/" and not depth and mark.start():
            yield f"{xpath[: mark.start()]}/{xpath[mark.start() :]}"


def _count(xpath: str, roots: Sequence[Element]) -> int:
    return sum(len(select(root, xpath)) for root in roots)
