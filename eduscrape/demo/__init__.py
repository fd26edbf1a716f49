"""The demo sites: a university with faulty markup, and a school with no markup. Both are wholly invented."""
