"""Judging a section: the findings and the score."""
