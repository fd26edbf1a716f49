"""Naming the cause of a download that failed."""

from OpenSSL import SSL
from scrapy import exceptions
from scrapy.exceptions import IgnoreRequest

from eduscrape.results.outcomes import Outcome

_BY_TYPE: dict[type[Exception], Outcome] = {
    exceptions.CannotResolveHostError: Outcome.DNS,
    exceptions.DownloadConnectionRefusedError: Outcome.REFUSED,
    exceptions.DownloadTimeoutError: Outcome.TIMEOUT,
    exceptions.DownloadCancelledError: Outcome.TOO_LARGE,
    exceptions.ResponseDataLossError: Outcome.CUT_OFF,
}
_BY_STATUS = {
    401: Outcome.FORBIDDEN,
    403: Outcome.FORBIDDEN,
    404: Outcome.NOT_FOUND,
    410: Outcome.NOT_FOUND,
    429: Outcome.RATE_LIMITED,
    503: Outcome.OUTAGE,
}


class NotFetched(IgnoreRequest):
    """Raised by our middlewares, and by a visit for any download that gave no response."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.value)
        self.outcome = outcome


def outcome_of_status(status: int) -> Outcome:
    return Outcome.OK if 200 <= status < 300 else _BY_STATUS.get(status, Outcome.HTTP_ERROR)


def outcome_of_error(error: Exception) -> Outcome:
    if isinstance(error, NotFetched):
        return error.outcome
    if isinstance(error, IgnoreRequest):  # Scrapy's two reasons differ only in their message.
        return Outcome.REDIRECT_LOOP if "redirection" in str(error) else Outcome.TOO_LARGE
    if _is_tls(error):
        return Outcome.TLS
    return next((outcome for kind, outcome in _BY_TYPE.items() if isinstance(error, kind)), Outcome.NETWORK)


def _is_tls(error: BaseException | None) -> bool:
    if error is None:
        return False
    if isinstance(error, SSL.Error) or type(error).__module__.startswith("service_identity"):
        return True
    return _is_tls(error.__cause__) or any(_is_tls(reason.value) for reason in getattr(error, "reasons", ()))
