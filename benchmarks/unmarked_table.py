"""Reading a table with no markup, against a bare parse. Run as ``python -m benchmarks.unmarked_table``."""

import re
from functools import partial

from benchmarks.measuring import bare_parse, cpu_seconds
from benchmarks.staff_table import staff_cells, staff_page
from eduscrape.catalogue import load_catalogue
from eduscrape.extract.headings import wording_of
from eduscrape.extract.marks import SectionMarks
from eduscrape.files.decoding import decode
from eduscrape.layout.html.reader import read_html
from eduscrape.unmarked.learned_records import learned_records
from eduscrape.unmarked.section import UnmarkedPage, learn_section

SECTION = load_catalogue().sections["employees"]


def unmarked_page(rows):
    labels = {tag: wording_of(entry).heading for (_, tag), entry in SECTION.entries.items()}
    header = "".join(f"<th>{labels.get(tag, 'Общий стаж работы')}</th>" for tag in staff_cells(0))
    body = re.sub(rb' itemprop="\w+"', b"", staff_page(rows))
    return body.replace(b"<table>", f"<table><tr>{header}</tr>".encode())


def read_records(body):
    """From bytes to records."""
    page = UnmarkedPage(read_html(decode(body), "https://uni.example/sveden/employees"))
    return learned_records(learn_section([page], SECTION, SectionMarks()), SECTION)


if __name__ == "__main__":
    small, large = unmarked_page(5000), unmarked_page(50_000)
    records = read_records(small)
    assert len(records) == 5000
    assert all(records[-1]["fields"].values()), records[-1]
    contenders = {"bare": partial(bare_parse, small), "read": partial(read_records, small)}
    taken = cpu_seconds(contenders, 15)
    print(f"5,000 rows: {taken['read'].over(taken['bare'])} times a bare parse ({taken['bare'].median:.3f} s)")
    taken = cpu_seconds({"read": contenders["read"], "large": partial(read_records, large)}, 3)
    print(f"Ten times the rows: {taken['large'].over(taken['read'])} times as long")
