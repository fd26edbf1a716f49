from scrapy.crawler import Crawler

from eduscrape.exceptions import StorageError
from eduscrape.files.held_feeds import HeldFeed, HeldFile
from eduscrape.report.console import tell

#: Sent with a ``feed`` that would replace an earlier result. Whoever receives it must confirm or withdraw the feed.
feed_held = object()


class Replacements:
    """A run's held feeds, which replace the earlier results all together or not at all."""

    def __init__(self) -> None:
        self._feeds: list[HeldFeed] = []

    def listen_to(self, crawler: Crawler) -> None:
        crawler.signals.connect(self.add, feed_held)

    def add(self, feed: HeldFeed) -> None:
        self._feeds.append(feed)

    def replace(self) -> None:
        """Put each feed in its earlier result's place. Raise ``StorageError`` at the first that cannot be stored."""
        # Files go first, being the easier to undo.
        for feed in sorted(self._feeds, key=lambda feed: not isinstance(feed, HeldFile)):
            feed.replace()

    def confirm(self) -> None:
        """Discard the earlier results."""
        while self._feeds:
            self._feeds.pop().confirm()

    def withdraw(self) -> list[str]:
        """Keep the earlier results, and say where this run's output is. Return the addresses of the feeds."""
        feeds, self._feeds = self._feeds, []
        for feed in feeds:
            try:
                output = feed.withdraw()
            except StorageError as error:
                tell(error)
                continue
            where = f", and this run's output is in {output}" if output else ""
            tell(f"the run failed, so {feed.uri} is unchanged{where}")
        return [feed.uri for feed in feeds]
