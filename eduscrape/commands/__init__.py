"""Commands. Scrapy names each after its module, and imports them all on every run."""

import gc

gc.set_threshold(60_000)  # Importing makes many objects and no garbage. Python would make some 300 passes over them.
