"""Item pipelines, one a file. Each is a thin call into the pure core; settings.py gives their order."""
