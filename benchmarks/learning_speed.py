"""Learning against a bare parse. Run as ``python -m benchmarks.learning_speed``."""

import re
from functools import partial

from benchmarks.measuring import bare_parse, cpu_seconds
from benchmarks.staff_table import invented_name, staff_page
from eduscrape.learn import extract_rows, learn_wrapper

LABELLED_LINES = {
    "bold labels": "<b>ФИО:</b> {}<br><b>Должность:</b> учитель<br>",
    "plain text": "ФИО: {}<br>Должность: учитель<br>",
    "paragraphs": "<p><b>ФИО:</b> {}</p><p><b>Должность:</b> учитель</p>",
    "headings": "<h3>{}</h3><b>Должность:</b> учитель<br>",
}


def labelled_page(lines, count):
    return f"<div>{''.join(lines.format(invented_name(number)) for number in range(count))}</div>"


def learn_and_extract(page, known):
    rows = extract_rows(learn_wrapper([page], known | {"post": ["учитель"]}), page)
    assert len(rows) == page.count("учитель")


if __name__ == "__main__":
    known = {"fio": [invented_name(number) for number in range(0, 2000, 20)]}
    small, large = (re.sub(rb' itemprop="\w+"', b"", staff_page(rows)) for rows in (2000, 20_000))
    assert learn_wrapper([small], known).fields["fio"].selected == 2000
    learn_small, learn_large = (partial(learn_wrapper, [body], known) for body in (small, large))
    taken = cpu_seconds({"bare": partial(bare_parse, small), "learn": learn_small, "large": learn_large}, 7)
    print(f"2,000 rows, 100 known values: {taken['learn'].over(taken['bare'])} times a bare parse")
    print(f"Ten times the rows: {taken['large'].over(taken['learn'])} times as long")

    for layout, lines in LABELLED_LINES.items():
        few, many = (partial(learn_and_extract, labelled_page(lines, count), known) for count in (2000, 8000))
        taken = cpu_seconds({"few": few, "many": many}, 3)
        print(f"Labelled lines, {layout}, four times the records: {taken['many'].over(taken['few'])} times as long")
