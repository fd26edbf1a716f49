"""All about a linked file: its true format, its text, its signature and its tables."""
