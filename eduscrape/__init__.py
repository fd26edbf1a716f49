"""Checks the /sveden/ section of Russian educational sites as the regulator's robot does."""

# A literal, because a Scrapyd egg has no installed metadata to read it from.
__version__ = "2.0.0"
