"""Cutting the code to paste round what a server makes anew for each visitor."""

from collections.abc import Sequence

from eduscrape.fix.review.own_content import Span
from eduscrape.fix.source_elements import SourceElement

# A CMS writes these from a short code or a block. Pasted back, a form would keep one visitor's token, or have none.
_GENERATED = frozenset({"form", "input", "script"})


def pieces_to_paste(
    source: bytes, elements: Sequence[SourceElement], fragment: Span, changed: Sequence[SourceElement]
) -> list[Span]:
    """Return the runs of whole elements in the fragment that hold a change and no form or script."""
    generated = []
    for element in elements:
        span = Span(element.start, element.end)
        # ASP.NET puts a whole page in one form.
        if element.name in _GENERATED and fragment.holds(span) and not any(map(span.holds, changed)):
            generated.append(span)
    if not generated:
        return [fragment]
    pieces = []
    for run in _runs_between(elements[0], fragment, generated):
        if any(run.start <= element.start < run.end for element in changed):
            pieces.append(_stripped(source, run))
    return pieces


def _runs_between(root: SourceElement, fragment: Span, generated: Sequence[Span]) -> list[Span]:
    """Return the fragment's runs between the generated elements.

    An element that holds a generated one is left out as well, and its start tag is a run by itself.
    """
    runs = []
    waiting = [root]
    while waiting:
        parent = waiting.pop()
        start = max(parent.inner_start, fragment.start)
        for child in parent.children:
            span = Span(child.start, child.end)
            if not any(map(span.holds, generated)):
                continue
            runs.append(Span(start, child.start))
            start = child.end
            if span not in generated:
                waiting.append(child)
                runs.append(Span(max(child.start, fragment.start), child.inner_start))
        runs.append(Span(start, min(parent.inner_end, fragment.end)))
    return sorted(runs)


def _stripped(source: bytes, span: Span) -> Span:
    code = source[span.start : span.end]
    return Span(span.end - len(code.lstrip()), span.start + len(code.rstrip()))
