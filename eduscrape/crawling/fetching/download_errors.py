"""Naming the cause of a download that failed."""

from collections.abc import Iterator

from OpenSSL import SSL
from scrapy import exceptions
from scrapy.exceptions import IgnoreRequest

from eduscrape.audit.outcomes import Outcome

_BY_TYPE: dict[type[Exception], Outcome] = {
    exceptions.CannotResolveHostError: Outcome.DNS,
    exceptions.DownloadConnectionRefusedError: Outcome.REFUSED,
    exceptions.DownloadTimeoutError: Outcome.TIMEOUT,
    exceptions.DownloadCancelledError: Outcome.TOO_LARGE,
    exceptions.ResponseDataLossError: Outcome.CUT_OFF,
}
#: We gave up, so nothing is known of the page.
GIVEN_UP = frozenset({Outcome.INTERRUPTED, Outcome.DEADLINE})
# By name, because Twisted keeps these classes in a private module.
_PARSER_ERRORS = ("ParseError", "BadResponseVersion", "BadHeaders", "InvalidHeaderName", "ValueError")


class NotFetched(IgnoreRequest):
    """Raised by our middlewares, and by a visit for any download that gave no response."""

    def __init__(self, outcome: Outcome, url: str = "") -> None:
        super().__init__(outcome.value)
        self.outcome = outcome
        #: The address that was refused, which after a redirect is not the one that was asked for.
        self.url = url


def outcome_of_error(error: Exception) -> Outcome:
    if isinstance(error, NotFetched):
        return error.outcome
    if isinstance(error, IgnoreRequest):  # Scrapy's two reasons differ only in their message.
        return Outcome.REDIRECT_LOOP if "redirection" in str(error) else Outcome.TOO_LARGE
    causes = list(_causes(error))
    if any(isinstance(cause, SSL.Error) or type(cause).__module__.startswith("service_identity") for cause in causes):
        return Outcome.TLS
    if any(type(cause).__name__ in _PARSER_ERRORS for cause in causes):
        return Outcome.BAD_RESPONSE
    for kind, outcome in _BY_TYPE.items():
        if isinstance(error, kind):
            return outcome
    return Outcome.NETWORK


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    if error is not None:
        yield error
        yield from _causes(error.__cause__)
        for reason in getattr(error, "reasons", ()):
            yield from _causes(reason.value)
