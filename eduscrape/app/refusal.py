"""The error that the local page explains in its user's language."""

from eduscrape.exceptions import EduscrapeError


class RefusalError(EduscrapeError):
    """Raised when a request cannot be carried out. ``cause`` is a key under ``app.problems`` in the messages."""

    def __init__(self, cause: str, detail: object = "", **params: object) -> None:
        super().__init__(cause)
        self.cause = cause
        #: The program's own account, for whoever helps the user.
        self.detail = str(detail)
        self.params = params
