"""Commands. Scrapy names each after its module."""
