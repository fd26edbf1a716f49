"""Scrapy extensions: what listens to the crawl without changing its items."""
