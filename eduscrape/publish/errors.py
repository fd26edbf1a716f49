"""What can go wrong in publishing, each worded in the user's language."""

from eduscrape.audit.wording import messages
from eduscrape.exceptions import EduscrapeError

PASSWORD_VARIABLE = "EDUSCRAPE_WORDPRESS_PASSWORD"


class PublishError(EduscrapeError):
    """Raised when publishing cannot go on. ``key`` names its message."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def worded(self, lang: str) -> str:
        return str(messages(lang)["publish_errors"][self.key].format_map(self.values))


class PageRefusedError(PublishError):
    """Raised when one page is left as it is, and the others can still be changed."""
