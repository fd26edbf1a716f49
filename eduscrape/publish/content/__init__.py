"""Carrying the tags of a fixed page into its stored content, as classes. Nothing here makes a request."""
