"""Downloader middlewares. Each takes a request's site from ``meta["visit"]`` and lets other requests pass."""
