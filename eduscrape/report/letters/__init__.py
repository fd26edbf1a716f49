"""Letters to institutions. docs/letters.md describes them, and what a template may use."""
