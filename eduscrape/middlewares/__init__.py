"""Downloader middlewares. Each learns a request's site from ``meta["visit"]`` and lets other requests pass."""
