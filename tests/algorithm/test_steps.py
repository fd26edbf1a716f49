"""A test for each numbered step of the regulator's algorithm."""

from eduscrape.catalogue import load_catalogue, load_profile
from eduscrape.markup import build_tree, count_tags, read_page, validate_counts
from eduscrape.markup.tree import ROOT
from tests.support.commands import counts, crawl
from tests.support.pages import add_ref, page, staff


def tag(name, inner=""):
    return f'<div itemprop="{name}">{inner}</div>'


def tree_of(*pages):
    return build_tree(read_page(html.encode()) for html in pages)


def counted(html, catalogue="10.0.0"):
    return dict(count_tags(tree_of(html), load_catalogue(catalogue)))


def validated(html, section="employees", profile="university"):
    return validate_counts(counted(html), section, load_catalogue(), load_profile(profile))


def test_step_1_gets_the_page_of_the_section(serve):
    site = serve({"/sveden/employees": page(staff("А"))})
    record = crawl(site=site.url, sections="employees").record
    assert record["pages"] == [
        {"url": f"{site.url}/sveden/employees", "via": "standard", "outcome": "ok", "http_status": 200}
    ]


def test_step_2_lists_every_marked_tag():
    html = "<p itemprop=a hidden></p><i itemscope></i><b ITEMPROP=' b  c b'></b><u itemprop=''></u>"
    assert [marked.signatures for marked in read_page(html.encode()).tags] == [("a",), ("b", "c"), ()]


def test_step_3_keeps_only_marked_tags_in_the_tree():
    assert [marked.element for marked in tree_of(f"<main><p>{tag('a')}</p></main>").tags] == ["div"]


def test_step_3_1_links_a_tag_to_its_nearest_marked_ancestor():
    tree = tree_of(tag("a", f"<section>{tag('b', tag('c'))}</section>{tag('d')}") + tag("e"))
    assert tree.parents == [ROOT, 0, 1, 0, ROOT]
    assert tree.children(0) == [1, 3]


def test_step_3_2_adds_the_tags_of_additional_pages(serve):
    first = (
        staff("А")
        + add_ref("/a")
        + '<div itemprop="addRef"><a href="/b">ещё</a></div><a itemprop="optRef" href="/c">.</a>'
    )
    site = serve({"/sveden/employees": page(first), "/a": page(staff("Б") + add_ref("/d", "/a#top"))})
    site.routes |= dict.fromkeys(("/b", "/c", "/d"), page(staff("В")))
    record = crawl(site=site.url, sections="employees").record
    assert counts(record) == {"teachingStaff": 4, "teachingStaff/fio": 4}
    assert "/c" not in site.paths


def test_step_3_2_gives_no_tag_a_parent_on_another_page():
    assert tree_of('<div itemprop="a">', tag("b")).parents == [ROOT, ROOT]


def test_step_4_groups_tags_by_parent_and_signature():
    html = tag("rucovodstvo", tag("fio")) + tag("rucovodstvoZam", tag("fio")) * 2
    assert counted(html) == {
        (None, "rucovodstvo"): 1,
        ("rucovodstvo", "fio"): 1,
        (None, "rucovodstvoZam"): 2,
        ("rucovodstvoZam", "fio"): 2,
    }


def test_step_4_1_visits_every_tag_and_each_of_its_signatures():
    assert counted(tag("x", tag("y z"))) == {(None, "x"): 1, (None, "y"): 1, (None, "z"): 1}


def test_step_4_1_1_steps_back_to_the_first_suitable_parent():
    html = tag("rucovodstvo", tag("teachingStaff", tag("post", tag("fio"))) + tag("email"))
    assert {("teachingStaff", "fio"), ("rucovodstvo", "email"), (None, "teachingStaff")} <= counted(html).keys()


def test_step_4_1_1_makes_a_root_of_a_tag_with_no_suitable_parent():
    assert counted(tag("vacant", tag("fio") + tag("fullName"))) == {
        (None, "vacant"): 1,
        (None, "fio"): 1,
        (None, "fullName"): 1,
    }


def test_step_4_2_counts_a_signature_apart_as_root_and_as_child():
    assert counted(tag("email") + tag("rucovodstvo", tag("email"))) == {
        (None, "email"): 1,
        (None, "rucovodstvo"): 1,
        ("rucovodstvo", "email"): 1,
    }


def test_step_4_2_1_counts_roots():
    assert counted(tag("erList") * 3 + tag("ovz")) == {(None, "erList"): 3, (None, "ovz"): 1}


def test_step_4_2_2_counts_children_under_their_parent():
    assert counted(tag("vacant", tag("eduProf") * 2) + tag("vacant", tag("eduProf")))["vacant", "eduProf"] == 3


def test_step_4_remark_counts_a_deeper_tag_as_a_root(tmp_path):
    path = tmp_path / "deep.yaml"
    path.write_text("version: deep\nsections: {s: {tags: {vacant: {fields: {eduOp: {fields: {eduCode: always}}}}}}}")
    html = tag("vacant", tag("eduOp", tag("eduCode")))
    assert counted(html, path) == {(None, "vacant"): 1, ("vacant", "eduOp"): 1, (None, "eduCode"): 1}


def test_step_5_records_or_skips_everything_but_addref():
    result = validated(staff("А") + tag("x") + add_ref("/a"))
    assert {*result.recorded, *result.skipped} == {(None, "teachingStaff"), ("teachingStaff", "fio"), (None, "x")}


def test_step_5_1_walks_children_as_well_as_roots():
    assert validated(staff("А", "Б")).recorded == {(None, "teachingStaff"): 2, ("teachingStaff", "fio"): 2}


def test_step_5_1_1_finds_a_tag_by_the_parent_of_its_parent():
    assert ("teachingStaff", "qualification") in validated(
        tag("teachingStaff", tag("profDevelopment", tag("qualification")))
    ).recorded


def test_step_5_1_2_does_not_find_an_unknown_signature():
    assert validated(tag("Fio") + tag("copy")).skipped == {
        (None, "Fio"): (1, "unknown"),
        (None, "copy"): (1, "unknown"),
    }


def test_step_5_1_3_wants_a_parent_only_where_the_catalogue_has_one():
    assert validated(tag("fio") * 2).skipped == {(None, "fio"): (2, "wrong_parent")}
    assert validated(tag("email"), "common").recorded == {(None, "email"): 1}


def test_step_5_1_4_skips_for_the_first_reason_that_holds():
    result = validated(tag("eduNir") + tag("perechenNir"), "common", "school")
    assert result.skipped == {(None, "eduNir"): (1, "not_used"), (None, "perechenNir"): (1, "wrong_parent")}


def test_step_5_1_4_1_skips_a_tag_that_the_institution_does_not_use():
    result = validated(tag("eduNir", tag("eduName")), "education", "college")
    assert result.skipped == {(None, "eduNir"): (1, "not_used"), ("eduNir", "eduName"): (1, "not_used")}


def test_step_5_1_4_2_skips_a_tag_of_another_section():
    assert validated(tag("ustavDocLink")).skipped == {(None, "ustavDocLink"): (1, "other_section")}


def test_step_5_1_4_3_records_a_valid_tag_of_the_section():
    assert validated(tag("ustavDocLink"), "document").recorded == {(None, "ustavDocLink"): 1}
