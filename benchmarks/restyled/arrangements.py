"""Styles that arrange the same information in another way."""

import re
from functools import partial
from itertools import takewhile

from lxml import html

from benchmarks.restyled.editing import HEADINGS, add_child, text_of, wrap_content
from eduscrape.files.urls import is_file_link

LABELLED = re.compile(r"\s*([^:\d]{5,120}):\s+(?=\S)")


def lists_with_headings(body):
    """Yield each table that has one row of headings and no merged cells, with the headings and the other rows."""
    for table in body.xpath("//table[not(.//table or .//*[@colspan > 1 or @rowspan > 1])]"):
        header, *rows = [row for row in table.iter("tr") if len(row)] or [[]]
        headings = [text_of(cell) for cell in header]
        is_header = all(cell.tag == "th" or cell.xpath(".//b | .//strong") for cell in header if text_of(cell))
        if is_header and len(headings) > 2 and rows and all(len(row) == len(header) for row in rows):
            header.drop_tree()
            yield table, headings, rows


def as_cards(body, ending):
    for table, headings, rows in lists_with_headings(body):
        table.tag = "div"
        for group in list(table.iter("thead", "tbody", "tfoot", "colgroup", "col")):
            group.drop_tag()
        for row in rows:
            row.tag = "div"
            for heading, cell in zip(headings, list(row), strict=True):
                cell.tag = "div"
                if heading.startswith(("№", "N")) or not (text_of(cell) or cell.xpath(".//a")):
                    cell.drop_tree()
                    continue
                wrap_content(cell, "span" if ending else "div")
                cell.insert(0, label := html.Element("b" if ending else "div"))
                label.text = heading.rstrip(":") + ending


def cards_with_colons(body):
    """A table's row is a card, with «heading: value» on each line."""
    as_cards(body, ": ")


def cards_with_captions(body):
    """A table's row is a card, with each heading above its value."""
    as_cards(body, "")


def labels_in_tables(body):
    """A paragraph of «label: value» is a table's row."""
    for paragraph in body.xpath("//p[not(.//br or ancestor::table)]"):
        first = paragraph[0] if len(paragraph) and not (paragraph.text or "").strip() else None
        if first is not None and first.tag in ("b", "strong") and not len(first):
            first.drop_tag()
        if not (labelled := LABELLED.match(paragraph.text or "")):
            continue
        paragraph.text = paragraph.text[labelled.end() :]
        value = wrap_content(paragraph, "td")
        value.addprevious(label := html.Element("td"))
        paragraph.tag, label.text = "tr", labelled[1]
        table = paragraph.getprevious()
        if table is None or table.get("class") != "labels" or (table.tail or "").strip():
            paragraph.addprevious(table := html.Element("table", {"class": "labels"}))
        table.tail, paragraph.tail = paragraph.tail, None
        table.append(paragraph)


def titled_files(body):
    return [link for link in body.iter("a") if is_file_link(link.get("href", "")) and len(text_of(link)) > 15]


def download_buttons(body):
    """A file's title is plain text, and «Скачать» follows it."""
    for link in titled_files(body):
        link.tag = "span"
        add_child(link, "span", " ")
        add_child(link, "a", "Скачать (PDF, 1,2 Мб)", href=link.attrib.pop("href"))


def signed_files(body):
    """A file is a card with its title, a signature's stamp and two buttons, as state platforms show it."""
    for link in titled_files(body):
        href, link.tag = link.attrib.pop("href"), "div"
        wrap_content(link, "div")
        stamp = add_child(link, "div")
        for line in (
            "Документ подписан электронной подписью",
            "Сертификат: 00AB12CD34",
            "Владелец: Условная Анна Ильинична",
            "Действителен с 01.02.2024 по 01.05.2025",
        ):
            add_child(stamp, "div", line)
        buttons = add_child(link, "div")
        add_child(buttons, "a", "Посмотреть", href=href).tail = " "
        add_child(buttons, "a", "Скачать", href=href)


def accordions(body):
    """What stands under a heading is folded away."""
    for heading in list(body.iter(*HEADINGS)):
        under = list(takewhile(partial(is_under, heading), heading.itersiblings()))
        if under and not (heading.tail or "").strip():
            heading.addprevious(details := html.Element("details"))
            heading.tag = "summary"
            details.append(heading)
            add_child(details, "div").extend(under)


def is_under(heading, element):
    return element.tag not in HEADINGS or element.tag > heading.tag


def numbered_paragraphs(body):
    for parent in {paragraph.getparent() for paragraph in body.xpath("//p[not(ancestor::table or ancestor::li)]")}:
        paragraphs = [one for one in parent.iterchildren("p") if text_of(one)[:1].isupper()]
        for number, paragraph in enumerate(paragraphs if len(paragraphs) > 2 else (), 1):
            paragraph.text = f"1.{number}. {(paragraph.text or '').lstrip()}"


STYLES = (
    *(cards_with_colons, cards_with_captions, labels_in_tables),
    *(download_buttons, signed_files, accordions, numbered_paragraphs),
)
