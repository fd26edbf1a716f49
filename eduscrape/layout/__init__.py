"""Bytes to text, tables and labelled cells, each with its place in the source. Nothing here knows a tag."""
