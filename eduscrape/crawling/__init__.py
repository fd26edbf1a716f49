"""Visiting one site: its identity and scope, fetching, finding each section and walking its pages."""
