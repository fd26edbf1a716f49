"""Showing results to people: the terminal, flat tables, workbooks and HTML. No network, nothing from Scrapy."""
