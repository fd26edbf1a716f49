"""Pages that hold one record each."""

import pytest
from parsel import Selector

from benchmarks.invented_sites import SITES, site_figures
from eduscrape.learn import extract_rows, learn_wrapper
from eduscrape.learn.learner import learn

GOODS = [
    {"model": "Lark 100", "maker": "Alfa", "price": "$19.50"},
    {"model": "Wren X2", "maker": "Borealis", "price": "$120.00"},
    {"model": "Swift Mini", "maker": "Cirrus", "price": "$45.99"},
    {"model": "Heron Pro 7", "maker": "Alfa", "price": "$310.25"},
    {"model": "Finch 3", "maker": "Delta Works", "price": "$8.75"},
    {"model": "Plover Max", "maker": "Echo", "price": "$64.10"},
]


def pages(template, goods=GOODS):
    return [template.format(**one) for one in goods]


def known(goods, *fields):
    return {name: [one[name] for one in goods] for name in fields or GOODS[0]}


def rows(wrapper, htmls):
    return [row for html in htmls for row in extract_rows(wrapper, html)]


def pairs(*cells):
    return "<table>" + "".join(f"<tr><td>{label}</td><td>{value}</td></tr>" for label, value in cells) + "</table>"


@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_table_of_pairs_is_one_record(count):
    htmls = pages(pairs(("Maker", "{maker}"), ("Colour", "red"), ("Brand", "{maker}")))
    wrapper = learn_wrapper(htmls[:count], known(GOODS[:count], "maker"))
    assert rows(wrapper, htmls) == [{"maker": one["maker"]} for one in GOODS]


SHARED = [
    "<p><b>Model:</b> {model}<br><b>Maker:</b> {maker}<br><b>Price:</b> {price}</p>",
    "<p><b>Model</b>: {model}<br><b>Maker</b>: {maker}<br><b>Price</b>: {price}</p>",
    "<p>Model: {model}<br>Maker:&nbsp;{maker}<br>Our&nbsp;price: {price}</p>",
    "<ul><li>Model: {model}<li>Maker: {maker}<li>Price: {price}</ul>",
    "<p>{model}<br>{maker}<br>{price}</p>",
    pairs(("Model", ": {model}"), ("Maker", ": {maker}"), ("Price", ": {price}")),
]


@pytest.mark.parametrize("template", SHARED)
@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_value_is_parted_from_its_label_by_plain_xpath(template, count):
    htmls = pages(template)
    wrapper = learn_wrapper(htmls[:count], known(GOODS[:count]))
    assert (rows(wrapper, htmls), wrapper.conflicts) == (GOODS, [])
    for name, rule in wrapper.fields.items():
        assert Selector(htmls[-1]).xpath(rule.xpaths[0]).get().strip() == GOODS[-1][name]


def test_the_templates_words_round_a_value_are_cut_off():
    htmls = pages("<h1>Buy {model} today</h1><p>{maker} | {price}</p>")
    assert rows(learn_wrapper(htmls[:4], known(GOODS[:4])), htmls) == GOODS


@pytest.mark.parametrize("seen", [True, False])
def test_a_value_is_found_one_div_deeper(seen):
    inner = '<h1>{model}</h1><p><span class="price">{price}</span></p>' + pairs(("Made by", "{maker}"))
    htmls = [(f"<div>{inner}</div>" if n % 2 else inner).format(**one) for n, one in enumerate(GOODS)]
    lesson = slice(0, 4) if seen else slice(0, None, 2)
    assert rows(learn_wrapper(htmls[lesson], known(GOODS[lesson])), htmls) == GOODS


def test_a_missing_row_gives_null_and_not_its_neighbour():
    whole = "<h1>{model}</h1>" + pairs(("Maker", "{maker}"), ("Price", "{price}"))
    wrapper = learn_wrapper(pages(whole)[:4], known(GOODS[:4]))
    short = "<h1>Tern</h1>" + pairs(("Price", "$5.00"))
    assert extract_rows(wrapper, short) == [{"model": "Tern", "maker": None, "price": "$5.00"}]


def test_a_fallback_is_used_only_where_the_first_path_finds_nothing():
    usual, sale = '<h1>{model}</h1><b class="cost">{price}</b>', '<h1>{model}</h1><p>Sale <i id="now">{price}</i></p>'
    htmls = [(sale if n % 3 == 0 else usual).format(**one) for n, one in enumerate(GOODS)]
    wrapper = learn_wrapper(htmls, known(GOODS, "model", "price"))
    assert [row["price"] for row in rows(wrapper, htmls)] == [one["price"] for one in GOODS]
    assert extract_rows(wrapper, '<h1>A</h1><i id="now">$1</i><b class="cost">$2</b>')[0]["price"] == "$2"


def test_several_authors_are_all_kept():
    authors = [["Ann Lee"], ["Bob Ray", "Cy Young"], ["Di Fox"], ["Ed Poe", "Flo Kay", "Gus Orr"]]
    htmls = [
        f"<h1>Book {n}</h1><p>By {', '.join(f'<a>{name}</a>' for name in names)}</p>" for n, names in enumerate(authors)
    ]
    wrapper = learn_wrapper(htmls, {"title": ["Book 0", "Book 1"], "author": ["Ann Lee", "Cy Young", "Ed Poe"]})
    assert [row["author"] for row in rows(wrapper, htmls)] == ["\n".join(names) for names in authors]


ELSEWHERE = {"model": ["Lark 100", "Wren X2"], "price": ["$11.20", "$250.00", "$33.33", "$99.95", "$7.10"]}


def test_shape_and_label_place_a_field_that_has_no_match_and_the_wrapper_says_so():
    htmls = pages("<h1>{model}</h1>" + pairs(("Maker", "{maker}"), ("Price", "{price}")))
    wrapper = learn_wrapper(htmls, ELSEWHERE | {"email": ["ann@shop.example", "bob@shop.example"]})
    assert [row["price"] for row in rows(wrapper, htmls)] == [one["price"] for one in GOODS]
    assert (wrapper.fields["price"].evidence, wrapper.unmatched) == (["label", "shape"], ["email"])


def test_two_places_that_fit_a_field_equally_are_a_conflict():
    goods = [one | {"other": GOODS[n - 1]["price"]} for n, one in enumerate(GOODS)]
    htmls = pages("<h1>{model}</h1>" + pairs(("Here", "{price}"), ("There", "{other}")), goods)
    [conflict] = learn_wrapper(htmls, ELSEWHERE).open_conflicts
    assert conflict.fields == ["price"]
    assert Selector(htmls[0]).xpath(conflict.xpath).xpath("text()").get() in ("$19.50", "$64.10")


@pytest.mark.parametrize("count", [1, 4])
def test_one_value_known_for_two_fields_is_a_conflict_unless_labels_settle_it(count):
    values = [one["maker"] for one in GOODS[:count]]
    htmls = pages("<p>Made by: <b>{maker}</b></p><p>Sold by: <b>{maker}</b></p>")[:count]
    assert ["maker", "seller"] in [
        c.fields for c in learn_wrapper(htmls, {"seller": values, "maker": values}).conflicts
    ]
    htmls = pages("<p>Maker: <b>{maker}</b></p><p>Seller: <b>{maker}</b></p>")[:count]
    wrapper = learn_wrapper(htmls, {"seller": values, "maker": values})
    other = "<p>Maker: <b>A</b></p><p>Seller: <b>B</b></p>"
    assert (extract_rows(wrapper, other), wrapper.conflicts) == ([{"seller": "B", "maker": "A"}], [])


def test_words_markup_and_control_characters_do_no_harm():
    htmls = pages("<div><b>Mo\x0bdel:</b> <i>{model}</i></div><div>Maker<p><o:p>{maker}</o:p></p><u>{price}</u></div>")
    assert rows(learn_wrapper(htmls[:4], known(GOODS[:4])), htmls) == GOODS


def test_a_year_is_not_a_price():
    html = "<h1>Lark 100</h1><p>Price: <b>$20.09</b></p>"
    assert learn_wrapper([html], {"model": ["Lark 100"], "year": ["2009"]}).unmatched == ["year"]


def test_pages_of_a_list_stay_lists_and_the_user_may_say_otherwise():
    htmls = [
        f"<title>Shelf {name}</title><h1>Shelf {name}</h1>"
        + "".join(pages("<div class='item'><b>{model}</b><i>{price}</i></div>", GOODS[n : n + 2]))
        for name, n in zip("ABC", (0, 2, 4), strict=True)
    ]
    values = known(GOODS[::2], "model", "price") | {"shelf": ["Shelf A", "Shelf B"]}
    assert [row["model"] for row in rows(learn_wrapper(htmls, values), htmls)] == [one["model"] for one in GOODS]
    assert len(rows(learn(htmls, values, {}, "one").wrapper, htmls)) == 3


def test_a_departments_head_does_not_hide_the_list_of_its_staff():
    staff = [[(f"Name {unit}{n}", ("reader", "lecturer")[n % 2]) for n in range(4)] for unit in "ABCD"]
    htmls = [
        f"<title>Unit {n}</title><h1>Unit {n}</h1><h3>Name H{n}</h3><p>Post: {('reader', 'dean')[n % 2]}</p>"
        + pairs(*people)
        for n, people in enumerate(staff)
    ]
    wrapper = learn_wrapper(htmls, {"name": ["Name A1", "Name B2", "Name D0"], "post": ["reader", "lecturer"]})
    assert {person for people in staff for person in people} <= {tuple(row.values()) for row in rows(wrapper, htmls)}


@pytest.mark.parametrize("site", SITES)
def test_invented_sites_are_learned_from_other_sites_values(site):
    figures = site_figures(site, "others", test_pages=8)
    # Nothing but the meaning of its label tells a fax from a phone, so that field need only be marked as a guess.
    guessed = {"phone"} if site == "colleges" else set()
    assert ({name for name, f1 in figures.f1.items() if f1 < 1} - guessed, figures.one_row) == (set(), 1)
    assert [figures.wrapper.fields[name].evidence for name in guessed] == [["shape"]] * len(guessed)
