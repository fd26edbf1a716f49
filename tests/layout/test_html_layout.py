"""Lines and tables are read as a browser shows them."""

import pickle

import pytest

from eduscrape.files.decoding import decode
from eduscrape.layout.document import Table
from eduscrape.layout.html.page_source import PageSource
from eduscrape.layout.html.reader import read_html


def read(html):
    return read_html(decode(html.encode()), "https://school.example/a/")


@pytest.mark.parametrize(
    ("html", "lines"),
    [
        ("<p>a  b\n c<br>d</p>e", ["a b c", "d", "e"]),
        ("<b>a</b><i>b</i> <span style='display: block'>c</span>", ["ab", "c"]),
        ("<pre>a\nb</pre>", ["a", "b"]),
        ("a<script>b</script><style>c</style><select><option>d</select><!-- e -->", ["a"]),
        ("<p>a<span hidden>a copy for robots</span>", ["a"]),
        ("<p>a</p><div hidden>a closed tab</div>", ["a", "a closed tab"]),
        ("<p>a<span class=d-none>a copy</span><p><span class=d-none>a tab</span>", ["a", "a tab"]),
        ("<span class=x>a</span> <span class=x>b</span><div class=x>c</div>", ["a b", "c"]),
        ("<table>a<tr><td>b</table></html>c", ["a", "b", "c"]),
        ("<p>in <st1:date>1954</st1:date> it opened", ["in 1954 it opened"]),
        ("<p><span class=card__name>a</span> <span class=card__post>b</span>", ["a", "b"]),
        ("<p>a <span class=text__link>b</span> c", ["a b c"]),
        ("<div class=card><a href=tel:1>1</a><a href=mailto:a>a</a></div>", ["1", "a"]),
        ("<div class=card><span>1</span><span> a</span></div>", ["1 a"]),
        ("<div class=text><span style='color: red'>a</span><span lang=ru>b</span></div>", ["ab"]),
    ],
)
def test_lines(html, lines):
    assert [line.text for line in read(html).lines()] == lines


@pytest.mark.parametrize(
    ("html", "rows"),
    [
        ("<tr><td>a<td><font>b<tr><td>c<td><font>d", ["ab", "cd"]),
        ("<tr><td>a<td>b</tr><td>c<td>d</tr>", ["ab", "cd"]),
        ("<tr><td rowspan=2>a<td>b<tr><td>c<tr><td colspan=2>d", ["ab", "ac", "dd"]),
        ("<thead><tr><td rowspan=0>a<td>b<tr><td>c</thead><tr><td>d<td>e", ["ab", "ac", "de"]),
        ("<tr><td rowspan=2>a<td>b<tr><td hidden>a<td>c", ["ab", "ac"]),
    ],
)
def test_tables(html, rows):
    document = read(f"<table>{html}</table>")
    [block] = document.tables
    assert ["".join(cell.text for cell in cells) for cells in Table(document, block).places.values()] == rows


def test_a_link_belongs_to_the_cells_that_it_overlaps():
    document = read('<base href="/b/"><p>a <a href="1.pdf">b</a><p>c<p><a href="2.pdf"><img alt="d"></a>')
    assert [[document.absolute(href) for href in line.hrefs] for line in document.lines()] == [
        ["https://school.example/b/1.pdf"],
        [],
        ["https://school.example/b/2.pdf"],
    ]


def test_thousands_of_unclosed_elements_are_read_whole():
    document = read("".join(f"<div><font size={n}><p>{n}" for n in range(3000)))
    assert [line.text for line in document.lines()] == [str(n) for n in range(3000)]


def test_a_pages_layout_is_read_once_and_comes_back_from_disk_whole():
    source = PageSource(decode(b"<table><tr><td>One<td>\n<a href=a.pdf>page</a></table>"), "https://school.example/")
    assert source.layout is source.layout
    copy = pickle.loads(pickle.dumps(source)).layout
    [cells] = copy.tables[copy.blocks[1]].values()
    assert [(cell.text, cell.hrefs, cell.line) for cell in cells] == [("One", (), 1), ("page", ["a.pdf"], 2)]


def test_links_that_are_not_shown_are_kept_apart_from_the_text():
    document = read(
        '<p>Меню <a hidden href="/1">один</a><select><option value="/2">два</select>'
        '<noscript><a href="/3">три</a></noscript><template><a href="/4">четыре</a></template>'
    )
    links = [(element.element, element.text) for element in document.unshown if element.element != "noscript"]
    assert (document.text, links) == ("Меню", [("a", "один"), ("option", "два"), ("a", "три"), ("a", "четыре")])


def test_like_start_tags_share_their_attributes():
    document = read("<li class=item>a<li class=item>b<li class=last>c")
    first, second, last = (block.attributes for block in document.blocks[1:])
    assert first is second
    assert (first, last) == ({"class": "item"}, {"class": "last"})
