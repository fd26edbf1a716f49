"""Styles that change a page's elements and letters, and leave each text where it stands."""

import re

from lxml import etree, html

from benchmarks.restyled.editing import HEADINGS, change_texts, wrap_content

LANDMARKS = ("header", "nav", "main", "article", "section", "aside", "footer")
TABLE_PARTS = {"table": "table", "tr": "row", "td": "cell", "th": "cell"}


def no_landmarks(body):
    """As a page builder writes it: no element or class tells what a block is for."""
    for element in body.iter(etree.Element):
        element.attrib.pop("class", None)
        if element.tag in LANDMARKS:
            element.tag = "div"


def bold_headings(body):
    for heading in list(body.iter("h1", *HEADINGS)):
        heading.tag = "p"
        wrap_content(heading, "strong")


def plain_text(body):
    """Nothing but the page's title stands out."""
    etree.strip_tags(body, "b", "strong")
    for heading in body.iter(*HEADINGS):
        heading.tag = "p"


def line_breaks(body):
    """Paragraphs are parted by ``<br>``."""
    for paragraph in list(body.iter("p")):
        paragraph.insert(0, first := html.Element("br"))
        first.tail, paragraph.text = paragraph.text, None
        paragraph.append(html.Element("br"))
    etree.strip_tags(body, "p")


def typed_bullets(body):
    """A list without links is typed as paragraphs that open with a dash."""
    for listing in body.xpath("//ul[not(.//a)] | //ol[not(.//a)]"):
        listing.tag = "div"
        for entry in listing.iterchildren("li"):
            entry.tag = "div"
            first = next((inner for inner in entry.iter(etree.Element) if (inner.text or "").strip()), None)
            if first is not None:
                first.text = f"- {first.text.lstrip()}"


def layout_table(body):
    """The page, and each block with a heading, stand in a table's cell."""
    blocks = {heading.getparent() for heading in body.iter("h1", *HEADINGS)}
    for block in [body, *(block for block in blocks if block.tag in ("div", *LANDMARKS))]:
        wrap_content(wrap_content(wrap_content(block, "table"), "tr"), "td")
    body.find("table/tr").append(side := html.Element("td"))
    side.text = "Погода"


def plain_tables(body):
    """Nothing sets a table's headings apart."""
    for table in body.iter("table"):
        etree.strip_tags(table, "thead", "tbody", "b", "strong")
    for cell in body.iter("th"):
        cell.tag = "td"


def tables_of_divs(body):
    for table in body.xpath("//table[not(.//*[@colspan or @rowspan])]"):
        etree.strip_tags(table, "thead", "tbody")
        for part in list(table.iter(*TABLE_PARTS)):
            part.set("class", TABLE_PARTS[part.tag])
            part.tag = "div"


def capitals(body):
    for title in body.iter("h1", *HEADINGS, "b", "strong", "th"):
        change_texts(title, str.upper)


def no_colons(body):
    for title in body.iter(*HEADINGS, "b", "strong", "dt", "th", "td"):
        if len(title) == 0 and title.text:
            title.text = re.sub(r":(\s*)$", r" \1", title.text)


def pasted_from_word(body):
    """Each paragraph is cut into spans, in the middle of a word too, and has a blank one after it."""
    for paragraph in list(body.iter("p")):
        if len(text := paragraph.text or "") > 8:
            paragraph.text = None
            for piece in (text[5:].replace(" ", "\xa0", 1), text[:5]):
                paragraph.insert(0, span := html.Element("span", style="font-family: 'Times New Roman'"))
                span.text = piece
        paragraph.addnext(blank := html.Element("p", {"class": "MsoNormal"}))
        blank.text = "\xa0"


def old_builder(body):
    """Several of the above at once."""
    for style in (layout_table, capitals, no_landmarks, bold_headings, typed_bullets, line_breaks, plain_tables):
        style(body)


STYLES = (
    *(no_landmarks, bold_headings, plain_text, line_breaks, typed_bullets, layout_table),
    *(plain_tables, tables_of_divs, capitals, no_colons, pasted_from_word, old_builder),
)
