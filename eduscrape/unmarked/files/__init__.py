"""The lists in the tables of linked files."""
