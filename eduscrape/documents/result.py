"""What the reader of each format returns."""

from typing import NamedTuple

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.record_parts import Signature


class Inspection(NamedTuple):
    outcome: Outcome
    format: str | None = None
    has_text: bool | None = None
    signature: Signature | None = None
    forbids_copying: bool = False


def signature_of(*, is_embedded: bool, is_stamped: bool) -> Signature:
    return "embedded" if is_embedded else "stamp" if is_stamped else "none"
