"""What became of a page. docs/output.md and docs/crawling.md say what each value means."""

from enum import StrEnum


class Outcome(StrEnum):
    OK = "ok"

    # The site's own fault: there is no such page to read.
    NOT_FOUND = "not_found"
    DISGUISED_NOT_FOUND = "disguised_not_found"
    OFFSITE = "offsite"
    BAD_ADDRESS = "bad_address"

    # The server answered, but not with the page.
    ROBOTS = "robots"
    ROBOTS_UNAVAILABLE = "robots_unavailable"
    FORBIDDEN = "forbidden"
    HTTP_ERROR = "http_error"
    REDIRECT_LOOP = "redirect_loop"
    NOT_HTML = "not_html"
    EMPTY = "empty"
    RATE_LIMITED = "rate_limited"
    CAPTCHA = "captcha"
    OUTAGE = "outage"
    FRAMED = "framed"
    PARKED = "parked"
    LOGIN = "login"
    SERVER_ERROR = "server_error"
    SCRIPT_DRAWN = "script_drawn"

    # The browser could not draw it.
    RENDER_BLOCKED = "render_blocked"
    RENDER_TIMEOUT = "render_timeout"
    BROWSER_FAILED = "browser_failed"

    # No whole answer came.
    DNS = "dns"
    REFUSED = "refused"
    TLS = "tls"
    TIMEOUT = "timeout"
    NETWORK = "network"
    CUT_OFF = "cut_off"
    BAD_RESPONSE = "bad_response"

    # We stopped.
    TOO_LARGE = "too_large"
    TOO_MANY_TAGS = "too_many_tags"
    UNPARSABLE = "unparsable"
    SECTION_LIMIT = "section_limit"
    NOT_FOLLOWED = "not_followed"
    DEADLINE = "deadline"
    INTERRUPTED = "interrupted"
    INTERNAL_ERROR = "internal_error"

    # Of documents only.
    ENCRYPTED = "encrypted"
    DAMAGED = "damaged"
    ZIP_BOMB = "zip_bomb"
    UNKNOWN_FORMAT = "unknown_format"
    PARSER_TIMEOUT = "parser_timeout"
    PARSER_FAILED = "parser_failed"
    TABLES_UNREAD = "tables_unread"
    NOT_STORED = "not_stored"
    DOCUMENT_LIMIT = "document_limit"


NO_SUCH_PAGE = frozenset({Outcome.NOT_FOUND, Outcome.DISGUISED_NOT_FOUND})
SITES_OWN_FAULT = NO_SUCH_PAGE | {Outcome.OFFSITE, Outcome.BAD_ADDRESS}
#: The link leads to a file, and we could not see all that is in it.
FILE_UNREAD = frozenset({
    Outcome.ENCRYPTED, Outcome.DAMAGED, Outcome.ZIP_BOMB, Outcome.UNKNOWN_FORMAT, Outcome.PARSER_TIMEOUT,
    Outcome.PARSER_FAILED, Outcome.TABLES_UNREAD, Outcome.NOT_STORED, Outcome.TOO_LARGE,
})  # fmt: skip
