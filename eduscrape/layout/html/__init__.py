"""The layout of an HTML page, as a browser shows it."""
