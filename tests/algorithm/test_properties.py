"""What must hold for any page and any catalogue."""

import io
import json
from collections import Counter
from contextlib import suppress

from hypothesis import example, given
from hypothesis import strategies as st
from lxml import html as lxml_html

from eduscrape.catalogue import Profile, load_catalogue, load_profile
from eduscrape.crawling.sites.site_list import read_site_list
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from eduscrape.learn import extract_rows, learn_wrapper, load_wrapper
from eduscrape.learn.known import read_known
from eduscrape.markup import build_tree, count_tags, read_page, validate_counts
from eduscrape.results.reading import read_records
from tests.support.pages import check, page

NAMES = ["teachingStaff", "vacant", "rucovodstvo", "fio", "post", "eduCode", "email"]
CATALOGUE = load_catalogue()

signatures = st.lists(st.sampled_from([*NAMES, "stranger", "addRef"]), min_size=1, max_size=2)
forests = st.recursive(st.just([]), lambda inner: st.lists(st.tuples(signatures, inner), max_size=4), max_leaves=25)
usages = st.recursive(
    st.sampled_from(["always", "research"]),
    lambda inner: st.fixed_dictionaries(
        {"fields": st.dictionaries(st.sampled_from(NAMES), inner, min_size=1, max_size=3)}
    ),
    max_leaves=6,
)
section_tags = st.fixed_dictionaries({"tags": st.dictionaries(st.sampled_from(NAMES), usages, min_size=1, max_size=3)})
catalogues = st.fixed_dictionaries({"one": section_tags, "two": section_tags}).map(
    lambda sections: load_catalogue(InputFile("random", json.dumps({"version": "r", "sections": sections}).encode()))
)
FRAGMENTS = [
    *(f"<{name} itemprop={tag}>" for name in ("tr", "td", "div") for tag in [*NAMES, "Fio", "'fio post'", "”fio”"]),
    *(
        "<table>",
        "</table>",
        "<tr>",
        "</tr>",
        "<td>",
        "<th>",
        "<td rowspan=3 colspan=2>",
        "</td>",
        "</div>",
        "<li>",
        "<p>",
    ),
    *(
        "<p hidden>",
        "<!--",
        "-->",
        "<script>",
        "</script>",
        "</html>",
        "<a href='http://['>",
        "<b itemporop=fio>",
        "\0",
        "<h3>",
    ),
    *("Иванов Иван Иванович", "доцент", "ФИО", "Должность", "Должность:", "нет", "<br>"),
]
tag_soup = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join)


def render(forest, wrapper="{}"):
    return "".join(
        wrapper.format(f'<div itemprop="{" ".join(names)}">Значение{render(inner, wrapper)}</div>')
        for names, inner in forest
    )


def counted(*bodies, catalogue=CATALOGUE):
    return count_tags(build_tree(read_page(page(body).encode()) for body in bodies), catalogue)


def by_the_letter(body, section_id, catalogue, profile):
    """Steps 2 to 5 as they are written, with a DOM and no regard for speed."""
    entries = [(section.id, entry) for section in catalogue.sections.values() for entry in section.entries.values()]
    roots = {}
    for element in lxml_html.fromstring(page(body)).xpath("//*[@itemprop]"):
        for name in dict.fromkeys(element.get("itemprop").split()):
            suitable = {entry.parent for _, entry in entries if entry.tag == name}
            above = (word for ancestor in element.iterancestors() for word in ancestor.get("itemprop", "").split())
            parent = next((word for word in above if word in suitable), None)
            if parent in roots:
                roots[parent]["children"][name] += 1
            else:
                roots.setdefault(name, {"count": 0, "children": Counter()})["count"] += 1
    flat = [(None, name, root["count"]) for name, root in roots.items()]
    flat += [(parent, name, count) for parent, root in roots.items() for name, count in root["children"].items()]
    return {
        (parent, name): count
        for parent, name, count in flat
        for section, entry in entries
        if entry.tag == name and entry.parent == parent and profile.uses(entry) and section == section_id
    }


@given(forests, catalogues, st.sampled_from(["university", "college"]))
def test_the_fast_algorithm_agrees_with_a_plain_transcription(forest, catalogue, profile_name):
    profile = load_profile(profile_name)
    fast = validate_counts(counted(render(forest), catalogue=catalogue), "one", catalogue, profile)
    assert fast.recorded == by_the_letter(render(forest), "one", catalogue, profile)


@given(
    forests,
    st.sampled_from(
        ["<section>{}</section>", "<div class=hide><b>{}</b></div>", "<table><tr><td>{}</td></tr></table>"]
    ),
)
def test_unmarked_wrappers_change_no_count(forest, wrapper):
    assert counted(render(forest, wrapper)) == counted(render(forest))


@given(forests, st.integers(0, 4))
def test_splitting_rows_over_pages_changes_no_count(forest, cut):
    assert counted(render(forest[:cut]), render(forest[cut:])) == counted(render(forest))


@given(
    forests,
    st.sampled_from(["cp1251", "koi8-r", "utf-8-sig", "utf-16"]),
    st.sampled_from(["", "utf-8", "koi8-r", "windows-1251"]),
)
def test_the_encoding_changes_nothing(forest, encoding, declared):
    html = page(render(forest), f'<meta charset="{declared}">')
    plain, encoded = (
        [(tag.signatures, tag.text, tag.line) for tag in read_page(html.encode(e)).tags] for e in ("utf-8", encoding)
    )
    assert encoded == plain


@given(forests, catalogues)
def test_recorded_plus_skipped_equals_counted(forest, catalogue):
    counts = counted(render(forest), catalogue=catalogue)
    result = validate_counts(counts, "one", catalogue, load_profile("college"))
    assert not result.recorded.keys() & result.skipped.keys()
    skipped = {pair: count for pair, (count, _) in result.skipped.items()}
    assert result.recorded | skipped == {pair: count for pair, count in counts.items() if pair[1] != "addRef"}


@given(tag_soup, st.sampled_from(["employees", "managers", "vacant"]))
def test_the_score_and_the_points_of_the_findings_make_100_on_any_markup(soup, section):
    record = check(section, soup)
    assert abs(record["score"] + sum(finding["points"] for finding in record["findings"]) - 100) < 0.15


@given(tag_soup)
def test_every_learned_field_selects_something_on_its_own_page(soup):
    wrapper = learn_wrapper([soup], {"fio": ["Иванов Иван Иванович"], "post": ["доцент"]})
    assert all(rule.selected for rule in wrapper.fields.values())
    assert bool(extract_rows(wrapper, soup)) == bool(wrapper.fields)


@given(st.binary() | tag_soup.map(str.encode))
@example(b"\xff\xfe\x00\xd8")
@example(b'<meta charset="hex">\xe0')
def test_any_bytes_can_be_read_as_a_page(body):
    assert all(tag.line is None or 1 <= tag.line <= body.count(b"\n") + 1 for tag in read_page(body).tags)


@given(
    st.binary() | st.text("{}[]:,;-\"'&*!|# \nab1.").map(str.encode), st.sampled_from(["", "PK\x03\x04", "\x1f\x8b"])
)
def test_any_bytes_give_a_reader_a_result_or_a_clear_error(content, magic):
    content = magic.encode("latin-1") + content
    readers = [
        load_catalogue,
        load_profile,
        load_wrapper,
        lambda file: read_site_list(file, Profile("p"), load_profile),
    ]
    readers += [
        lambda file: list(read_records(io.BytesIO(file.content), file.name, print)),
        lambda file: read_known(file, print),
    ]
    for name in ("f.yaml", "f.json", "f.jsonl", "f.csv"):
        for reader in readers:
            with suppress(InputError):
                assert reader(InputFile(name, content)) is not None
