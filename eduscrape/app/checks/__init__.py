"""Checks: what is stored of each, and the child process that runs it."""
