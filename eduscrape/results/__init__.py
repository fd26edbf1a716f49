"""The section record, stored runs of such records, their summaries and their differences."""
