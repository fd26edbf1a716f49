"""Whether the confidence means what it says: for each band of it, how many items are in truth published."""

from benchmarks.disclosure import load_scorer
from benchmarks.fitting.truth import UNCLEAR, UNPUBLISHED

_BANDS = ((0, 0.1), (0.1, 0.25), (0.25, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 0.97), (0.97, 1))


def print_calibration(results, labels):
    """Print a line for each band of the confirmed and of the unsure items, and one for each state with no credit."""
    judged = [pair for site, records in results.items() for pair in _judged_items(records, labels[site])]
    confirmed = [(item, truth) for item, truth in judged if item["published"]]
    unsure = [(item, truth) for item, truth in judged if item["reason"] == "unsure"]
    print(f"  {'':24}{'items':>6}{'published':>11}{'share':>7}{'mean confidence':>17}")
    for name, group in (("confirmed", confirmed), ("unsure", unsure)):
        for low, high in _BANDS:
            band = [(item, truth) for item, truth in group if low < (item["confidence"] or 0) <= high]
            _print_line(f"{name}, {low} to {high}", band)
    _print_line("unsure, all", unsure)
    _print_line("not_found", [(item, truth) for item, truth in judged if item["state"] == "not_found"])


def _judged_items(records, labels):
    """Yield each item that the scorer counts, and whether the labels say that it is published."""
    for record in records:
        section = labels[record["section"]]
        if section == UNCLEAR:
            continue
        for item in record["checklist"]:
            if item["parent"] is None and item["tag"] in load_scorer()["ITEMS"][record["section"]]:
                state = (section or {}).get("items", {}).get(item["tag"], {"state": UNPUBLISHED})["state"]
                if state != UNCLEAR:
                    yield item, state != UNPUBLISHED


def _print_line(name, judged):
    if not judged:
        return
    published = sum(truth for _, truth in judged)
    confidences = [item["confidence"] for item, _ in judged if item["confidence"] is not None]
    mean = f"{sum(confidences) / len(confidences):17.2f}" if confidences else ""
    print(f"  {name:24}{len(judged):6}{published:11}{published / len(judged):7.2f}{mean}")
