"""The matcher's weaker evidence: labels, known values and shapes, for the cells that have no ``itemprop``."""
