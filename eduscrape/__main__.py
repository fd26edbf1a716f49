"""The ``eduscrape`` command: ``scrapy`` for those who have no checkout, and so no scrapy.cfg."""

import os

from scrapy.cmdline import execute


def main() -> None:
    os.environ["SCRAPY_SETTINGS_MODULE"] = "eduscrape.settings"
    execute()


if __name__ == "__main__":
    main()
