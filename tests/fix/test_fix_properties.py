"""What must hold for any page that fix touches."""

import codecs
import re

from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html as lxml_html

from eduscrape.fix.paths import path_of_address
from tests.support.fixing import fix

NAMES = ["Примерова Анна Ивановна", "Образцов&nbsp;Борис Петрович", "Ёлкина Вера Олеговна"]
POSTS = ["учитель химии", "воспитатель", "педагог-психолог"]
INLINE = ["{}", "<b>{}</b>", "<span class=x>{}</span>", "<font size=2>{}</font>", "<i><!-- а -->{}</i>"]
LAYOUTS = [
    ("<table>\n<tr><th>ФИО<th>Должность\n", "<tr>\n<td>{0}\n<td>{1}\n", "</table>"),
    ("<TABLE><TR><TD>ФИО</TD><TD>Должность</TD></TR>", "<TR><TD><P>{0}</P></TD><TD>{1}</TD></TR>\n", "</TABLE>"),
    ("<div>", "<div class='card'>\n<h3>{0}</h3>\n<p>Должность: {1}</p></div>\n", "</div>"),
    ("", "<p>{0}\n<p>{1}\n", ""),
    ("<ul>\n", "<li>{0} &ndash; {1};\n", "</ul>"),
    ("<p>", "{1} — {0}<br/>\n", "</p>"),
]
person = st.tuples(
    *(st.builds(str.format, st.sampled_from(INLINE), st.sampled_from(texts)) for texts in (NAMES, POSTS))
)


def shown(body, encoding):
    return "".join(lxml_html.document_fromstring(body.decode(encoding)).text_content().split())


def is_subsequence(part, whole):
    rest = iter(whole)
    return all(byte in rest for byte in part)


@settings(max_examples=80)
@given(
    st.sampled_from(LAYOUTS),
    st.lists(person, min_size=2, max_size=4),
    st.sampled_from([("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("cp1251", b""), ("utf-16-le", codecs.BOM_UTF16_LE)]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_only_tags_are_inserted_and_a_second_run_changes_nothing(layout, people, form, line_end):
    (opening, row, closing), (encoding, bom) = layout, form
    text = (
        f"<html><title>Педагогический состав</title>\n<body>{opening}{''.join(row.format(*p) for p in people)}{closing}"
    )
    before = bom + text.replace("\n", line_end).encode(encoding)
    fixed, after = fix("employees", before)

    assert [change.tag for change in fixed.changes].count("teachingStaff") == len(people)
    assert shown(after, encoding) == shown(before, encoding)
    assert is_subsequence(before, after)
    bare = re.sub(r'</(span|div)>|<(span|div) itemprop="[\w ]+">| itemprop="[\w ]+"', "", after.decode(encoding))
    assert bare == re.sub(r"</(span|div)>", "", before.decode(encoding))
    assert fix("employees", after)[1] == after


SEGMENTS = [
    "..",
    "%2e%2e",
    "%2F",
    "..%5c..",
    "%00",
    "C:",
    "con",
    ".git",
    "a.html",
    "сведения",
    "x" * 300,
    "",
    "?a=/../../b",
]


@given(st.lists(st.sampled_from(SEGMENTS), max_size=6), st.sampled_from(["uni.example", "..", "www.uni.example:81"]))
def test_no_address_gives_a_path_that_leaves_the_folder(segments, host):
    path = path_of_address(f"https://{host}/{'/'.join(segments)}", "uni.example", ())
    assert all(re.fullmatch(r'[^\x00-\x1f<>:"\\|?*.][^\x00-\x1f<>:"\\|?*]{0,110}', name) for name in path.split("/")), (
        path
    )
    assert path_of_address(f"https://{host}/{'/'.join(segments)}", "uni.example", {path.lower()}) != path
