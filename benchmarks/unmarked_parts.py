"""What each part of the reader is worth. Run as ``python -m benchmarks.unmarked_parts [CACHE_FOLDER]``.

The labelled sites and the invented ones are read with the shipped weights, and with one part switched off at a time.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.disclosure import against_labels
from benchmarks.fitting.reading import read_site
from benchmarks.fitting.sites import invented_sites, real_sites
from eduscrape.unmarked.records.record_list import RecordList
from eduscrape.unmarked.text.words import vocabulary


def nothing(*_, **__):
    return []


def no_list(*_):
    return RecordList([], [])


def unchanged(cells):
    return list(cells)


#: For each part, the functions through which it is reached, and what stands in for them.
PARTS = {
    "nothing": {},
    "tables as lists": {"page_rows.lists_in": nothing},
    "cards": {"page_rows.card_list": no_list},
    "cards of things": {"records.cards.thing_openers": lambda *_: {}},
    "records in no list": {"page_rows.loose_list": no_list, "page_rows.whole_page": no_list},
    "founders and other parties": {"page_rows.find_parties": nothing, "page.with_parties_apart": unchanged},
    "joining and parting lines": {
        "page.with_values_whole": unchanged,
        "records.cards.with_people_apart": unchanged,
        "records.cards.with_lists_apart": lambda cells, _: cells,
    },
    "values in other tables": {"page.table_candidates": nothing, "page.candidates_in_list": nothing},
    "shaped values": {"page.LineCandidates.values": nothing},
    "texts and denials": {"page.LineCandidates.texts": nothing, "page.LineCandidates.denials": nothing},
    "links": {"page.titled_links": nothing},
    "doubts": {"section.doubt_of": nothing},
    "pictures and frames": {"page.media_in": nothing},
}


def main(cache):
    groups = {"real": real_sites(cache), "invented": invented_sites(cache)}
    for part, stand_ins in PARTS.items():
        print(f"Without {part}:")
        with ExitStack() as stack:
            for name, stand_in in stand_ins.items():
                stack.enter_context(patch(f"eduscrape.unmarked.{name}", stand_in))
            for title, sites in groups.items():
                results = {site.name: read_site(site, vocabulary("weights")) for site in sites}
                against_labels(results, f"  {title}", labels={site.name: site.labels for site in sites})


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if sys.argv[1:] else temporary))
