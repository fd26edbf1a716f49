"""A history: many runs in one SQLite file. docs/rankings.md describes it."""
