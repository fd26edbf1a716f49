"""Records that follow one another in one element, told apart only by their labels."""

from collections.abc import Mapping, Sequence

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import select

_TEXT_STEP = "text()["


def parted_at_labels(xpath: str, paths: Mapping[str, str], roots: Sequence[Element]) -> tuple[str, Mapping[str, str]]:
    """The records' XPath and the fields' paths. Where a label recurs in a record, each first value opens one."""
    starts = {path.partition(_TEXT_STEP)[0] for path in paths.values()}
    steps = {name: "".join(path.partition(_TEXT_STEP)[1:]) for name, path in paths.items()}
    if len(starts) > 1 or not all(":" in step for step in steps.values()):
        return xpath, paths
    holders = f"{xpath}/{starts.pop()}".removesuffix("/")
    for holder in (holder for root in roots for holder in select(root, holders)):
        if len(texts := select(holder, " | ".join(steps.values()))) > len(steps):
            opener = next(step for step in steps.values() if select(holder, step)[:1] == texts[:1])
            if "preceding-sibling" in opener:
                label = opener[opener.rindex("[normalize-space()=") : -1]
                return f"{holders}/*{label}", {name: _up_to(label, step) for name, step in steps.items()}
    return xpath, paths


def _up_to(label: str, path: str) -> str:
    """The first such text after the opening label, unless the next opening label comes first."""
    return f"following-sibling::node()[self::{path} or self::*{label}][1]/self::{path}"
