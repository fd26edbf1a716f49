"""Reading runs of plain cells without the parser changes nothing."""

import random
from dataclasses import fields

import pytest

from eduscrape.layout.html.parsing import TooManyTagsError
from eduscrape.markup import cell_runs, read_page, reader

ATTRIBUTES = [
    "",
    "",
    "",
    ' class="a"',
    ' class="hide"',
    ' style="display:none"',
    ' rowspan="2"',
    ' content="c"',
    ' class="a" class="hide"',
    ' itemtype="http://schema.org/X"',
]
NAMES = ["fio", "post", "itemListElement", "_"]
TEXTS = ["", " ", "Имя", "a > b", " два\r\n слова ", "-->", '"'] * 20 + ["&amp;"]
SURROUNDINGS = [
    *("<table>", "</table>", "<tr>", '<tr itemprop="teachingStaff">', "</tr>", "<tbody>", "<td>", '<td itemprop="fio">', "</td>"),
    *('<a href="/x">', "</a>", '<p itemprop="email">', "<b>", "<div hidden>", "</div>", "<select>", "</html>", "текст", "\n"),
    *("<!--", "-->", "<script>", "</script>", "<textarea>", "</textarea>", "<td ", "<tr ", '<i title="', '">', "</b "),
]  # fmt: skip


def random_page(chance):
    def cell():
        own = [chance.choice(ATTRIBUTES), f' itemprop="{chance.choice(NAMES)}"'][:: chance.choice([1, -1])]
        return f"<td{''.join(own)}>{chance.choice(TEXTS)}</td>{chance.choice(['', '', ' '])}"

    usual = SURROUNDINGS[: chance.choice([19, 19, None])]
    parts = ["".join(cell() for _ in range(9)) if chance.random() < 0.3 else chance.choice(usual) for _ in range(25)]
    return "".join(parts).encode()


def described(page):
    names = {field.name for field in fields(page.tags[0])} - {"content", "start", "end"} if page.tags else ()
    tags = [({name: getattr(tag, name) for name in names}, tag.text, tag.hrefs, tag.line) for tag in page.tags]
    return tags, page.buried, page.content.all_text(), [page.content.all_text(*span) for span in page.content.hidden]


def test_a_page_reads_the_same_with_and_without_the_short_cut(monkeypatch):
    pages = [random_page(random.Random(seed)) for seed in range(400)]
    assert sum(len(list(cell_runs.without_runs(page)[1])) > 3 for page in pages) > 300
    with_short_cut = [described(read_page(page)) for page in pages]
    monkeypatch.setattr(reader, "without_runs", lambda source: (source, iter(())))
    for page, expected in zip(pages, with_short_cut, strict=True):
        assert described(read_page(page)) == expected, page


def test_the_limit_of_tags_holds_in_a_run():
    page = b'<td itemprop="fio">x</td>' * 10
    assert len(read_page(page, max_tags=10).tags) == 10
    with pytest.raises(TooManyTagsError):
        read_page(page, max_tags=9)
