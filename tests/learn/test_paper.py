"""The examples of Doroshenko and Molotievskiy's paper, rebuilt with the same structure."""

from parsel import Selector

from eduscrape.learn import extract_rows, learn_wrapper


def options(names, first_value):
    items = "".join(f'<option value="{first_value + n}">{name}</option>' for n, name in enumerate(names))
    return f'<html><body><select name="STATEINC" class="STATEINC">{items}</select></body></html>'


def items(*numbers):
    return "<ul>" + "".join(f"<li>Text{number}</li>" for number in numbers) + "</ul>"


def selected(wrapper, field, html):
    found = [node for xpath in wrapper.fields[field].xpaths for node in Selector(html).xpath(xpath)]
    return [node.get() if isinstance(node.root, str) else node.xpath("normalize-space()").get() for node in found]


ONE_SITE = ["China", "Cuba", "Egypt", "India", "UAE"]
OTHER_SITE = ["Болгария", "Греция", "Кипр", "ОАЭ", "Тунис"]
ONE_LIST = f'<html><body><div class="info">{items(1, 2, 3, 4)}</div></body></html>'
TWO_LISTS = (
    f'<html><body><div class="info">{items(1, 2)}</div><div class="info2">{items(1, 2, 3, 4)}</div></body></html>'
)


def test_section_2_one_country_in_common_reveals_the_other_sites_list():
    html = options(OTHER_SITE, 20)
    assert learn_wrapper([html], {"country": ONE_SITE}).unmatched == ["country"]
    wrapper = learn_wrapper([html], {"country": ONE_SITE}, aliases={"UAE": ["ОАЭ"]})
    assert (selected(wrapper, "country", html), wrapper.fields["country"].matched) == (OTHER_SITE, 1)


def test_section_3_two_sibling_divs_are_one_group():
    wrapper = learn_wrapper(
        ["<html><body><div>Some content1</div><div>Some content2</div></body></html>"], {"x": ["Some content2"]}
    )
    assert wrapper.fields["x"].xpaths == ["/html/body/div"]


def test_steps_1_to_3_a_list_is_one_group_with_one_xpath():
    wrapper = learn_wrapper([ONE_LIST], {"x": ["Text2"]})
    assert (wrapper.fields["x"].xpaths, wrapper.fields["x"].selected) == (["/html/body/div/ul/li"], 4)


def test_step_2_the_classes_of_ancestors_tell_groups_apart():
    assert selected(learn_wrapper([TWO_LISTS], {"x": ["Text3"]}), "x", TWO_LISTS) == [
        "Text1",
        "Text2",
        "Text3",
        "Text4",
    ]


def test_step_4_a_group_has_a_list_for_its_text_and_for_each_attribute():
    hotels = [("Duna", "412", "Дюны"), ("Volna", "413", "Волна"), ("Mayak", "414", "Маяк")]
    html = "".join(
        f'<label>\n<input type="checkbox" addition="{a}" value="{v}">\n{text}\n</label>' for a, v, text in hotels
    )
    wrapper = learn_wrapper([html], {"latin": ["Duna"], "id": ["412"], "name": ["Дюны"]})
    assert [tuple(row.values()) for row in extract_rows(wrapper, html)] == hotels
    assert selected(wrapper, "id", html) == ["412", "413", "414"]


def test_step_5_xpaths_that_differ_only_by_position_are_merged():
    for known in (["Text1", "Text2"], ["Text1"], ["Text2", "Text3"], ["Text1", "Text2", "Text3", "Text4"]):
        wrapper = learn_wrapper([TWO_LISTS], {"x": known})
        assert (wrapper.fields["x"].xpaths, wrapper.fields["x"].selected) == (["/html/body/div/ul/li"], 6)


def test_step_5_xpaths_that_differ_otherwise_are_kept_apart():
    html = f"<div>{items(1, 2)}</div><section><ol><li>Text3</li><li>Text4</li></ol></section>"
    assert sorted(learn_wrapper([html], {"x": ["Text1", "Text4"]}).fields["x"].xpaths) == [
        "/html/body/div/ul/li",
        "/html/body/section/ol/li",
    ]


def test_step_6_two_sets_in_one_group_are_a_conflict_for_the_user():
    for known in (
        {"a": ["Text1", "Text2"], "b": ["Text3", "Text4"]},
        {"a": ["Text1"], "b": ["Text3"]},
        {"a": ["Text1"], "b": ["Text1"]},
    ):
        wrapper = learn_wrapper([ONE_LIST], known)
        assert [conflict.model_dump() for conflict in wrapper.conflicts] == [
            {"fields": ["a", "b"], "xpath": "/html/body/div/ul/li", "samples": ["Text1", "Text2", "Text3"]}
        ]
        assert wrapper.fields["a"].xpaths == wrapper.fields["b"].xpaths
