"""Learning XPath from known values: groups, matches, XPaths, wrapper. No network, and nothing from Scrapy."""
