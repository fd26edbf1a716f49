"""The review of one site: what to ask, how to show the page, and what the answers change."""
