"""The spiders. Thin: what they do with a site is in ``eduscrape.crawling``."""
