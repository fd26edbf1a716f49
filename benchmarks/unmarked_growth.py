"""How the reader's CPU time grows with a page. Run as ``python -m benchmarks.unmarked_growth [SHAPE...]``.

Each shape is read at one size and at ten times that, in turns. Every page has names and numbers of its own, so that
the small ones gain nothing from the caches. The collector is off, as it is within a section in a crawl.
"""

import gc
import sys
import time
from statistics import median

from eduscrape.catalogue import load_catalogue
from eduscrape.extract.marks import SectionMarks
from eduscrape.files.decoding import decode
from eduscrape.layout.html.reader import read_html
from eduscrape.unmarked.learned_records import learned_records
from eduscrape.unmarked.section import UnmarkedPage, learn_section
from tests.unmarked.large_pages import PAGES

SMALL, LARGE, ROUNDS = 400, 4000, 3
_FIRST_NUMBER = 100_000  # All the numbers are equally long.


def seconds_to_read(section, body):
    """Return the CPU time from bytes to records."""
    gc.collect()
    start = time.process_time()
    page = UnmarkedPage(read_html(decode(body.encode()), "https://school.example/page"))
    learned_records(learn_section([page], section, SectionMarks()), section)
    return time.process_time() - start


def measure(shape):
    """Return the median times of the small page and of the large one."""
    section_id, make = PAGES[shape]
    section, times = load_catalogue().sections[section_id], {SMALL: [], LARGE: []}
    seconds_to_read(section, make(10))
    first = _FIRST_NUMBER
    for size in (SMALL, LARGE) * ROUNDS:
        times[size].append(seconds_to_read(section, make(size, first)))
        first += size
    return median(times[SMALL]), median(times[LARGE])


if __name__ == "__main__":
    gc.disable()
    for name in sys.argv[1:] or PAGES:
        small, large = measure(name)
        print(f"{name:26}{SMALL:,} parts {small:6.3f} s, {LARGE:,} parts {large:6.3f} s: {large / small:5.1f} times")
