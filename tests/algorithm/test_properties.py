"""What must hold for any page and any catalogue."""

import io
import json
import re
from collections import Counter
from contextlib import suppress
from itertools import product
from statistics import fmean

from hypothesis import example, given
from hypothesis import strategies as st
from lxml import html as lxml_html
from parsel import Selector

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


def tag_lists(usages):
    return st.dictionaries(st.sampled_from(NAMES), usages, min_size=1, max_size=3)


def row_usages(usages):
    return st.fixed_dictionaries({"fields": tag_lists(usages)})


conditions = st.sampled_from(["always", "always", "research"])
field_usages = conditions | row_usages(conditions)
section_tags = st.fixed_dictionaries(
    {"tags": tag_lists(row_usages(field_usages)) | tag_lists(row_usages(field_usages) | conditions)}
)
catalogues = st.fixed_dictionaries({"one": section_tags, "two": section_tags}).map(
    lambda sections: load_catalogue(InputFile("random", json.dumps({"version": "r", "sections": sections}).encode()))
)


@st.composite
def forests(draw, catalogue=CATALOGUE, parent=None, depth=0):
    """Nested tags. Most stand under a parent that the catalogue gives them, which random names would seldom do."""
    entries = [entry for section in catalogue.sections.values() for entry in section.entries.values()]
    expected = [entry.tag for entry in entries if entry.parent == parent and entry.tag in NAMES]
    any_name = st.sampled_from([*NAMES, "stranger", "addRef"])
    forest = []
    for _ in range(draw(st.integers(1, 3) if expected else st.integers(0, 1)) if depth < 4 else 0):
        name = draw(st.sampled_from(expected) if expected and draw(st.integers(0, 3)) < 3 else any_name)
        names = [name, draw(any_name)] if draw(st.integers(0, 4)) == 4 else [name]
        # A tag with no fields passes its own parent's on, so that fields also stand several tags below their row.
        is_row = name in catalogue.row_names
        has_children = is_row or draw(st.integers(0, 2)) == 2
        forest.append((names, draw(forests(catalogue, name if is_row else parent, depth + 1)) if has_children else []))
    return forest


catalogues_with_forests = catalogues.flatmap(lambda catalogue: st.tuples(st.just(catalogue), forests(catalogue)))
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


def test_the_fast_algorithm_agrees_with_a_plain_transcription():
    recorded_a_field = []

    @given(catalogues_with_forests, st.sampled_from(["university", "college"]))
    def agrees(drawn, profile_name):
        (catalogue, forest), profile = drawn, load_profile(profile_name)
        counts = counted(render(forest), catalogue=catalogue)
        expected = {id_: by_the_letter(render(forest), id_, catalogue, profile) for id_ in catalogue.sections}
        assert {id_: validate_counts(counts, id_, catalogue, profile).recorded for id_ in expected} == expected
        recorded_a_field.append(any(parent for recorded in expected.values() for parent, _ in recorded))

    agrees()
    assert fmean(recorded_a_field) > 0.6, "the examples must keep meeting a parent with its child"


@given(
    forests(),
    st.sampled_from(
        ["<section>{}</section>", "<div class=hide><b>{}</b></div>", "<table><tr><td>{}</td></tr></table>"]
    ),
)
def test_unmarked_wrappers_change_no_count(forest, wrapper):
    assert counted(render(forest, wrapper)) == counted(render(forest))


@given(forests(), st.integers(0, 4))
def test_splitting_rows_over_pages_changes_no_count(forest, cut):
    assert counted(render(forest[:cut]), render(forest[cut:])) == counted(render(forest))


@given(
    forests(),
    st.sampled_from(["cp1251", "koi8-r", "utf-8-sig", "utf-16"]),
    st.sampled_from(["", "utf-8", "koi8-r", "windows-1251"]),
)
def test_the_encoding_changes_nothing(forest, encoding, declared):
    html = page(render(forest), f'<meta charset="{declared}">')
    plain, encoded = (
        [(tag.signatures, tag.text, tag.line) for tag in read_page(html.encode(e)).tags] for e in ("utf-8", encoding)
    )
    assert encoded == plain


@given(catalogues_with_forests)
def test_recorded_plus_skipped_equals_counted(drawn):
    catalogue, forest = drawn
    counts = counted(render(forest), catalogue=catalogue)
    result = validate_counts(counts, "one", catalogue, load_profile("college"))
    assert not result.recorded.keys() & result.skipped.keys()
    skipped = {pair: count for pair, (count, _) in result.skipped.items()}
    assert result.recorded | skipped == {pair: count for pair, count in counts.items() if pair[1] != "addRef"}


@given(tag_soup, st.sampled_from(["employees", "managers", "vacant"]))
def test_the_score_and_the_points_of_the_findings_make_100_on_any_markup(soup, section):
    record = check(section, soup)
    assert abs(record["score"] + sum(finding["points"] for finding in record["findings"]) - 100) < 0.15


PEOPLE = [
    {"fio": f"{surname} {name}", "post": post, "email": f"staff{number}@uni.example"}
    for number, (surname, name, post) in enumerate(
        product(["Иванов", "Петров", "Орлов"], ["Иван Ильич", "Пётр Львович"], ["доцент", "профессор", "ассистент"])
    )
]
#: The HTML of a list, of a record and of a value.
LAYOUTS = [
    ("<table>{}</table>", "<tr>{}</tr>", "<td>{value}</td>"),
    ("<table><tbody>{}</tbody></table>", "<tr><td>-</td>{}</tr>", "<td><span>{value}</span></td>"),
    ("<ul>{}</ul>", "<li>{}</li>", "<p>{value}</p>"),
    ("<div>{}</div>", "<div class=card>{}</div>", "<div class={field}>{value}</div>"),
    ("<section>{}</section>", "<dl>{}</dl>", "<dt>{field}:</dt><dd>{value}</dd>"),
]
SURROUNDINGS = [
    "",
    "<h1>Состав</h1>",
    "<ul><li>Новости<li>Приём</ul>",
    "<table><tr><td>Адрес<td>Омск</table>",
    "<div><p>Текст</p></div>",
]
staff_lists = st.lists(st.sampled_from(PEOPLE), min_size=4, max_size=6, unique_by=lambda person: person["fio"])


def staff_html(people, layout, fields):
    whole, record, value = layout
    values = ("".join(value.format(field=field, value=person[field]) for field in fields) for person in people)
    return whole.format("".join(map(record.format, values)))


@given(staff_lists, staff_lists, st.sampled_from(LAYOUTS), st.permutations(list(PEOPLE[0])), st.data())
def test_a_wrapper_learned_from_three_records_reads_every_record_of_this_page_and_the_next(
    people, others, layout, fields, data
):
    around = data.draw(st.tuples(st.sampled_from(SURROUNDINGS), st.sampled_from(SURROUNDINGS)))
    this, following = (page(staff_html(listed, layout, fields).join(around)) for listed in (people, others))
    examples = data.draw(st.permutations(people))[:3]
    wrapper = learn_wrapper([this], {field: [person[field] for person in examples] for field in fields})
    assert (extract_rows(wrapper, this), extract_rows(wrapper, following)) == (people, others)
    for field in fields:
        selected = [node for xpath in wrapper.fields[field].xpaths for node in Selector(this).xpath(xpath)]
        assert [node.xpath("string()").get() for node in selected] == [person[field] for person in people]


def test_every_field_learned_from_broken_html_selects_something_on_its_own_page():
    learned_a_field = []

    @given(
        staff_lists,
        st.sampled_from(LAYOUTS),
        st.lists(st.tuples(st.integers(0, 99), st.sampled_from(FRAGMENTS)), max_size=8),
    )
    def selects(people, layout, damage):
        parts = re.split("(?=<)", staff_html(people, layout, PEOPLE[0]))
        for position, fragment in damage:
            parts.insert(position % len(parts), fragment)
        soup = "".join(parts)
        wrapper = learn_wrapper([soup], {field: [person[field] for person in people] for field in PEOPLE[0]})
        assert all(rule.selected for rule in wrapper.fields.values())
        assert bool(extract_rows(wrapper, soup)) == bool(wrapper.fields)
        learned_a_field.append(bool(wrapper.fields))

    selects()
    assert fmean(learned_a_field) > 0.6, "the examples must keep giving the learner something to learn"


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
