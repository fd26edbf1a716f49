"""Short notices to the operator's addresses, through Apprise."""

import logging
import os

from eduscrape.exceptions import EduscrapeError, InputError

#: The addresses hold tokens, so they are not given on the command line, which every user of a machine can see.
ADDRESSES_VARIABLE = "EDUSCRAPE_NOTIFY"


class Recipients:
    """The addresses in the environment, checked before there is anything to send."""

    def __init__(self) -> None:
        try:
            import apprise
        except ImportError:
            raise InputError('notices need Apprise: install eduscrape with its "notify" extra') from None
        logging.getLogger("apprise").disabled = True  # Its lines may show an address.
        self._recipients = []
        for number, address in enumerate(os.environ.get(ADDRESSES_VARIABLE, "").split(), 1):
            recipient = apprise.Apprise()
            if not recipient.add(address):
                raise InputError(f"{ADDRESSES_VARIABLE}: address {number} is not one that Apprise knows")
            for service in recipient:
                # By default Apprise sends a notice of any length, which the service then refuses.
                if service.overflow_mode == apprise.OverflowMode.UPSTREAM:
                    service.overflow_mode = apprise.OverflowMode.SPLIT
            self._recipients.append(recipient)
        if not self._recipients:
            raise InputError(f"set {ADDRESSES_VARIABLE} to Apprise addresses, such as tgram://TOKEN/CHAT")

    def send(self, title: str, text: str) -> None:
        """Send the notice to every address, and then raise ``EduscrapeError`` if any did not get it."""
        failed = []
        for number, recipient in enumerate(self._recipients, 1):
            # Told that it is plain text, Apprise escapes it for the services that take HTML.
            if not recipient.notify(text, title, body_format="text"):
                failed.append(str(number))
        if failed:
            raise EduscrapeError(f"the notice was not delivered to address {', '.join(failed)} of {ADDRESSES_VARIABLE}")
