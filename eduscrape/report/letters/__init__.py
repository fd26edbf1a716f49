"""Letters to institutions. docs/rankings.md describes them, and what a template may use."""
