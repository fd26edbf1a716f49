"""A cell's place is a range of the original bytes."""

import codecs
import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eduscrape.files.decoding import decode
from eduscrape.layout.cells import Cell
from eduscrape.layout.html.reader import read_html

WORDS = [
    "Школа",
    "учитель",
    "Ёлкин",
    "№&nbsp;5",
    "A&amp;B",
    "&laquo;Луч&raquo;",
    "&#1071;блоко",
    "«Заря»",
    "5 < 6",
    "x",
]
SPACES = [" ", "  ", "\n", " \n\t", " <!-- <td>нет --> ", " <script>a = '<p>нет'</script>"]
INLINE = ["{}", "<b>{}</b>", '<a href="/a?b=1&c=2" title="a > b">{}</a>', "<span class=a>{}</span>", "<font>{}"]
BLOCKS = [
    "<p>{}<p>{}",
    "<table><tr><td>{}<td>{}</table>",
    "<table>\n<td>{}</td>\n<tr>\n<th>\n{}</th></tr></table>",
    "<ul><li>{}<li>{}</ul>",
    "<div>{}<br>{}</div>",
    "<DL><DT>{}</DT><DD>{}</DD></DL>",
]
FORMS = [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("cp1251", b""), ("utf-16-le", codecs.BOM_UTF16_LE)]

word = st.builds(str.format, st.sampled_from(INLINE), st.sampled_from(WORDS))
phrase = st.lists(st.tuples(word, st.sampled_from(SPACES)).map("".join), min_size=1, max_size=3).map("".join)
blocks = st.lists(st.builds(str.format, st.sampled_from(BLOCKS), phrase, phrase), min_size=1, max_size=4)


def shown(source):
    """The text of a piece of HTML, by rules that owe nothing to the reader."""
    source = re.sub(r"(?s)<!--.*?-->|<script>.*?</script>", "", source)
    return "".join(unescape(re.sub(r"""</?[a-zA-Z](?:"[^"]*"|[^>])*>""", "", source)).split())


@settings(max_examples=150)
@given(blocks, st.sampled_from(FORMS), st.sampled_from(["\n", "\r\n", "\r"]))
def test_a_cells_byte_range_holds_its_text(parts, form, line_end):
    encoding, bom = form
    html = "<title>Сведения об образовательной организации</title>\n" + "\n".join(parts)
    body = bom + html.replace("\n", line_end).encode(encoding)
    document = read_html(decode(body))
    words = [Cell(document, *found.span()) for found in re.finditer(r"\S+", document.text)]
    assert "".join(cell.text for cell in words) == shown(html.partition("</title>")[2])
    lines = [
        Cell(read_html(decode(body)), cell.start, cell.end).line for cell in words[:6]
    ]  # Each is a first question.
    assert lines == [cell.place.line for cell in words[:6]]
    for cell in [*document.lines(), *words, *(block for block in document.blocks if block.element in ("td", "li"))]:
        start, end, line = cell.place
        assert shown(body[start:end].decode(encoding)) == "".join(cell.text.split())
        assert line == 1 + body[:start].decode(encoding).count(line_end)


def test_bytes_that_are_not_valid_do_not_shift_the_places_after_them():
    body = "<p>Средняя общеобразовательная школа".encode() * 9 + b"\xff\xd0 <p>" + "учитель".encode()
    start, end, _ = list(read_html(decode(body)).lines())[-1].place
    assert body[start:end].decode() == "учитель"


def test_a_start_tag_has_a_place_unless_the_source_only_implies_it():
    body = "<p>Школа</p>\r\n<table><TR class='a>b'><td>учитель</table>".encode("cp1251")
    document = read_html(decode(body, "text/html; charset=windows-1251"))
    places = {block.element: document.locator.start_tag_of(block) for block in document.blocks[1:]}
    assert (body[slice(*places["tr"][:2])], places["tr"].line, places["tbody"]) == (b"<TR class='a>b'>", 2, None)


def test_a_place_far_down_a_long_page_is_right():
    body = "".join(f"<p>строка {number}\n" for number in range(20_000)).encode("cp1251")
    start, end, line = list(read_html(decode(body)).lines())[-1].place
    assert (body[start:end].decode("cp1251"), line) == ("строка 19999", 20_000)


@pytest.mark.parametrize(
    ("html", "lines"),
    [
        ("<p>нет\n<p>есть\n<p>нет\n<p title='нет'>\nнет", [1, 2, 3, 5]),
        ("<title>Устав школы</title>\n<p>Устав&nbsp;школы", [2]),
        ("<script>'<p>нет'</script><!-- <p>нет -->\n<p>нет\n<p>нет", [2, 3]),
        ("<p>один <i hidden>нет</i>\n<p>два\n<p>нет\n<p>три\n<p>н<b>ет</b>", [1, 2, 3, 4, 5]),
        ("<table><tr><td>один<td>\nнет<td>два</td></tr>\nнет</table>", [3, 1, 2, 2]),
    ],
)
def test_words_that_the_source_repeats_get_the_line_of_their_own_place(html, lines):
    cells = read_html(decode(html.encode())).lines()
    assert [Cell(read_html(decode(html.encode())), cell.start, cell.end).line for cell in cells] == lines
