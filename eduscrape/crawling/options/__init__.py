"""A run's arguments and settings, checked before the first request."""
