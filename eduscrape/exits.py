"""Exit statuses, and how a command's errors turn into them."""

import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum

from scrapy.exceptions import UsageError

from eduscrape.exceptions import EduscrapeError
from eduscrape.files.s3 import S3Error
from eduscrape.report import console


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_USAGE = 2
    #: Below ``min_score`` or ``min_disclosure``, or a regression.
    FELL_SHORT = 3


@contextmanager
def exiting_with(status: Exit, tell: Callable[[object], None] = console.tell) -> Iterator[None]:
    """Say an expected error in one line and exit, in place of a traceback or a page of usage.

    A busy S3 server is never the user's mistake.
    """
    try:
        yield
    except (EduscrapeError, UsageError) as error:
        if not isinstance(error.__cause__, BrokenPipeError):  # A reader such as `head` has had enough.
            tell(error)
        sys.exit(Exit.FAILED if isinstance(error, S3Error) and error.status and error.is_transient else status)
    except (OSError, sqlite3.OperationalError) as error:  # Such as a full disk under a temporary file.
        tell(error)
        sys.exit(Exit.FAILED)
    except KeyboardInterrupt:
        tell("interrupted")
        sys.exit(Exit.FAILED)
