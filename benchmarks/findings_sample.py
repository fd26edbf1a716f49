"""Findings drawn at random from the marked sites, to be judged against their pages.

Run as ``python -m benchmarks.findings_sample SEED``.
"""

import random
import sys
from collections import Counter
from urllib.parse import unquote, urlsplit

from benchmarks.corpus import corpus_folder
from tests.crawl.test_corpus import MARKED
from tests.support.commands import crawl
from tests.support.servers import Site

SAMPLE_SIZE = 60


def findings_of(name):
    site = Site(folder=corpus_folder() / name)
    try:
        records = crawl(site=site.url, lang="en").records
    finally:
        site.stop()
    return [(name, record["section"], finding) for record in records for finding in record["findings"]]


def print_sample(seed):
    findings = [found for name in MARKED for found in findings_of(name)]
    print(f"{len(findings)} findings: {dict(Counter(finding['severity'] for _, _, finding in findings))}")
    for number, (name, section, finding) in enumerate(random.Random(seed).sample(findings, SAMPLE_SIZE), 1):
        print(f"{number}. {name} {section} {finding['code']}: {finding['message']}")
        print(f"    {finding['fix'].splitlines()[0]}")
        for example in finding["examples"][:1]:
            print(f"    {unquote(urlsplit(example['url']).path)}:{example['line'] or ''} {example['snippet'] or ''}")


if __name__ == "__main__":
    print_sample(int(sys.argv[1]))
