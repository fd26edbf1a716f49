"""What is known to be true of a page: from labels, or from the markup that the reader never looks at."""

import re
from urllib.parse import unquote

from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.targets import all_kinds

PRESENT, ABSENT, UNPUBLISHED, UNCLEAR = "present", "absent", "none", "unclear"
_KEYS_LABELLED = 5


class LabelledTruth:
    """A section's entry in a file of labels."""

    def __init__(self, items, section):
        self._items = items
        self._section = section

    def state(self, parent, tag, candidate):
        if (parent, tag) not in self._section.entries or self._section.entries[parent, tag].optional:
            return UNCLEAR
        label = self._items.get(parent or tag, {"state": UNPUBLISHED})
        if parent is None:
            is_cut_short = candidate.form == "rows" and label.get("count", 0) > _KEYS_LABELLED
            return UNCLEAR if is_cut_short and not self.holds(parent, tag, candidate) else label["state"]
        if label["state"] != PRESENT:
            return UNCLEAR
        if self._quotes(parent, tag):
            return PRESENT
        # The first row may lack a field that the others have.
        return UNCLEAR if tag in candidate.named or candidate.evidence_of_shape == 1 else UNPUBLISHED

    def count(self, tag):
        """Return the labelled number of rows, or None."""
        return self._items.get(tag, {}).get("count")

    def holds(self, parent, tag, candidate):
        """Return whether the candidate has a labelled quotation. An absence has none, so any denial may be it."""
        if self._items.get(parent or tag, {}).get("state") == ABSENT:
            return candidate.form == "denial"
        quotes = [_squeezed(quote).lstrip("./") for quote in self._quotes(parent, tag)]
        texts = (_squeezed(cell.text + " ".join(cell.hrefs)) for cell in candidate.cells)
        return candidate.form != "denial" and any(quote in text for text in texts for quote in quotes)

    def _quotes(self, parent, tag):
        label = self._items.get(parent or tag, {})
        if parent and tag not in all_kinds()[parent].keys[-1:]:
            found = [label.get("first", {}).get(tag, [])]
        else:
            found = [*label.get("keys", ()), label.get("quote", [])]
        return [quote for one in found for quote in (one if isinstance(one, list) else [one])]


class MarkedTruth:
    """A page's own tags. What it does not mark may be published all the same."""

    def __init__(self, document):
        blocks = {}
        for block in document.blocks:
            for tag in block.get("itemprop").split():
                blocks.setdefault(tag, []).append(block)
        self._ranges = {tag: Ranges(found) for tag, found in blocks.items()}

    def state(self, parent, tag, candidate):
        if tag in self._ranges:
            return PRESENT
        rivals = {"rows": all_kinds().keys(), "slot": self._ranges.keys() - all_kinds().keys()}.get(candidate.form, ())
        is_another = any(self.holds(None, other, candidate) for other in rivals)
        return UNPUBLISHED if is_another and tag not in candidate.named else UNCLEAR

    def count(self, tag):
        return None

    def holds(self, parent, tag, candidate):
        if tag not in self._ranges:
            return False
        cells = [cell for cell in candidate.cells[:50] if cell.end > cell.start]
        marked = [cell for cell in cells if any(end > start for start, end in self._ranges[tag].overlapping(cell))]
        return len(marked) * 2 > len(cells)


def sample_labels(expected):
    """Return a sample's expected records as labels."""
    items = {tag: {"state": ABSENT} for tag, state in expected.get("states", {}).items() if state == "absent"}
    items |= {
        tag: {"state": UNCLEAR} for tag, state in expected.get("states", {}).items() if state in ("marked", "unknown")
    }
    for record in expected["records"]:
        fields = {tag: text for tag, text in record.items() if tag != "type"}
        if record["type"] == "section":
            for tag, text in fields.items():
                items.setdefault(tag, {"state": PRESENT, "quote": text.partition("\n")[0]})
        else:
            label = items.setdefault(record["type"], {"state": PRESENT, "first": fields, "keys": []})
            keys = [fields[key] for key in all_kinds()[record["type"]].keys if key in fields] or list(fields.values())
            label.setdefault("keys", []).append(keys[-1])
    return items


def _squeezed(text):
    return re.sub(r"\s+", "", unquote(text)).lower()
