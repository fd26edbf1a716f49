"""Pages are read alike under libxml2 2.11, which lxml's wheels for Windows bundle.

Here the parser is only told to be that old. ``windows/check_under_wine.py`` gives the same page to the real one.
"""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from eduscrape.layout.html.parsing import feed_target, parse_dom, parser_input
from eduscrape.layout.html.plain_markup import plain_markup
from eduscrape.layout.html.stand_ins import StandIns
from eduscrape.markup import read_page
from tests.support.commands import PROJECT

PIECES = [
    *(f"<{slash}{name}>" for slash in ("", "/") for name in ("html", "head", "body", "p", "td", "o:p", "bdo", "a@b.ru")),
    *(f"<{slash}{name}>" for slash in ("", "/") for name in ("script", "STYLE", "textarea", "title", "xmp", "iframe")),
    *("<!--", "-->", "--!>", "<!-->", "<!DOCTYPE html>", "<?xml a?>", "<![endif]>", "</>", "</ a>", "<plaintext>", "<script/>"),
    *("< ", ">", '"', "'", "=", "/", " ", "\r\n", "\x0c", "\x02", "текст", "&", "&amp;", "&nbsp", "&notit;", "&check;", "&#150;", "&#1;", "&#0;"),
    *('<div @click="a>b" itemprop="a">', "<a href=?a=1&copy=2&amp;b&lt c/>", "<b a='\"'itemprop=b A=2 checked>", "<i itemprоp=c>", "<u x='"),
]  # fmt: skip
PAGES = st.lists(st.sampled_from(PIECES), max_size=12).map(lambda pieces: parser_input("<br>" + "".join(pieces)))
#: What every libxml2 cuts alike.
PLAIN = re.compile(
    r'(?:<(?:script|style)>(?!<)(?:(?!</).)*+|<[a-z][a-z0-9:-]*(?: [a-z][a-z0-9-]*="[^"]*")*/?>|</[a-z][a-z0-9:-]*>'
    r"|<!---->|&(?:amp|lt|gt);|[^<&\x00-\x08\x0b-\x1f])*+",
    re.DOTALL,
)


class Events(list):
    """A parser target that leaves out white space, and the texts in which a newer parser reads no references."""

    in_code = False

    def start(self, element, attributes):
        self.append((element, dict(attributes)))
        self.in_code = element in ("script", "style", "xmp", "iframe", "plaintext")

    def end(self, element):
        self.append(f"/{element}")
        self.in_code = False

    def data(self, text):
        if not self.in_code:
            self.extend("".join(text.split()))

    def close(self):
        pass


def events(source, version):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(etree, "LIBXML_VERSION", version)
        feed_target(source, found := Events())
    return found


@pytest.fixture
def older(monkeypatch):
    monkeypatch.setattr(etree, "LIBXML_VERSION", (2, 11, 9))


@pytest.mark.skipif(etree.LIBXML_VERSION < (2, 14), reason="compares with a libxml2 that follows the standard")
@settings(max_examples=300)
@given(PAGES)
def test_plain_markup_is_plain_and_means_the_same(source):
    assert PLAIN.fullmatch(plain_markup(source, StandIns()).decode())
    assert events(source, (2, 11, 9)) == events(source, etree.LIBXML_VERSION)


def test_the_tags_of_an_awkward_page(older):
    page = read_page((PROJECT / "windows/awkward-page.html").read_bytes())
    assert [(tag.signatures, tag.text) for tag in page.tags] == [
        (("fullName",), "Выдуманная школа – «Пример» ✓"),
        (("shortName",), "Школа № 0"),
        (("regDate",), "01.09.1990"),
        ((), "г. Выдуманск"),
        (("workTime",), "с 8 до 17, обед < 1 часа"),
        (("telephone",), "+7 000 000-00-00"),
    ]
    assert [link.href for link in page.content.links] == ["?a=1&copy=2"]


def test_a_dom_has_no_stand_ins(older):
    page = parse_dom("один</i> два<p @click=a>три\x02</p><a@b.ru>четыре</a@b.ru>")
    assert page.xpath("//body/text()").getall() == ["один два"]
    assert page.xpath("//body/*").getall() == ['<p @click="a">три</p>', "<a@b.ru>четыре</a@b.ru>"]


def test_a_reference_of_thousands_of_digits_is_no_character(older):
    assert parse_dom(f"<p>&#{'1' * 5000};&#{'0' * 5000}49;").css("p::text").get() == "\ufffd1"
