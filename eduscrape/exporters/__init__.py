"""Feed exporters. Each flattens or gathers section records; how they are shown is in ``eduscrape.report``."""
