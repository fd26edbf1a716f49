"""The text that a Word file shows: without what is hidden or deleted, and with its raised marks apart."""

from collections.abc import Iterator

from lxml.etree import _Element as Element

from eduscrape.documents.file_tables import tidy
from eduscrape.files.cleaning import as_raised
from eduscrape.files.office_package import OfficePackage

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
PARAGRAPH, RUN = f"{W}p", f"{W}r"
# The strict form keeps a text box in a namespace of Word's own.
_TEXT_BOXES = (f"{W}txbxContent", "{http://schemas.microsoft.com/office/word/2006/wordml}txbxContent")
# A fallback repeats a drawing for older programs.
_UNREAD = {"{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"}
_UNREAD |= {f"{W}{name}" for name in ("del", "moveFrom", "pPr", "tblPr", "trPr", "tcPr", "sdtPr")}
_SIGNS = {f"{W}tab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


def children(parent: Element, *tags: str) -> Iterator[Element]:
    """Yield the children with these tags, also from inside content controls, links, insertions and other wrappers."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNREAD and child.find(f"{W}sdtPr/{W}showingPlcHdr") is None:
            yield from children(child, *tags)


def text_boxes(element: Element) -> list[Element]:
    """Return the contents of the text boxes that are anchored in an element."""
    if next(element.iter(*_TEXT_BOXES), None) is None:
        return []
    return list(children(element, *_TEXT_BOXES))


class WordText:
    def __init__(self, package: OfficePackage, document: str) -> None:
        self._raised_styles: set[str | None] = set()
        for part in package.related(document, "styles"):
            styles = package.parse(part).iter(f"{W}style")
            self._raised_styles |= {style.get(f"{W}styleId") for style in styles if _is_raised(style)}

    def of(self, element: Element) -> str:
        """Return the text of a paragraph or a cell. A table inside a cell is a part of the cell's text."""
        paragraphs = [element] if element.tag == PARAGRAPH else children(element, PARAGRAPH)
        return tidy("\n".join(map(self._of_paragraph, paragraphs)))

    def is_bold(self, cell: Element) -> bool:
        return all(_is_on(run, "b") for run in cell.iter(RUN) if _run_text(run).strip())

    def _of_paragraph(self, paragraph: Element) -> str:
        text = raised = ""
        for run in children(paragraph, RUN):
            piece = _run_text(run)
            if self._is_raised(run):  # Word may cut one mark into several runs.
                raised += piece
            elif piece:
                text += as_raised(raised, text) + piece
                raised = ""
        return text + as_raised(raised, text)

    def _is_raised(self, run: Element) -> bool:
        style = run.find(f"{W}rPr/{W}rStyle")
        return _is_raised(run) or (style is not None and style.get(f"{W}val") in self._raised_styles)


def _is_raised(run_or_style: Element) -> bool:
    return run_or_style.find(f"{W}rPr/{W}vertAlign[@{W}val='superscript']") is not None


def _run_text(run: Element) -> str:
    if _is_on(run, "vanish"):
        return ""
    text = ""
    for part in run:
        if part.tag == f"{W}t":
            text += part.text or ""
        else:
            text += _SIGNS.get(str(part.tag), "")
    return text


def _is_on(run: Element, name: str) -> bool:
    found = run.find(f"{W}rPr/{W}{name}")
    return found is not None and found.get(f"{W}val") not in _OFF
