"""Steps 2 to 5 of the regulator's algorithm: bytes, marked tags, tree, counts, recorded tags."""

from eduscrape.markup.counting import count_tags
from eduscrape.markup.reader import read_page
from eduscrape.markup.tree import build_tree
from eduscrape.markup.validation import validate_counts

__all__ = ["build_tree", "count_tags", "read_page", "validate_counts"]
