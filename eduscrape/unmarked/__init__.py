"""What a page says without tags: candidates and records, their features, and one assignment by weights."""
