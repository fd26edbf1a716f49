"""A sample of the changes that ``fix`` made, for someone to judge.

Run as ``python -m benchmarks.fix_sample FOLDER [--seed N] [--size N]``, on the folder that
``python -m benchmarks.fixing --keep FOLDER`` wrote.
"""

import json
from argparse import ArgumentParser
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from random import Random

from lxml import html

from eduscrape.catalogue import load_catalogue
from eduscrape.files.decoding import decode

BEFORE, AFTER = 90, 40


def changes_by_site(folder):
    """Return each site's changes, grouped by their section, row tag and tag."""
    sites = {}
    for summary in sorted(folder.glob("*/fix.json")):
        groups = defaultdict(list)
        for change in json.loads(summary.read_bytes())["changes"]:
            groups[change["section"], change["parent"], change["tag"]].append(change)
        sites[summary.parent.name] = groups
    return sites


def draw(sites, size, seed):
    """Return (site, change) pairs. The sites take turns, and each gives a change of the tag that it gave least often.

    Of such tags it gives the one that the whole sample has least of, so that long tables do not fill the sample.
    """
    random, sample = Random(seed), []
    left = {site: {tag: random.sample(own, len(own)) for tag, own in groups.items()} for site, groups in sites.items()}
    by_site, in_all = Counter(), Counter()
    while len(sample) < size and any(left.values()):
        for site in random.sample(sorted(left), len(left)):
            if not left[site] or len(sample) == size:
                continue
            tags = random.sample(list(left[site]), len(left[site]))
            tag = min(tags, key=lambda tag: (by_site[site, tag], in_all[tag]))
            sample.append((site, left[site][tag].pop()))
            by_site[site, tag] += 1
            in_all[tag] += 1
            if not left[site][tag]:
                del left[site][tag]
    return sample


@cache
def parsed(page):
    root = html.document_fromstring(decode(page.read_bytes()).utf_8, html.HTMLParser(encoding="utf-8", huge_tree=True))
    for unseen in root.xpath("//script | //style"):
        unseen.drop_tree()
    return root


def squeezed(texts):
    return " ".join(" ".join(texts).split())


def element_of(change, page):
    """Return the element that got the tag: of those that begin with the change's text, the nearest to its line."""
    start = "".join(change["text"].rstrip("…").split())[:40]
    tagged = [one for one in parsed(page).xpath("//*[@itemprop]") if change["tag"] in one.get("itemprop").split()]
    alike = [one for one in tagged if "".join(one.text_content().split()).startswith(start)]
    return min(alike or tagged, key=lambda one: abs(one.sourceline - (change["line"] or 0)), default=None)


def describe(number, site, change, folder):
    """Return the item's name, and the tag's text in ⟦⟧ between the texts that stand before and after it."""
    entry = load_catalogue().sections[change["section"]].entries.get((change["parent"], change["tag"]))
    name = "/".join(filter(None, (change["section"], change["parent"], change["tag"])))
    title = f"{number}. {site} {change['path']}:{change['line']} {name} ({entry.label['ru'] if entry else ''})"
    element = element_of(change, folder / site / "site" / change["path"])
    if element is None:
        return f"{title}\n    ⟦{change['text']}⟧"
    before = squeezed(element.xpath("preceding::text()[normalize-space()][position() <= 20]"))[-BEFORE:]
    after = squeezed(element.xpath("following::text()[normalize-space()][position() <= 20]"))[:AFTER]
    links = element.xpath("descendant-or-self::a/@href")
    link = f" → {links[0][-AFTER:]}" if links else ""
    return f"{title}\n    {before} ⟦{change['text']}{link}⟧ {after}"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=200)
    options = parser.parse_args()
    if not (found := changes_by_site(options.folder)):
        parser.error(f"{options.folder} holds no results of fix")
    for number, (site, change) in enumerate(draw(found, options.size, options.seed), 1):
        print(describe(number, site, change, options.folder))
