"""Steps 2 to 5 against a bare parse and other readers. Run as ``python -m benchmarks.markup``."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import bare_parse, cpu_seconds, run_measured
from benchmarks.staff_table import staff_page
from eduscrape.catalogue import load_catalogue, load_profile
from eduscrape.markup import build_tree, count_tags, read_page, validate_counts


def steps_2_to_5(body):
    """With each cell's text and links taken out, although counting alone would not need them."""
    catalogue, tree = load_catalogue(), build_tree([read_page(body)])
    validated = validate_counts(count_tags(tree, catalogue), "employees", catalogue, load_profile())
    cells = [tag for tag in tree.tags if tag.depth]
    return validated, tree, [tag.text for tag in cells], [href for tag in cells for href in tag.hrefs]


def with_extruct(body):
    from extruct.w3cmicrodata import MicrodataExtractor

    return MicrodataExtractor().extract(body, encoding="utf-8")


def with_beautiful_soup(body):
    from bs4 import BeautifulSoup

    tags = BeautifulSoup(body, "lxml").find_all(itemprop=True)
    return [
        (t["itemprop"], t.find_parent(itemprop=True), t.get_text(), [a["href"] for a in t.find_all("a")]) for t in tags
    ]


def compare_speed(rows, rounds):
    body, scoped = staff_page(rows), staff_page(rows, " itemscope")
    validated, _, texts, hrefs = steps_2_to_5(body)
    assert (validated.recorded["teachingStaff", "fio"], len(texts), len(hrefs)) == (rows, 12 * rows, rows)
    del validated, texts, hrefs, _
    contenders = {"bare": partial(bare_parse, body), "ours": partial(steps_2_to_5, body)}
    taken = cpu_seconds(contenders, rounds)
    print(f"{rows:,} rows: {taken['ours'].over(taken['bare'])} times a bare parse ({taken['bare'].median:.2f} s)")
    if rows == 5000 and "--alone" not in sys.argv:
        others = {"extruct": partial(with_extruct, scoped), "BeautifulSoup": partial(with_beautiful_soup, body)}
        taken = cpu_seconds({"ours": contenders["ours"], **others}, 5)
        print("    " + ", ".join(f"{taken[name].over(taken['ours'])} times faster than {name}" for name in others))


def compare_memory(rows):
    with TemporaryDirectory() as folder:
        path = Path(folder, "staff.html")
        path.write_bytes(staff_page(rows))
        calls = ("benchmarks.measuring import bare_parse", "benchmarks.markup import steps_2_to_5")
        bare, ours = (
            run_measured([sys.executable, "-c", f"from {call} as f; f(open({str(path)!r}, 'rb').read())"])[1]
            for call in calls
        )
    print(f"{rows:,} rows: {ours / bare:.2f} times a bare parse's memory ({bare:.0f} MB)")


def compare_depth():
    """As many tags, side by side or nested a thousand deep."""
    from tests.support.pages import check

    row = '<div itemprop="teachingStaff"><div itemprop="fio">Имя'
    pages = {"flat": f"{row}</div></div>" * 10_000, "deep": (row * 500 + "</div>" * 1000) * 20}
    taken = cpu_seconds({name: partial(check, "employees", body) for name, body in pages.items()}, 5)
    print(f"Whole audit, nested 1,000 deep: {taken['deep'].over(taken['flat'])} times the same tags side by side")


if __name__ == "__main__":
    compare_memory(50_000)
    compare_speed(5000, 21)
    compare_speed(50_000, 7)
    compare_depth()
