"""Reading a page for where to go next and for what it really is. No network, and nothing from Scrapy."""
