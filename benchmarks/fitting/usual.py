"""How usual it is for a site to publish each item."""

from collections import Counter

from benchmarks.disclosure import load_scorer
from benchmarks.fitting.truth import PRESENT, UNCLEAR
from eduscrape.catalogue import load_catalogue


def usual_shares(sites):
    """Return, by ``tag`` or ``parent/tag``, the share of the labelled sites that publish it.

    Only sites that have its section count, and for a field only those that have its rows. One site of each kind is
    added to the count, and no share is rounded to 0 or 1, since the reader takes its odds.
    """
    judged, published = Counter(), Counter()
    for site in sites:
        for name, is_published in _verdicts(site.labels or {}):
            judged[name] += 1
            published[name] += is_published
    shares = {name: (published[name] + 1) / (count + 2) for name, count in sorted(judged.items())}
    return {name: min(max(round(share, 2), 0.01), 0.99) for name, share in shares.items()}


def _verdicts(labels):
    """Yield the name of each item and field that a site's labels judge, and whether it is published."""
    for section, keys in load_scorer()["ITEMS"].items():
        if not isinstance(labels.get(section), dict):
            continue
        for tag, key in keys.items():
            label = labels[section]["items"].get(tag, {})
            if label.get("state") != UNCLEAR:
                yield tag, bool(label)
            if key and label.get("state") == PRESENT:
                for field in load_catalogue().sections[section].rows.get(tag, ()):
                    yield f"{tag}/{field.tag}", field.tag == key or field.tag in label.get("first", {})
