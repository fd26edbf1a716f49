"""The section record, and stored runs of such records."""
