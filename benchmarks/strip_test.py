"""The strip test: remove a real page's markup, learn without it, and compare with what was removed."""

import re
from collections import Counter, defaultdict
from statistics import fmean

from lxml import etree

from eduscrape.catalogue.kinds import CODE
from eduscrape.files.decoding import decode
from eduscrape.layout.html.parsing import parse_dom
from eduscrape.learn.dom import is_shown, text_of
from eduscrape.learn.grid import Grids


def visible_dom(path):
    root = parse_dom(decode(path.read_bytes()).text).root
    for element in [e for e in root.iterfind(".//body//*") if not is_shown(e)]:
        element.tag = "removed"
    etree.strip_elements(root, "removed", with_tail=False)
    return root


def stripped_html(root):
    """The page without its itemprop attributes and the classes that echo them."""
    root = etree.fromstring(etree.tostring(root, method="html"), etree.HTMLParser(huge_tree=True))
    names = {name.lower() for value in root.xpath("//@itemprop") for name in value.split()}
    for element in root.iter("*"):
        element.attrib.pop("itemprop", None)
        if element.get("class"):
            element.set("class", " ".join(c for c in element.get("class").split() if c.lower() not in names))
    return etree.tostring(root, method="html", encoding="unicode")


def marked_rows(table, row_names):
    """The truth of a table: for each row with marked fields, their texts. A rowspan value is repeated."""
    grid, rows = Grids()[table], []
    for row, cells in grid.places.items():
        fields = defaultdict(list)
        for cell in dict.fromkeys(cells):
            for element in cell.xpath("descendant-or-self::*[@itemprop]"):
                name = element.get("itemprop").strip()
                if name not in row_names and not element.xpath("ancestor::*[@itemprop=$n]", n=name):
                    fields[name].append(text_of(element))
        if fields and not grid.is_band(row):
            rows.append({name: "\n".join(texts) for name, texts in fields.items()})
    return rows


def columns_of(rows):
    columns = defaultdict(list)
    for row in rows:
        for name, text in row.items():
            if text and (squeezed := re.sub(r"\s", "", text)):
                columns[name].append(squeezed)
    return columns


def judged_fields(truth):
    """The fields with at least three distinct values that have a letter or are a programme code."""
    return [
        name
        for name, texts in truth.items()
        if len({text for text in texts if any(map(str.isalpha, text)) or CODE.fullmatch(text)}) >= 3
    ]


def compare(truth_rows, found_rows):
    """Mean F1 and precision over the judged fields, and each field's F1. None if no field is judged."""
    truth, found = columns_of(truth_rows), columns_of(found_rows)
    scores, precisions = {}, []
    for name in judged_fields(truth):
        right = (Counter(truth[name]) & Counter(found[name])).total()
        scores[name] = 2 * right / (len(truth[name]) + len(found[name]))
        if found[name]:
            precisions.append(right / len(found[name]))
    return (fmean(scores.values()), fmean(precisions) if precisions else None, scores) if scores else None


def mean_over_sites(by_site):
    means = [fmean(known) for values in by_site.values() if (known := [v for v in values if v is not None])]
    return fmean(means) if means else float("nan")
