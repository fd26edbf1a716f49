"""``-a render=auto``: opening in Chromium the pages that scripts draw.

Only ``chromium``, ``renderer``, ``tab`` and ``gateway`` import Playwright, and only under that option.
"""
