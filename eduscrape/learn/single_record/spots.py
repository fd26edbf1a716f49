"""The places of a page that could hold a value, and what stands round each."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import islice

from lxml import etree

from eduscrape.layout.html.visibility import CODE_ELEMENTS
from eduscrape.learn.dom import Element, is_shown, text_of
from eduscrape.learn.field_names import name_likeness
from eduscrape.learn.known import comparison_key
from eduscrape.learn.signatures import distinguishing_classes
from eduscrape.learn.text_slots import own_label

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_STRUCK_OUT = frozenset({"del", "s", "strike"})
_STRUCK_STYLE = re.compile(r"line-?through|strike", re.IGNORECASE)
_STRESSED_STYLE = re.compile(r"bold|large|big", re.IGNORECASE)
_LONGEST_LABEL = 60
#: A title often cuts a long name short.
_TITLE_START = 30
#: A text on this share of the pages belongs to their template. Optional rows keep it well below a half.
_TEMPLATE_SHARE = 0.25


@dataclass(eq=False)
class Run:
    """A text node that is not blank."""

    raw: str
    parent: Element
    #: The child that it follows, or None if it opens its parent.
    after: etree._Element | None
    #: Among its parent's text nodes that XPath does not hold blank, from 1.
    position: int
    text: str = field(init=False)
    is_label: bool = False

    def __post_init__(self) -> None:
        self.text = " ".join(self.raw.split())


@dataclass(frozen=True)
class Setting:
    """What an element has from its ancestors."""

    #: Equal for elements with the same tags and classes all the way up.
    signature: int = 0
    is_hidden: bool = False
    is_struck_out: bool = False
    is_heading: bool = False
    is_in_head: bool = False
    is_stressed: bool = False


@dataclass(eq=False)
class Spot:
    """An element, one of its text nodes or one of its attributes."""

    element: Element
    text: str
    #: The runs that it covers, as a slice of the page's.
    start: int
    end: int
    setting: Setting
    run: Run | None = None
    attribute: str = ""
    label: Run | None = None
    is_under_label: bool = False
    #: Whether its page has others like it that no label tells from it.
    is_in_list: bool = False


class Page:
    def __init__(self, root: Element, signatures: dict[object, int]) -> None:
        self.root = root
        self.runs: list[Run] = []
        self.spots: list[Spot] = []
        self.extents: dict[Element, tuple[int, int]] = {}
        self.settings: dict[Element, Setting] = {}
        self._headings: dict[Element, dict[Element, Run]] = {}
        self._walk(signatures)
        #: What the page tells machines, in scripts and forms. Its own record is often there again.
        self.unseen = " ".join(map(comparison_key, root.xpath("//script/text() | //input/@value | //meta/@content")))
        self.title = comparison_key(root.findtext(".//title") or "")
        #: The run that says what the page is about, and its comparison key.
        self.subject: int | None = None
        self.subject_form = ""

    def _walk(self, signatures: dict[object, int]) -> None:
        counts: Counter[Element] = Counter()
        for event, element in etree.iterwalk(self.root, events=("start", "end", "comment", "pi")):
            parent = element.getparent()
            if event == "start":
                self.settings[element] = _setting(element, self.settings.get(parent, Setting()), signatures)  # type: ignore[arg-type]
                self.extents[element] = len(self.runs), 0
                raw, holder, after = None if element.tag in CODE_ELEMENTS else element.text, element, None
            elif parent is None:
                break
            else:
                if event == "end":
                    self.extents[element] = self.extents[element][0], len(self.runs)
                raw, holder, after = element.tail, parent, element
            if raw and raw.strip(" \t\r\n"):
                counts[holder] += 1
                if not raw.isspace():
                    self.runs.append(Run(raw, holder, after, counts[holder]))

    def find_subject(self, template: Collection[str]) -> None:
        """Take the text that best repeats the page's title, or else its first heading."""
        best = 0
        for number, run in enumerate(self.runs):
            setting = self.settings[run.parent]
            if not setting.is_in_head and run.text not in template and len(form := comparison_key(run.text)) > 3:
                weight = min(len(form), _TITLE_START) * self.is_in_title(form) * (2 if setting.is_heading else 1)
                if (weight := weight + setting.is_heading + 6 * (run.parent.tag == "h1")) > best:
                    best, self.subject, self.subject_form = weight, number, form

    def is_in_title(self, form: str) -> bool:
        return len(form) > 2 and form[:_TITLE_START] in self.title

    def find_spots(self, longest: int, attributes: Collection[tuple[str, str]]) -> None:
        lengths = [0]
        for run in self.runs:
            lengths.append(lengths[-1] + len(run.text))
        for element, (start, end) in self.extents.items():
            setting = self.settings[element]
            if start < end and lengths[end] - lengths[start] <= longest and element.tag not in ("head", "body"):
                self.spots.append(Spot(element, text_of(element), start, end, setting, label=self._label_before(start)))
            for name, value in element.items():
                if (element.tag, name) in attributes and (text := " ".join(value.split())):
                    self.spots.append(
                        Spot(element, text, start, start, setting, attribute=name, label=self._label_before(start))
                    )
        for number, run in enumerate(self.runs):
            if len(run.text) <= longest:
                setting, label = self.settings[run.parent], self._label_before(number)
                self.spots.append(Spot(run.parent, run.text, number, number + 1, setting, run, label=label))
        self.spots.sort(key=lambda spot: spot.start)
        for spot in self.spots:
            if not spot.attribute and (heading := self._heading_above(spot.element)):
                spot.label, spot.is_under_label = heading, True

    def _label_before(self, number: int) -> Run | None:
        for run in reversed(self.runs[max(number - 3, 0) : number]):
            if any(map(str.isalnum, run.text)):  # A colon or a currency sign may stand between.
                return run if run.is_label else None
        return None

    def _heading_above(self, element: Element) -> Run | None:
        """The label of a cell in a table that has one row of labels over one row of values."""
        cell = next((up for up in islice((element, *element.iterancestors()), 4) if up.tag == "td"), None)
        row = None if cell is None else cell.getparent()
        if cell is None or row is None or len(row) < 2 or row.getnext() is not None:
            return None
        if row not in self._headings:
            above = row.xpath("(../../thead/tr | preceding-sibling::tr)[position()<3]")
            extents = [self.extents[heading] for heading in above[0].iterchildren("*")] if len(above) == 1 else []
            runs = [self.runs[start] for start, end in extents if end == start + 1 and self.runs[start].is_label]
            cells = list(row.iterchildren("*"))
            first = self.runs[self.extents[row][0]]
            is_pair = first.text.endswith(":") or (first.is_label and len(cells) == 2)
            is_header = len(runs) == len(cells) and not is_pair
            self._headings[row] = dict(zip(cells, runs, strict=True)) if is_header else {}
        return self._headings[row].get(cell)


def read_pages(roots: Sequence[Element], field_names: Collection[str]) -> list[Page]:
    """Read the pages, and tell their labels: texts that recur from page to page, or that look like nothing else."""
    signatures: dict[object, int] = {}
    pages = [Page(root, signatures) for root in roots]
    spread = Counter(text for page in pages for text in {run.text for run in page.runs if run.parent.tag != "option"})
    everywhere = {text for text, count in spread.items() if count > max(1, len(pages) * 0.8)}
    for page in pages:
        page.find_subject(everywhere)
        for run in page.runs:
            if len(run.text) <= _LONGEST_LABEL and any(map(str.isalpha, run.text)):
                run.is_label = (
                    run.text.endswith(":")
                    or (spread[run.text] >= max(2, len(pages) * _TEMPLATE_SHARE) and _may_be_label(run))
                    or (len(pages) == 1 and _looks_like_label(run, field_names))
                )
    return pages


def _may_be_label(run: Run) -> bool:
    return run.parent.tag not in ("option", "title", "button") and not own_label(run.text)


def _looks_like_label(run: Run, field_names: Collection[str]) -> bool:
    if run.parent.tag in ("th", "dt") or any(name_likeness(name, run.text) > 0.9 for name in field_names):
        return True
    if run.after is None and (run.parent.tail or "").lstrip().startswith(":"):
        return True
    # In a table of pairs, one row that is named after a field shows that the first column holds labels.
    row = run.parent.getparent()
    return (
        row is not None
        and row.tag == "tr"
        and len(row) == 2
        and row[0] is run.parent
        and any(
            name_likeness(name, text_of(cell)) > 0.9
            for cell in row.xpath("../tr[position()<30]/*[1][not(self::th)]")
            for name in field_names
        )
    )


def _setting(element: Element, outer: Setting, signatures: dict[object, int]) -> Setting:
    tag, classes = element.tag, element.get("class")
    kind = (outer.signature, tag, distinguishing_classes(classes), tag == "meta" and element.get("name"))
    if (name := element.get("id")) and not any(map(str.isdigit, name[-12:])):
        kind = (*kind[:3], name)
    looks = f"{classes} {element.get('style')}"
    # libxml2 nests an item in the one before it if that is left open.
    is_next_item = tag in ("dd", "dt", "li") and element.xpath("name(..)") == tag
    return Setting(
        outer.signature if is_next_item else signatures.setdefault(kind, len(signatures) + 1),
        outer.is_hidden or not is_shown(element),
        outer.is_struck_out or tag in _STRUCK_OUT or bool(_STRUCK_STYLE.search(looks)),
        outer.is_heading or tag in HEADINGS,
        outer.is_in_head or tag == "head",
        outer.is_stressed or tag in ("b", "strong", "big") or bool(_STRESSED_STYLE.search(looks)),
    )
