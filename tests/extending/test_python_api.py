"""The names that docs/architecture.md makes public."""

import pytest

from eduscrape.catalogue import Catalogue, Profile, load_catalogue, load_profile
from eduscrape.exceptions import EduscrapeError, InputError
from eduscrape.learn import Wrapper, dump_wrapper, extract_rows, learn_wrapper, load_wrapper
from eduscrape.markup import build_tree, count_tags, read_page, validate_counts
from tests.support.pages import staff

PEOPLE = ["Иванова Анна", "Петров Борис", "Сидорова Вера"]


def test_tags_are_counted_without_a_crawl():
    catalogue, profile = load_catalogue("10.0.0"), load_profile("school")
    counts = count_tags(build_tree([read_page(staff(*PEOPLE).encode())]), catalogue)
    result = validate_counts(counts, "employees", catalogue, profile)
    assert (type(catalogue), type(profile)) == (Catalogue, Profile)
    assert (result.recorded, result.skipped) == ({(None, "teachingStaff"): 3, ("teachingStaff", "fio"): 3}, {})


def test_a_wrapper_is_learned_stored_and_applied(tmp_path):
    page = staff(*PEOPLE)
    (tmp_path / "w.yaml").write_text(dump_wrapper(learn_wrapper([page], {"fio": PEOPLE[:2]}, {})), "utf-8")
    wrapper = load_wrapper(tmp_path / "w.yaml")
    assert isinstance(wrapper, Wrapper)
    assert extract_rows(wrapper, page) == [{"fio": name} for name in PEOPLE]


def test_bad_input_raises_our_own_error():
    with pytest.raises(InputError) as raised:
        load_catalogue("1.2.3")
    assert isinstance(raised.value, EduscrapeError)
