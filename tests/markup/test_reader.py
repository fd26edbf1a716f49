import pytest

from eduscrape.files.urls import resolve_url
from eduscrape.layout.html.parsing import TooManyTagsError, UnreadablePageError
from eduscrape.markup import build_tree, read_page


def first(html):
    return read_page(html.encode(), "https://uni.example/a/b").tags[0]


@pytest.mark.parametrize(
    ("inner", "text"),
    [
        ("корпус<br>второй", "корпус второй"),
        ("<p>один</p><p>два</p>", "один два"),
        ("<b>Ива</b>нов &nbsp;№\n 1, й", "Иванов № 1, й"),
        ('<i class="hide">40</i> 7', "7"),
        ('13<i style="DISPLAY: none">6</i>', "13"),
        ('<i class="hide">40</i>', "40"),
        ('<span class="d-none d-md-inline">каб.</span> 5', "каб. 5"),
        ("а<script>var b</script><style>p {}</style><!-- в -->", "а"),
    ],
)
def test_text_is_what_a_visitor_reads(inner, text):
    assert first(f'<div itemprop="x">{inner}</div>после').text == text


def test_a_meta_element_gives_its_content_and_a_title_is_no_value():
    assert first('<meta itemprop="x" content="1990">').text == "1990"
    assert first('<span itemprop="x" title="1990"></span>').text == ""


def test_hiddenness_is_inherited_and_ends_with_its_element():
    page = read_page(b"<div hidden><p itemprop=a>1</p></div><p itemprop=a>2</p>")
    assert [tag.hidden for tag in page.tags] == [True, False]


def test_lines_are_right_past_65535_and_beside_decoys():
    plain = "<p itemprop=a>" + "\n" * 70_000 + "<p\nitemprop=b>"
    decoys = "<!-- itemprop=z -->\n<style>[itemprop] {}</style>\n<p title=itemprop>itemprop\n"
    assert [tag.line for tag in read_page(plain.encode()).tags] == [1, 70_002]
    assert [tag.line for tag in read_page((decoys + plain).encode()).tags] == [4, 70_005]


def test_libxml2_nesting_is_pinned_where_html5_would_differ():
    page = read_page(b"<table><div itemprop=row><tr><td itemprop=cell>1</td></tr></div></table>")
    assert build_tree([page]).parents == [-1, 0]


def test_too_many_tags_are_refused_rather_than_cut():
    assert len(read_page(b"<p itemprop=a>" * 10, max_tags=10).tags) == 10
    with pytest.raises(TooManyTagsError):
        read_page(b"<p itemprop=a>" * 11, max_tags=10)


@pytest.mark.parametrize(
    ("href", "encoding", "url"),
    [
        (" ../c d.pdf\n", "utf-8", "https://uni.example/c%20d.pdf"),
        ("/я?q=я", "cp1251", "https://uni.example/%D1%8F?q=%FF"),
        ("c/d.html", "utf-8", "https://uni.example/a/c/d.html"),
        ("c/../../d.html#e", "utf-8", "https://uni.example/d.html#e"),
        ("устав.pdf", "cp1251", "https://uni.example/a/%D1%83%D1%81%D1%82%D0%B0%D0%B2.pdf"),
        ("?page=2", "utf-8", "https://uni.example/a/b?page=2"),
        ("#part", "utf-8", "https://uni.example/a/b#part"),
        ("tel:123", "utf-8", "tel:123"),
        ("/a/./b/../c", "utf-8", "https://uni.example/a/c"),
        ("//Школа.РФ", "utf-8", "https://xn--80atdl2c.xn--p1ai/"),
        ("files\\a.pdf", "utf-8", "https://uni.example/a/files/a.pdf"),
        ("http://user:secret@my_host.example/", "utf-8", "http://my_host.example/"),
        ("mailto:a@uni.example", "utf-8", "mailto:a@uni.example"),
        ("http://[oops/", "utf-8", None),
        ("http://uni.example:port/", "utf-8", None),
    ],
)
def test_links_resolve_as_in_a_browser(href, encoding, url):
    assert resolve_url(href, "https://uni.example/a/b", encoding) == url


@pytest.mark.parametrize(
    "body",
    [b"<div>" * 200_000 + b"</b>" * 200_000, b"<p itemprop='%s'>" % " ".join(map(str, range(2000))).encode()],
    ids=["deep", "wordy"],
)
def test_a_page_that_would_take_quadratic_time_is_refused(body):
    with pytest.raises(UnreadablePageError):
        read_page(body)


def test_pages_share_the_addresses_that_they_repeat():
    one, other = (read_page(f"<a href='/sveden/common'>{text}</a>".encode()).content.links[0] for text in "ab")
    assert one.href == "/sveden/common"
    assert one.href is other.href
