"""Styles that arrange the same information in another way."""

import re
from functools import partial
from itertools import takewhile

from lxml import html

from benchmarks.restyled.editing import HEADINGS, add_child, text_of, wrap_content
from eduscrape.files.urls import is_file_link

LABELLED = re.compile(r"\s*([^:\d]{5,120}):\s+(?=\S)")
NAME = re.compile(r"\s*([А-ЯЁ][а-яё]+) ([А-ЯЁ][а-яё]+ [А-ЯЁ][а-яё]+(?:ич|на))\s*")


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


def labels_before_dashes(body):
    for element in body.iter("p", "li", "div", "span", "b", "strong"):
        text = element.text or ""
        if LABELLED.match(text + (element.tail or "") * (element.tag in ("span", "b", "strong"))):
            element.text = text.replace(":", " –", 1)


def one_paragraph(body):
    """Lines of «label: value» run on in one paragraph."""
    for paragraph in body.xpath("//p[not(ancestor::table)]"):
        previous = paragraph.getprevious()
        if previous is None or previous.tag != "p" or (previous.tail or "").strip():
            continue
        if LABELLED.match(text_of(paragraph)) and LABELLED.match(text_of(previous)):
            add_child(previous, "span", " " if text_of(previous)[-1] in ".;" else ". ")
            previous.tail, paragraph.tail, paragraph.tag = paragraph.tail, None, "span"
            previous.append(paragraph)


def transposed_tables(body):
    """A short table has its headings down the first column."""
    for table, headings, rows in lists_with_headings(body):
        columns = [list(row) for row in rows]
        tables = [columns[first : first + 4] for first in range(0, len(columns), 4)]
        table.clear(keep_tail=True)
        table.tag = "div"
        for own in tables:
            part = add_child(table, "table")
            for number, heading in enumerate(headings):
                add_child(row := add_child(part, "tr"), "td", heading)
                row.extend(cells[number] for cells in own)


def titles_inside_tables(body):
    """The line above a table is its first row."""
    for table in body.xpath("//table[not(.//table)]"):
        title, rows = table.getprevious(), list(table.iter("tr"))
        if title is None or not rows or title.tag not in ("p", *HEADINGS) or not 0 < len(text_of(title)) < 300:
            continue
        width = sum(int(cell.get("colspan") or 1) for cell in rows[0].iterchildren("td", "th"))
        table.insert(0, band := html.Element("tr"))
        title.tag, title.tail = "b", None
        add_child(band, "td", colspan=str(width)).append(title)


def broken_names(body):
    """A surname has a line to itself."""
    for element in body.iter("td", "p", "div", "b", "strong", "span", *HEADINGS):
        if len(element) == 0 and (name := NAME.fullmatch(element.text or "")):
            element.text = name[1]
            add_child(element, "br").tail = name[2]


def files_in_a_cloud(body):
    """Nothing in a file's address shows that it is one. Its end stays, as the labels quote it."""
    for link in body.iter("a"):
        if is_file_link(href := link.get("href", "")):
            link.set("href", f"https://disk.example/view?from={href}&open=1")


def files_behind_a_script(body):
    for link in body.iter("a"):
        if is_file_link(href := link.get("href", "")):
            link.set("href", f"/index.php?task=download&from={href}&id=7")


def files_in_tables(body):
    """A file is a table's row: its number, its title and an icon."""
    for number, link in enumerate(titled_files(body), 1):
        if link.xpath("ancestor::table") or text_of(link.getparent()) != text_of(link):
            continue
        href, link.tag = link.attrib.pop("href"), "table"
        wrap_content(link, "td")
        row = wrap_content(link, "tr")
        row.insert(0, first := html.Element("td"))
        first.text = str(number)
        add_child(add_child(add_child(row, "td"), "a", href=href), "img", src="/pdf.png", width="24")


STYLES = (
    *(cards_with_colons, cards_with_captions, transposed_tables, titles_inside_tables, broken_names),
    *(labels_in_tables, labels_before_dashes, one_paragraph, accordions, numbered_paragraphs),
    *(download_buttons, signed_files, files_in_tables, files_in_a_cloud, files_behind_a_script),
)
