"""The ``eduscrape`` command: Scrapy's own command line with our settings, so that it works outside a checkout."""

import os

from scrapy.cmdline import execute


def main() -> None:
    os.environ["SCRAPY_SETTINGS_MODULE"] = "eduscrape.settings"
    execute()


if __name__ == "__main__":
    main()
