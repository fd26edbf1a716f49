"""A history: many runs in one SQLite file. docs/history.md describes it."""
