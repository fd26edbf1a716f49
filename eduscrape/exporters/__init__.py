"""Feed exporters. Each flattens or buffers section records; how they are shown is in ``eduscrape.report``."""
