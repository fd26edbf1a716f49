"""Judging a section: its rows and values, the findings, the score, and the differences between runs."""
