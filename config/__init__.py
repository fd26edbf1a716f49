"""Data only. This file lets the folder ship as ``eduscrape.config`` in wheels and Scrapyd eggs."""
