"""What was found in a file, as the reader of each format returns it."""

from enum import StrEnum
from typing import Literal, NamedTuple

Signature = Literal["embedded", "stamp", "detached", "none"]


class FileOutcome(StrEnum):
    """How the reading of a file ended. Each value is also an outcome in the section record."""

    OK = "ok"
    ENCRYPTED = "encrypted"
    DAMAGED = "damaged"
    ZIP_BOMB = "zip_bomb"
    UNKNOWN_FORMAT = "unknown_format"
    PARSER_TIMEOUT = "parser_timeout"
    PARSER_FAILED = "parser_failed"
    INTERRUPTED = "interrupted"


class Inspection(NamedTuple):
    outcome: FileOutcome
    format: str | None = None
    has_text: bool | None = None
    signature: Signature | None = None
    forbids_copying: bool = False


def signature_of(*, is_embedded: bool, is_stamped: bool) -> Signature:
    if is_embedded:
        return "embedded"
    return "stamp" if is_stamped else "none"
